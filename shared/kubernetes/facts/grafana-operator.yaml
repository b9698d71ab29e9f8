kindFacts:
  - groups: [grafana.integreatly.org]
    references:
      - { path: spec, form: keySelectors }
      - { path: spec/folderRef, to: GrafanaFolder.grafana.integreatly.org }
      - { path: 'spec/{.,datasource,external}/url', form: address }
    selectors:
      - { path: spec/instanceSelector, selects: Grafana.grafana.integreatly.org, anyNamespace: true }
  - groups: [grafana.integreatly.org]
    kinds: [Grafana]
    podTemplates: [spec/deployment/spec/template]
    makes:
      - { kind: Service, names: ['{name}-service'], ports: [3000] }
      - kind: Pod
        metadata: spec/deployment/spec/template/metadata
        labels: { app: '{name}' }
        unless: { spec/deployment/spec/template/metadata/labels/app: ['*'] }
