apiVersion: v1
kind: Pod
metadata:
  name: cart
  namespace: shop
  labels: {app: cart, store: outlet}
spec:
  containers:
  - name: app
    image: example.com/shop/cart:v1
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cart
  namespace: shop
  labels:
    store: outlet
spec:
  podSelector:
    matchLabels: {app: cart, store: outlet}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: monitoring}
      podSelector:
        matchLabels: {app: scraper}
