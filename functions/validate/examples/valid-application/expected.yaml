# Valid input comes back byte for byte.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  selector:
    matchLabels: {app: cart}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers:
      - name: cart
        image: example.com/cart:1.10
        resources:
          limits: {cpu: 0.50, memory: 1Gi}
