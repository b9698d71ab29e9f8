resources:
- ../base
namespace: prod
namePrefix: eu-
patches:
- path: memory.yaml
configMapGenerator:
- name: settings
  behavior: merge
  literals: [CURRENCY=EUR]
