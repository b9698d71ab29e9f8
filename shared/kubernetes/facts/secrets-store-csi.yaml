kindFacts:
  - inPods: true
    references:
      - path: spec/volumes/csi/volumeAttributes/secretProviderClass
        to: SecretProviderClass.secrets-store.csi.x-k8s.io
  - groups: [secrets-store.csi.x-k8s.io]
    kinds: [SecretProviderClass]
    references: [{ path: spec/parameters/vaultAddress, form: address }]
    makes: [{ kind: Secret, names: ['{spec/secretObjects/secretName}'] }]
