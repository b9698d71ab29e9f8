kindFacts:
  - groups: [kyverno.io, wgpolicyk8s.io]
    kinds: [ClusterPolicy, ClusterCleanupPolicy, GlobalContextEntry, ClusterPolicyReport]
    clusterScoped: true
  - groups: [policies.kyverno.io]
    kinds: [DeletingPolicy, GeneratingPolicy, ImageValidatingPolicy, MutatingPolicy, ValidatingPolicy]
    clusterScoped: true
  - groups: [policies.kyverno.io]
    selectors: [{ path: spec/matchConstraints/namespaceSelector, selects: Namespace }]
  - groups: [kyverno.io]
    references:
      - { path: spec/**/context/configMap, to: ConfigMap, namespaceKey: namespace }
      - { path: spec/**/context/globalReference, to: GlobalContextEntry.kyverno.io }
      - { path: spec/**/apiCall/service/url, form: address }
      - { path: spec/rules/generate/clone, kindKey: kind, groupKey: apiVersion, optional: true }
      - { path: spec/rules/verifyImages/**/keys/secret, to: Secret, namespaceKey: namespace }
      - {
          path: 'spec/{.,rules}/{match,exclude}/{.,any,all}/subjects',
          when: { kind: [ServiceAccount] },
          optional: true,
        }
      - {
          path: 'spec/{.,rules}/{match,exclude}/{.,any,all}/clusterRoles',
          to: ClusterRole.rbac.authorization.k8s.io,
          optional: true,
        }
      - { path: 'spec/{.,rules}/{match,exclude}/{.,any,all}/resources/namespaces', to: Namespace }
      - { path: spec/exceptions/policyName, to: ClusterPolicy.kyverno.io, optional: true }
      - {
          path: spec/exceptions/policyName,
          to: Policy.kyverno.io,
          formats: ['{namespace}/{name}'],
          optional: true,
        }
    selectors:
      - { path: 'spec/{.,rules}/{match,exclude}/{.,any,all}/resources/namespaceSelector', selects: Namespace }
      - {
          path: 'spec/{.,rules}/{match,exclude}/{.,any,all}/resources/selector',
          selects: '*',
          optional: true,
        }
    # Patterns, and the resources that a rule would make.
    opaque: [spec]
