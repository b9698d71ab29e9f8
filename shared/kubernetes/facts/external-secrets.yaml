kindFacts:
  - groups: [external-secrets.io, generators.external-secrets.io]
    kinds: [ClusterSecretStore, ClusterExternalSecret, ClusterPushSecret, ClusterGenerator]
    clusterScoped: true
  - groups: [external-secrets.io]
    kinds: [ExternalSecret, ClusterExternalSecret]
    references:
      - path: spec/{.,externalSecretSpec}/{secretStoreRef,data/sourceRef/storeRef,dataFrom/sourceRef/storeRef}
        to: SecretStore.external-secrets.io
      - { path: 'spec/{.,externalSecretSpec}/{data,dataFrom}/sourceRef/generatorRef' }
      - { path: 'spec/{.,externalSecretSpec}/target/name', to: Secret, optional: true }
      - { path: 'spec/{.,externalSecretSpec}/target/template/templateFrom/configMap', to: ConfigMap }
      - { path: 'spec/{.,externalSecretSpec}/target/template/templateFrom/secret', to: Secret }
      - { path: 'spec/{.,externalSecretSpec}/target/template/data/*', form: address }
      - { path: spec/namespaces, to: Namespace }
    selectors: [{ path: 'spec/{namespaceSelector,namespaceSelectors}', selects: Namespace }]
  - groups: [external-secrets.io]
    kinds: [ExternalSecret]
    makes:
      - { kind: Secret, names: ['{spec/target/name}'], metadata: spec/target/template/metadata }
      - kind: Secret
        names: ['{name}']
        metadata: spec/target/template/metadata
        unless: { spec/target/name: ['*'] }
  - groups: [external-secrets.io]
    kinds: [ClusterExternalSecret]
    makes:
      - { kind: Secret, names: ['{spec/externalSecretSpec/target/name}'] }
      - {
          kind: Secret,
          names: ['{spec/externalSecretName}'],
          unless: { spec/externalSecretSpec/target/name: ['*'] },
        }
      - kind: Secret
        names: ['{name}']
        unless: { spec/externalSecretSpec/target/name: ['*'], spec/externalSecretName: ['*'] }
  - groups: [external-secrets.io]
    kinds: [PushSecret, ClusterPushSecret]
    references:
      - {
          path: 'spec/{.,pushSecretSpec}/{secretStoreRefs,dataTo/storeRef}',
          to: SecretStore.external-secrets.io,
        }
      - { path: 'spec/{.,pushSecretSpec}/{selector/secret,template/templateFrom/secret}', to: Secret }
      - { path: 'spec/{.,pushSecretSpec}/template/templateFrom/configMap', to: ConfigMap }
    selectors:
      - { path: spec/selector/secret/selector, selects: Secret }
      - { path: spec/secretStoreRefs/labelSelector, selects: SecretStore.external-secrets.io, optional: true }
      - { path: spec/namespaceSelectors, selects: Namespace }
  - groups: [external-secrets.io]
    kinds: [SecretStore, ClusterSecretStore]
    references:
      - { path: spec/provider/**/caProvider/name, kindKey: type, namespaceKey: namespace }
      - { path: spec/provider/**/credConfig, to: ConfigMap }
      - { path: spec/provider/kubernetes/auth/serviceAccount, to: ServiceAccount }
      - {
          path: spec/provider/kubernetes/remoteNamespace,
          to: Namespace,
          movesWith: Secret,
          unless: { server/url: ['*'] },
        }
      - { path: 'spec/provider/**/{secretRef,*SecretRef}', to: Secret }
      - { path: spec/provider/**/serviceAccountRef, to: ServiceAccount }
      - { path: spec/provider, form: keySelectors }
      - { path: 'spec/provider/*/{server,url,connectHost,host,hostAPI}', form: address }
      - { path: spec/conditions/namespaces, to: Namespace }
    selectors: [{ path: spec/conditions/namespaceSelector, selects: Namespace }]
  - groups: [generators.external-secrets.io]
    references:
      - { path: spec/**/serviceAccountRef, to: ServiceAccount }
      - { path: spec, form: keySelectors }
