apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchTransformer
metadata:
  name: misspelt
patch: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: carts
  spec:
    replicas: 3
