apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: storefront
spec:
  parentRefs:
  - {name: edge, namespace: platform} # not ours, so it keeps its name
  rules:
  - backendRefs:
    - {name: cart, port: 80}
