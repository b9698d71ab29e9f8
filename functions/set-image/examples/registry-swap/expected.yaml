apiVersion: v1
kind: Pod
metadata:
  name: cart
spec:
  initContainers:
  - {name: migrate, image: 'mirror.example.com/cache/shop/migrate:v3'}
  containers:
  - name: app
    image: mirror.example.com/cache/shop/cart:1.10 # pinned by the release
  - name: proxy
    image: example.org/proxy:v3
