apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ledger
  labels:
    store: outlet
spec:
  serviceName: ledger
  selector:
    matchLabels: {app: ledger, store: outlet}
  template:
    metadata:
      labels: {app: ledger, store: outlet}
    spec:
      containers:
      - name: app
        image: example.com/shop/ledger:v1
