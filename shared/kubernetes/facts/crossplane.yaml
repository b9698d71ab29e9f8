kindFacts:
  - groups: [pkg.crossplane.io, ops.crossplane.io]
    clusterScoped: true
  - groups: [apiextensions.crossplane.io]
    clusterScoped: true
  - groups: [protection.crossplane.io]
    kinds: [ClusterUsage]
    clusterScoped: true
  - groups: [apiextensions.crossplane.io]
    kinds: [CompositeResourceDefinition, ManagedResourceDefinition]
    fixedNames: [{ reason: its name must be its plural and its group }]
    references:
      - { path: 'spec/{default,enforced}CompositionRef', to: Composition.apiextensions.crossplane.io }
      - { path: spec/conversion/webhook/clientConfig/service, to: Service, namespaceKey: namespace }
    opaque: [spec]
  - groups: [apiextensions.crossplane.io, ops.crossplane.io]
    kinds: [Composition, Operation, CronOperation, WatchOperation]
    references:
      - { path: 'spec/{.,operationTemplate/spec}/pipeline/functionRef', to: Function.pkg.crossplane.io }
      - {
          path: 'spec/{.,operationTemplate/spec}/pipeline/credentials/secretRef',
          to: Secret,
          namespaceKey: namespace,
        }
      - path: spec/{environment,pipeline/input/spec}/environmentConfigs/ref
        to: EnvironmentConfig.apiextensions.crossplane.io
      - { path: spec/writeConnectionSecretsToNamespace, to: Namespace }
    opaque: ['spec/{.,operationTemplate/spec}/{pipeline/input,resources,patchSets}']
  - groups: [apiextensions.crossplane.io]
    kinds: [EnvironmentConfig]
    opaque: [data]
  - groups: [apiextensions.crossplane.io, protection.crossplane.io]
    kinds: [Usage, ClusterUsage]
    references: [{ path: 'spec/{of,by}/resourceRef', kindKey: kind, groupKey: apiVersion }]
  - groups: [pkg.crossplane.io]
    images: [{ path: spec/package }]
    references:
      - { path: 'spec/{packagePullSecrets,registry/authentication/pullSecretRef}', to: Secret }
      - { path: spec/verification, form: keySelectors }
      - {
          path: 'spec/{runtimeConfigRef,runtime/configRef}',
          to: DeploymentRuntimeConfig.pkg.crossplane.io,
          optional: true,
        }
      - { path: spec/controllerConfigRef, to: ControllerConfig.pkg.crossplane.io }
  - groups: [pkg.crossplane.io]
    kinds: [DeploymentRuntimeConfig]
    podTemplates: [spec/deploymentTemplate/spec/template]
    fixedNames: &default [{ reason: Crossplane finds it by this name, when: { metadata/name: [default] } }]

  # Composite and managed resources are in groups of their authors' choosing.
  - groups: ['*.*']
    references:
      - { path: 'spec/{.,crossplane}/compositionRef', to: Composition.apiextensions.crossplane.io }
      - { path: spec/providerConfigRef, to: ProviderConfig.*, optional: true }
    selectors:
      - path: spec/{.,crossplane}/compositionSelector/matchLabels
        selects: Composition.apiextensions.crossplane.io
        flat: true
    makes: [{ kind: Secret, names: ['{spec/writeConnectionSecretToRef/name}'] }]
  # The providers' namespaced kinds are in groups such as s3.aws.m.upbound.io.
  - groups:
      [
        aws.upbound.io,
        '*.aws.upbound.io',
        azure.upbound.io,
        '*.azure.upbound.io',
        gcp.upbound.io,
        '*.gcp.upbound.io',
        helm.crossplane.io,
        kubernetes.crossplane.io,
      ]
    clusterScoped: true
  - groups: ['*.upbound.io', '*.crossplane.io']
    kinds: [ClusterProviderConfig]
    clusterScoped: true
  - groups: ['*.upbound.io', '*.crossplane.io']
    kinds: [ProviderConfig, ClusterProviderConfig]
    fixedNames: *default
    references: [{ path: 'spec/{credentials,identity}/secretRef', to: Secret }]
  - groups: ['*.upbound.io', '*.crossplane.io']
    references: [{ path: 'spec/{forProvider,initProvider}/**/*SecretRef', to: Secret }]
    helmValues: [spec/forProvider/values]
