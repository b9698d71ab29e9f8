apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  replicas: 1 # This comment stays.
