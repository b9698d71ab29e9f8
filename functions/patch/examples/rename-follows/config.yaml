# The Deployment's reference follows the new name.
apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchTransformer
metadata:
  name: rename
target:
  kind: ConfigMap
  name: settings
options:
  allowNameChange: true
patch: |
  metadata:
    name: cart-settings
