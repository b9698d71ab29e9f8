# COLLECTOR stays after the variable that it uses, and null removes the label.
apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchTransformer
metadata:
  name: tracing
target:
  kind: Deployment
  labelSelector: tier=web
patch: |
  metadata:
    labels:
      tier: null
  spec:
    template:
      spec:
        containers:
        - name: app
          env:
          - name: COLLECTOR
            value: $(NODE_IP):4318
