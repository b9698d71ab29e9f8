apiVersion: v1
kind: Service
metadata:
  name: old-ledger
  labels:
    store: outlet
spec:
  ports:
  - port: 5432
---
apiVersion: v1
kind: Endpoints
metadata:
  name: old-ledger
  labels:
    store: outlet
subsets:
- addresses:
  - ip: 192.0.2.10
  ports:
  - port: 5432
