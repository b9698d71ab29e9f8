kindFacts:
  - groups: [autoscaling.k8s.io]
    kinds: [VerticalPodAutoscaler]
    references: [{ path: spec/targetRef }]
