apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  replicas: 2 # one for each zone
  selector:
    matchLabels: {app: cart}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers:
      - name: app
        image: example.com/shop/cart:1.9
        envFrom:
        - configMapRef: {name: settings}
---
apiVersion: v1
kind: Service
metadata:
  name: cart
spec:
  selector: {app: cart}
  ports:
  - port: 80
    targetPort: 8080
