apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ConfigMapGenerator
metadata:
  name: settings
literals:
- a=b
