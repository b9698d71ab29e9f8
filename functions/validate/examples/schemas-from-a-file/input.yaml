apiVersion: example.com/v1
kind: Oven
metadata:
  name: cold
spec:
  high: 50
---
apiVersion: example.com/v1
kind: Oven
metadata:
  name: hot
spec:
  high: 400
