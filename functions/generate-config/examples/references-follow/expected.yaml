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
            name: settings-767b8hdb77 # This one too.
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings-767b8hdb77
data:
  LOG_LEVEL: info
  GREETING: hello, world
