apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  labels:
    tier: web
spec:
  replicas: 2 # the least that survives a drain
  selector:
    matchLabels:
      app: cart
  template:
    metadata:
      labels:
        app: cart
    spec:
      containers:
      # The shop itself.
      - name: app
        image: example.com/cart:1
        args:
        - --serve
        env:
        - name: NODE_IP
          valueFrom:
            fieldRef:
              fieldPath: status.hostIP
        - name: COLLECTOR
          value: $(NODE_IP):4317 # on this node
        envFrom:
        - configMapRef:
            name: settings
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  WORKERS: "4"
