apiVersion: v1
kind: Service
metadata:
  name: cart
  labels:
    store: outlet
spec:
  selector: {app: cart, store: outlet}
  ports: [{name: http, port: 80}]
---
apiVersion: v1
kind: Service
metadata:
  name: payments
  labels:
    store: outlet
spec:
  selector: {app: payments}
  ports: [{name: http, port: 80}]
