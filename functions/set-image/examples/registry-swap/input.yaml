apiVersion: v1
kind: Pod
metadata:
  name: cart
spec:
  initContainers:
  - {name: migrate, image: 'example.com/shop/migrate:v3'}
  containers:
  - name: app
    image: example.com/shop/cart:1.10 # pinned by the release
  - name: proxy
    image: example.org/proxy:v3
