apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchJson6902Transformer
metadata:
  name: logging
target:
  kind: Deployment
  name: cart
jsonOp: |
  - op: add
    path: /spec/template/spec/containers/0/args/-
    value: --json-logs
  - op: add
    path: /metadata/annotations/example.com~1logs
    value: json
