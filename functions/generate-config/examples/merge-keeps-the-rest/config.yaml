apiVersion: fn.krm-fleet.dev/v1alpha1
kind: SecretGenerator
metadata:
  name: login
behavior: merge
literals:
- password=placeholder
