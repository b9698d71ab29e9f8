apiVersion: apps/v1
kind: Deployment
metadata:
  name: pages
spec:
  template:
    spec:
      containers:
        - name: log-shipper
          image: registry.example.com/tools/log-shipper:1.0
