apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  DOMAIN: cluster.local
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  selector:
    matchLabels: { app: cart }
  template:
    metadata:
      labels: { app: cart }
    spec:
      containers:
        - name: cart
          image: example.com/shop/cart:1.9
          env:
            - name: FLAGS
              value: --domain=$(DOMAIN)
