resources:
- cart.yaml
configMapGenerator:
- name: settings
  literals: [CURRENCY=USD]
