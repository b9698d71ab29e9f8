kindFacts:
  - groups: [argoproj.io]
    kinds: [ClusterWorkflowTemplate]
    clusterScoped: true
  - groups: [argoproj.io]
    kinds: [Workflow, WorkflowTemplate, ClusterWorkflowTemplate, CronWorkflow, WorkflowEventBinding]
    containers: ['spec/**/{container,script,sidecars,initContainers,containerSet/containers}']
    references:
      - { path: 'spec/{.,workflowSpec}/{.,templates,templateDefaults}', form: podSpec }
      - { path: 'spec/{.,workflowSpec}/volumeClaimTemplates/spec', form: claimSpec }
      - { path: 'spec/**/{executor,artifactGC}/serviceAccountName', to: ServiceAccount }
      - { path: 'spec/{.,workflowSpec}/podPriorityClassName', to: PriorityClass.scheduling.k8s.io }
      - { path: 'spec/{.,workflowSpec}/artifactRepositoryRef/configMap', to: ConfigMap }
      - { path: spec, form: keySelectors }
      - { path: 'spec/**/{http/url,s3/endpoint,script/source}', form: address }
      - path: spec/**/{templateRef,workflowTemplateRef}
        to: WorkflowTemplate.argoproj.io
        unless: { clusterScope: ['true'] }
      - path: spec/**/{templateRef,workflowTemplateRef}
        to: ClusterWorkflowTemplate.argoproj.io
        when: { clusterScope: ['true'] }
    makes:
      - { kind: Pod, metadata: spec/podMetadata }
      - { kind: Pod, metadata: spec/workflowSpec/podMetadata, when: { spec/workflowSpec: ['*'] } }
