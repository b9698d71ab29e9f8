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
            name: settings # This one too.
