apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  REGION: north
  PORT: "8080"
