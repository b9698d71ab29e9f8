apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cart
  labels:
    store: outlet
spec:
  minAvailable: 1
  selector:
    matchLabels:
      store: outlet
