# Each document finds its resource by apiVersion, kind, namespace and name.
apiVersion: fn.krm-fleet.dev/v1alpha1
kind: PatchStrategicMergeTransformer
metadata:
  name: busy
paths:
- busy.yaml
