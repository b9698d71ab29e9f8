apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
metadata:
  name: production
namespace: prod
namePrefix: eu-
labels:
- pairs: {team: shop}
images:
- name: example.com/shop/cart
  newTag: 1.10
