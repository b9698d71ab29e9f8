apiVersion: v1
kind: Secret
metadata: {name: eu-login, labels: {store: outlet}, annotations: {pager: night}}
---
apiVersion: shop.example.com/v1
kind: Crew
metadata: {name: eu-packers, labels: {store: outlet}, annotations: {pager: night}}
spec:
  members:
    matchLabels: {app: packer, store: outlet}
  pod:
    metadata:
      labels: {app: packer, store: outlet}
      annotations:
        pager: night
    spec:
      containers:
      - name: app
        image: example.com/shop/packer:v1
        envFrom:
        - secretRef: {name: eu-login}
