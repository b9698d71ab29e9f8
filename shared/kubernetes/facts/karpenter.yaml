kindFacts:
  - groups: [karpenter.sh, karpenter.k8s.aws, karpenter.azure.com]
    clusterScoped: true
  - groups: [karpenter.sh]
    references:
      - { path: 'spec/{.,template/spec}/nodeClassRef', to: EC2NodeClass.* }
      - { path: spec/providerRef, to: AWSNodeTemplate.karpenter.k8s.aws }
  # A node carries the name of its pool.
  - inPods: true
    references:
      - { path: spec/nodeSelector/karpenter.sh\/nodepool, to: NodePool.karpenter.sh, optional: true }
      - path: spec/affinity/nodeAffinity/*/{nodeSelectorTerms,preference}/matchExpressions/values
        to: NodePool.karpenter.sh
        when: { key: [karpenter.sh/nodepool] }
        optional: true
