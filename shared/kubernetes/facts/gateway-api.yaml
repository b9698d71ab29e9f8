kindFacts:
  - groups: [gateway.networking.k8s.io, gateway.networking.x-k8s.io]
    kinds: [GatewayClass, XMesh]
    clusterScoped: true
    references: [{ path: spec/parametersRef, namespaceKey: namespace }]
  - groups: [gateway.networking.k8s.io]
    kinds: [HTTPRoute, GRPCRoute, TCPRoute, TLSRoute, UDPRoute]
    references:
      - { path: spec/parentRefs, to: Gateway.gateway.networking.k8s.io, namespaceKey: namespace }
      - { path: spec/rules/backendRefs, to: Service, namespaceKey: namespace }
      - path: spec/rules/{filters,backendRefs/filters}/{requestMirror,externalAuth}/backendRef
        to: Service
        namespaceKey: namespace
      - { path: 'spec/rules/{filters,backendRefs/filters}/extensionRef' }
  - groups: [gateway.networking.k8s.io, gateway.networking.x-k8s.io]
    kinds: [Gateway, ListenerSet, XListenerSet]
    references:
      - { path: spec/parentRef, to: Gateway.gateway.networking.k8s.io, namespaceKey: namespace }
      - { path: spec/gatewayClassName, to: GatewayClass.gateway.networking.k8s.io }
      - { path: spec/infrastructure/parametersRef }
      - path: spec/{listeners/tls/certificateRefs,tls/backend/clientCertificateRef,backendTLS/clientCertificateRef}
        to: Secret
        namespaceKey: namespace
      - path: spec/{listeners/tls/frontendValidation,tls/frontend/default/validation,tls/frontend/perPort/tls/validation}/caCertificateRefs
        to: ConfigMap
        namespaceKey: namespace
    selectors:
      - { path: 'spec/{listeners/allowedRoutes,allowedListeners}/namespaces/selector', selects: Namespace }
  - groups: [gateway.networking.k8s.io, gateway.networking.x-k8s.io]
    kinds: [BackendTLSPolicy, XBackendTrafficPolicy]
    references:
      - { path: 'spec/{targetRefs,validation/caCertificateRefs}' }
      - { path: spec/validation/hostname, form: host }
  - groups: [gateway.networking.k8s.io]
    kinds: [ReferenceGrant]
    references:
      - { path: spec/to }
      - { path: spec/from/namespace, to: Namespace, movesWith: '{kind}' }
