# These configs select resources by kind and name, which makes no reference. kustomize's own are of the version `builtin`.
kindFacts:
  - groups: [fn.kpt.dev, fn.krm-fleet.dev, kustomize.config.k8s.io, core]
    opaque: ['*']
