apiVersion: v1
kind: Secret
metadata:
  name: login # Not generated, so it takes no hash.
type: kubernetes.io/basic-auth
data:
  username: cm9ib3Q=
  password: cGxhY2Vob2xkZXI=
