kindFacts:
  - groups: ['*.toolkit.fluxcd.io']
    references:
      - path: spec/{.,verify,sts,decryption,kubeConfig,chart/spec/verify,git/commit/signingKey}/{secretRef,*SecretRef}
        to: Secret
      - { path: spec/kubeConfig/configMapRef, to: ConfigMap }
      - { path: 'spec/{.,decryption}/serviceAccountName', to: ServiceAccount }
      - { path: 'spec/{sourceRef,chartRef,chart/spec/sourceRef}', namespaceKey: namespace }
      - { path: 'spec/{url,address,endpoint}', form: address }
  - groups: [source.toolkit.fluxcd.io]
    kinds: [GitRepository]
    references: [{ path: spec/include/repository, to: GitRepository.source.toolkit.fluxcd.io }]
  - groups: [kustomize.toolkit.fluxcd.io]
    kinds: [Kustomization]
    references:
      - { path: spec/dependsOn, to: Kustomization.kustomize.toolkit.fluxcd.io, namespaceKey: namespace }
      - { path: spec/postBuild/substituteFrom }
      - { path: spec/targetNamespace, to: Namespace, unless: { kubeConfig: ['*'] } }
    opaque: [spec/ignore]
  - groups: [helm.toolkit.fluxcd.io]
    kinds: [HelmRelease]
    references:
      - { path: spec/dependsOn, to: HelmRelease.helm.toolkit.fluxcd.io, namespaceKey: namespace }
      - { path: spec/valuesFrom }
      - { path: 'spec/{target,storage}Namespace', to: Namespace, unless: { kubeConfig: ['*'] } }
    helmValues: [spec/values]
    opaque: ['spec/{postRenderers,driftDetection}']
  - groups: [image.toolkit.fluxcd.io]
    references:
      - {
          path: spec/imageRepositoryRef,
          to: ImageRepository.image.toolkit.fluxcd.io,
          namespaceKey: namespace,
        }
    selectors: [{ path: spec/policySelector, selects: ImagePolicy.image.toolkit.fluxcd.io }]
  - groups: [notification.toolkit.fluxcd.io]
    references:
      - { path: spec/providerRef, to: Provider.notification.toolkit.fluxcd.io }
      # The name may be `*`.
      - { path: 'spec/{eventSources,resources}', namespaceKey: namespace, optional: true }
