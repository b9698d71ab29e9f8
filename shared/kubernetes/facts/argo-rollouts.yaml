kindFacts:
  - groups: [argoproj.io]
    kinds: [ClusterAnalysisTemplate]
    clusterScoped: true
  - groups: [argoproj.io]
    kinds: [Rollout]
    podTemplates: [spec/template]
    references:
      - { path: spec/workloadRef, to: Deployment.apps }
      - { path: 'spec/strategy/blueGreen/{active,preview}Service', to: Service }
      - { path: 'spec/strategy/canary/{stable,canary,pingPong/ping,pingPong/pong}Service', to: Service }
      - { path: 'spec/strategy/canary/trafficRouting/{alb,smi}/rootService', to: Service }
      - path: spec/strategy/canary/trafficRouting/{nginx/stableIngress,nginx/stableIngresses,alb/ingress,alb/ingresses}
        to: Ingress.networking.k8s.io
      - path: spec/strategy/canary/trafficRouting/istio/{virtualService,virtualServices}
        to: VirtualService.networking.istio.io
      - {
          path: spec/strategy/canary/trafficRouting/istio/destinationRule,
          to: DestinationRule.networking.istio.io,
        }
      - { path: spec/strategy/canary/trafficRouting/traefik/weightedTraefikServiceName, to: TraefikService.* }
      - { path: spec/strategy/canary/trafficRouting/ambassador/mappings, to: Mapping.getambassador.io }
      - path: spec/strategy/canary/trafficRouting/plugins/argoproj-labs\/gatewayAPI/httpRoute
        to: HTTPRoute.gateway.networking.k8s.io
        namespaceKey: namespace
  - groups: [argoproj.io]
    kinds: [Experiment]
    podTemplates: [spec/templates/template]
  - groups: [argoproj.io]
    kinds: [AnalysisTemplate, ClusterAnalysisTemplate, AnalysisRun]
    podTemplates: [spec/metrics/provider/job/spec/template]
    references:
      - { path: spec/args/valueFrom/secretKeyRef, to: Secret }
      - { path: 'spec/metrics/provider/*/{address,url}', form: address }
  - groups: [argoproj.io]
    kinds: [Rollout, Experiment, AnalysisTemplate, ClusterAnalysisTemplate, AnalysisRun]
    references:
      - path: &templates spec/{.,strategy/blueGreen/*Analysis,strategy/canary/analysis,strategy/canary/steps/*}/{templates,analyses}/templateName
        to: AnalysisTemplate.argoproj.io
        unless: { clusterScope: ['true'] }
      - { path: *templates, to: ClusterAnalysisTemplate.argoproj.io, when: { clusterScope: ['true'] } }
