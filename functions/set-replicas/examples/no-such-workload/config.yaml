apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ReplicaCountTransformer
metadata:
  name: busy
replica: {name: till, count: 5}
