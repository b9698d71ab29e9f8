apiVersion: catalog.example.com/v1
kind: Service
metadata:
  name: gift-wrap
  labels:
    store: outlet
spec:
  plan: basic
