# What `kpt fn eval -- kind=Deployment patch='spec: {replicas: 3}'` passes.
apiVersion: v1
kind: ConfigMap
metadata:
  name: function-input
data:
  kind: Deployment
  patch: 'spec: {replicas: 3}'
