apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  replicas: 6
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  WORKERS: 16
