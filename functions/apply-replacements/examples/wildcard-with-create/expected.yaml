apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  region: north
---
apiVersion: v1
kind: Pod
metadata:
  name: cart
spec:
  containers:
  - name: app
    image: example.com/shop/cart:v1
    env:
    - {name: REGION, value: north}
  - name: proxy
    image: example.com/shop/proxy:v1
    env:
    - name: REGION
      value: north
