apiVersion: v1
kind: Service
metadata:
  name: cart
spec:
  selector: {app: cart}
  ports: [{name: http, port: 80}]
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  containers:
  - name: app
    image: example.com/shop/cart:v1
    env:
    - {name: TARGET, value: http://cart:80/api}
