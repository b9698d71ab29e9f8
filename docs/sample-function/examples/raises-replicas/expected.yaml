apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  replicas: 3 # This comment stays.
