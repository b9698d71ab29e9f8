apiVersion: v1
kind: Service
metadata:
  name: payments
  labels:
    store: outlet
spec:
  type: ExternalName
  externalName: payments.example.com
