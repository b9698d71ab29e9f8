kindFacts:
  - groups: [tekton.dev, triggers.tekton.dev]
    kinds: [ClusterTask, ClusterInterceptor, ClusterTriggerBinding]
    clusterScoped: true
  - groups: [tekton.dev]
    containers: ['spec/**/{steps,sidecars,stepTemplate}']
    references:
      - { path: spec/**/taskRef, to: Task.tekton.dev, unless: &remote { resolver: ['*'], bundle: ['*'] } }
      - { path: spec/**/pipelineRef, to: Pipeline.tekton.dev, unless: *remote }
      - { path: spec/**/steps/ref, to: StepAction.tekton.dev, unless: *remote }
      - { path: 'spec/**/{steps,sidecars}/script', form: address }
      - { path: 'spec/{.,taskRunTemplate,taskRunSpecs,**/taskSpec,**/podTemplate}', form: podSpec }
      - { path: spec/taskRunSpecs/taskServiceAccountName, to: ServiceAccount }
      - { path: 'spec/workspaces/{configMap,projected/sources/configMap}', to: ConfigMap }
      - { path: 'spec/workspaces/{secret/secretName,projected/sources/secret}', to: Secret }
      - { path: spec/workspaces/persistentVolumeClaim/claimName, to: PersistentVolumeClaim }
      - { path: spec/workspaces/volumeClaimTemplate/spec, form: claimSpec }
    opaque: [spec]
  - groups: [tekton.dev]
    kinds: [StepAction]
    containers: [spec]
  - groups: [triggers.tekton.dev]
    references:
      - { path: 'spec/{.,triggers}/serviceAccountName', to: ServiceAccount }
      - { path: 'spec/{.,triggers}/bindings/ref', to: TriggerBinding.triggers.tekton.dev, kindKey: kind }
      - { path: 'spec/{.,triggers}/template/ref', to: TriggerTemplate.triggers.tekton.dev }
      - { path: spec/triggers/triggerRef, to: Trigger.triggers.tekton.dev }
      - path: spec/{.,triggers,triggerGroups}/interceptors/ref
        to: ClusterInterceptor.triggers.tekton.dev
        optional: true
      - { path: 'spec/{.,triggers,triggerGroups}/interceptors/params/value/secretName', to: Secret }
      - { path: spec/clientConfig/service, to: Service, namespaceKey: namespace }
      - { path: spec/namespaceSelector/matchNames, to: Namespace }
      - { path: spec/resources/kubernetesResource/spec/template/spec, form: podSpec }
      # The runs that a template starts use the pipelines, tasks and accounts beside it.
      - {
          path: 'spec/{resourcetemplates,resourceTemplates}/spec/pipelineRef',
          to: Pipeline.tekton.dev,
          unless: *remote,
        }
      - {
          path: 'spec/{resourcetemplates,resourceTemplates}/spec/taskRef',
          to: Task.tekton.dev,
          unless: *remote,
        }
      - {
          path: 'spec/{resourcetemplates,resourceTemplates}/spec/{.,taskRunTemplate}/serviceAccountName',
          to: ServiceAccount,
        }
      - { path: 'spec/{resourcetemplates,resourceTemplates}/spec/workspaces/configMap', to: ConfigMap }
      - { path: 'spec/{resourcetemplates,resourceTemplates}/spec/workspaces/secret/secretName', to: Secret }
      - path: spec/{resourcetemplates,resourceTemplates}/spec/workspaces/persistentVolumeClaim/claimName
        to: PersistentVolumeClaim
    selectors:
      - { path: spec/labelSelector, selects: Trigger.triggers.tekton.dev, namespacesKey: namespaceSelector }
  - groups: [triggers.tekton.dev]
    kinds: [EventListener]
    makes:
      - { kind: Service, names: ['el-{name}'], ports: [8080, 9000] }
      - { kind: Pod, labels: { eventlistener: '{name}' } }
