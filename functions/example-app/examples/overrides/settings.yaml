apiVersion: v1
kind: ConfigMap
metadata:
  name: wiki-settings
data:
  READ_ONLY: "no"
