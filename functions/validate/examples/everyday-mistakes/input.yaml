apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
spec:
  replica: 2
  selector:
    matchLabels: {app: cart}
  template:
    metadata:
      labels: {app: basket}
    spec:
      containers:
      - name: cart
        image: example.com/cart:1
        volumeMounts:
        - {name: settings, mountPath: /etc/cart}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  debug: no
---
apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: nightly
