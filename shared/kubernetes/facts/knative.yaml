kindFacts:
  - groups: [serving.knative.dev]
    kinds: [Service, Configuration]
    podTemplates: [spec/template]
  - groups: [serving.knative.dev]
    kinds: [Service]
    makes: [{ kind: Service, names: ['{name}'], ports: [80, 443] }]
