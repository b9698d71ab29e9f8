kindFacts:
  - groups: [keda.sh, eventing.keda.sh]
    kinds: [ClusterTriggerAuthentication, ClusterCloudEventSource]
    clusterScoped: true
  - groups: [keda.sh]
    kinds: [ScaledObject]
    references:
      - { path: spec/scaleTargetRef, to: Deployment.* }
      - path: spec/advanced/horizontalPodAutoscalerConfig/name
        to: HorizontalPodAutoscaler.autoscaling
        optional: true
  - groups: [keda.sh]
    kinds: [ScaledJob]
    podTemplates: [spec/jobTargetRef/template]
  - groups: [keda.sh]
    kinds: [ScaledObject, ScaledJob]
    references:
      - { path: spec/triggers/authenticationRef, to: TriggerAuthentication.keda.sh }
      - { path: spec/triggers/metadata/*, form: address }
  - groups: [keda.sh]
    kinds: [TriggerAuthentication, ClusterTriggerAuthentication]
    references:
      - { path: 'spec/**/{secretKeyRef,secretTargetRef}', to: Secret }
      - { path: spec/configMapTargetRef, to: ConfigMap }
      - { path: spec/boundServiceAccountToken/serviceAccountName, to: ServiceAccount }
