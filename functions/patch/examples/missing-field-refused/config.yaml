apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchTransformer
metadata:
  name: logging
target:
  kind: Deployment
path: logging.yaml
