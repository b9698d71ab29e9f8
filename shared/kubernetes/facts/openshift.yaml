kindFacts:
  - groups: [config.openshift.io, operator.openshift.io, '*.operator.openshift.io']
    fixedNames:
      - { reason: OpenShift finds it by this name, when: { metadata/name: [cluster, default, version] } }
  - groups: [operator.openshift.io]
    kinds:
      [
        Authentication,
        CSISnapshotController,
        CloudCredential,
        ClusterCSIDriver,
        Config,
        Console,
        DNS,
        Etcd,
        ImageContentSourcePolicy,
        InsightsOperator,
        KubeAPIServer,
        KubeControllerManager,
        KubeScheduler,
        KubeStorageVersionMigrator,
        MachineConfiguration,
        Network,
        OLM,
        OpenShiftAPIServer,
        OpenShiftControllerManager,
        ServiceCA,
        Storage,
      ]
    clusterScoped: true
  - groups: [config.openshift.io]
    kinds:
      [
        APIServer,
        Authentication,
        Build,
        ClusterImagePolicy,
        ClusterMonitoring,
        ClusterOperator,
        ClusterVersion,
        Console,
        DNS,
        FeatureGate,
        Image,
        ImageContentPolicy,
        ImageDigestMirrorSet,
        ImageTagMirrorSet,
        Infrastructure,
        Ingress,
        InsightsDataGather,
        Network,
        Node,
        OAuth,
        OperatorHub,
        Project,
        Proxy,
        Scheduler,
      ]
    clusterScoped: true
  - groups: [config.openshift.io]
    references:
      - path: spec/identityProviders/*/{clientSecret,fileData,bindPassword,tlsClientCert,tlsClientKey}
        to: Secret
      - { path: spec/servingCerts/namedCertificates/servingCertificate, to: Secret }
      - { path: 'spec/{identityProviders/*/ca,trustedCA,additionalTrustedCA,clientCA}', to: ConfigMap }
      - { path: spec/projectRequestTemplate, to: Template.template.openshift.io }
  - groups:
      [
        console.openshift.io,
        machineconfiguration.openshift.io,
        user.openshift.io,
        project.openshift.io,
        oauth.openshift.io,
        '*.operator.openshift.io',
      ]
    kinds:
      [
        Config,
        ConsoleCLIDownload,
        ConsoleExternalLogLink,
        ConsoleLink,
        ConsoleNotification,
        ConsolePlugin,
        ConsoleQuickStart,
        ConsoleSample,
        ConsoleYAMLSample,
        ContainerRuntimeConfig,
        Group,
        Identity,
        ImagePruner,
        KubeletConfig,
        MachineConfig,
        MachineConfigPool,
        MachineOSConfig,
        OAuthClient,
        Project,
        ProjectRequest,
        User,
      ]
    clusterScoped: true
  - groups: [security.openshift.io, quota.openshift.io, helm.openshift.io, sharedresource.openshift.io]
    kinds:
      [SecurityContextConstraints, ClusterResourceQuota, HelmChartRepository, SharedConfigMap, SharedSecret]
    clusterScoped: true
  - groups: [user.openshift.io]
    kinds: [User, Identity]
    fixedNames: [{ reason: the identity provider gives it its name }]
  - groups: [rbac.authorization.k8s.io]
    kinds: [RoleBinding, ClusterRoleBinding]
    references:
      - { path: subjects/name, to: Group.user.openshift.io, when: { kind: [Group] }, optional: true }
  - groups: [core]
    kinds: [Service]
    makes:
      - kind: Secret
        names:
          - '{metadata/annotations/service.beta.openshift.io\/serving-cert-secret-name}'
          - '{metadata/annotations/service.alpha.openshift.io\/serving-cert-secret-name}'
  - groups: [security.openshift.io]
    references:
      - {
          path: users,
          to: ServiceAccount,
          formats: ['system:serviceaccount:{namespace}:{name}'],
          optional: true,
        }
      - { path: groups, to: Namespace, formats: ['system:serviceaccounts:{name}'] }
  - groups: [console.openshift.io]
    kinds: [ConsolePlugin]
    references: [{ path: 'spec/{backend,proxy/endpoint}/service', to: Service, namespaceKey: namespace }]
  - groups: [machineconfiguration.openshift.io]
    selectors:
      - {
          path: spec/machineConfigSelector,
          selects: MachineConfig.machineconfiguration.openshift.io,
          optional: true,
        }
      - path: spec/machineConfigPoolSelector
        selects: MachineConfigPool.machineconfiguration.openshift.io
        optional: true
  - groups: [route.openshift.io]
    kinds: [Route]
    references:
      - { path: 'spec/{to,alternateBackends}', to: Service }
      - { path: spec/tls/externalCertificate, to: Secret }
  - groups: [apps.openshift.io]
    kinds: [DeploymentConfig]
    podTemplates: [spec/template]
    makes: [{ kind: Pod, labels: { deploymentconfig: '{name}' } }]
  - groups: [apps.openshift.io, build.openshift.io, image.openshift.io]
    images: [{ path: 'spec/**/{from,to}/name', when: { kind: [DockerImage] } }]
    references:
      - path: spec/**/{from,to}/name
        to: ImageStream.image.openshift.io
        formats: ['{name}:*', '{name}@*']
        namespaceKey: namespace
        when: { kind: [ImageStreamTag, ImageStreamImage] }
        optional: true
  - groups: [build.openshift.io]
    references:
      - { path: 'spec/**/{sourceSecret,pullSecret,pushSecret,secretReference,secretSource}', to: Secret }
      - { path: spec/source/secrets/secret, to: Secret }
      - { path: spec/source/configMaps/configMap, to: ConfigMap }
      - { path: spec/serviceAccount, to: ServiceAccount }
      - { path: spec/strategy, form: keySelectors }
  - groups: [template.openshift.io]
    opaque: [objects]

  # The Operator Lifecycle Manager.
  - groups: [operators.coreos.com]
    kinds: [OLMConfig, Operator]
    clusterScoped: true
  - groups: [operators.coreos.com]
    kinds: [Subscription]
    references:
      - {
          path: spec/source,
          to: CatalogSource.operators.coreos.com,
          namespaceKey: sourceNamespace,
          optional: true,
        }
  - groups: [operators.coreos.com]
    kinds: [OperatorGroup]
    references:
      - { path: spec/targetNamespaces, to: Namespace }
      - { path: spec/serviceAccountName, to: ServiceAccount }
    selectors: [{ path: spec/selector, selects: Namespace }]
  - groups: [operators.coreos.com]
    kinds: [CatalogSource]
    images: [{ path: spec/image }]
    references:
      - { path: spec/secrets, to: Secret }
      - { path: spec/configMap, to: ConfigMap }
  - groups: [operators.coreos.com]
    kinds: [ClusterServiceVersion]
    opaque: [spec]
