apiVersion: v1
kind: ConfigMap
metadata:
  name: settings-4h2mbtbbt6
data:
  a: b
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  replicas: 1 # This comment stays.
  template:
    spec:
      containers:
      - name: app
        image: example.com/cart:1
        envFrom:
        - configMapRef:
            name: settings-4h2mbtbbt6 # This one too.
