kindFacts:
  - groups: [networking.k8s.io, core]
    kinds: [Ingress, Service]
    references:
      - path: metadata/annotations/traefik.ingress.kubernetes.io\/router.middlewares
        to: Middleware.*
        formats: &provided ['{namespace}-{name}@kubernetescrd']
        separator: ','
      - {
          path: metadata/annotations/traefik.ingress.kubernetes.io\/router.tls.options,
          to: TLSOption.*,
          formats: *provided,
        }
      - path: metadata/annotations/traefik.ingress.kubernetes.io\/service.serverstransport
        to: ServersTransport.*
        formats: *provided
  - groups: &traefik [traefik.io, traefik.containo.us]
    kinds: [TLSOption, TLSStore]
    fixedNames: [{ reason: Traefik finds it by this name, when: { metadata/name: [default] } }]
  - groups: *traefik
    references:
      - path: spec/{routes/services,weighted/services,highestRandomWeight/services,mirroring,mirroring/mirrors,errors/service}
        to: Service
        namespaceKey: namespace
      - { path: spec/parentRefs, to: IngressRoute.*, namespaceKey: namespace }
      - { path: spec/tls/options, to: TLSOption.*, namespaceKey: namespace }
      - { path: spec/tls/store, to: TLSStore.*, namespaceKey: namespace }
      - { path: 'spec/{tls,certificates,defaultCertificate}/secretName', to: Secret }
      - { path: 'spec/{basicAuth,digestAuth,rateLimit/redis}/secret', to: Secret }
      - { path: 'spec/{forwardAuth,rateLimit/redis}/tls/{ca,cert}Secret', to: Secret }
      - {
          path: 'spec/{.,tls}/{certificatesSecrets,rootCAsSecrets,rootCAs/secret,clientAuth/secretNames}',
          to: Secret,
        }
      - { path: 'spec/{.,tls}/rootCAs/configMap', to: ConfigMap }
      - {
          path: 'spec/{forwardAuth/address,rateLimit/redis/endpoints,serverName,tls/serverName}',
          form: address,
        }
    opaque: [spec/plugin]
  - groups: *traefik
    kinds: [IngressRoute, Middleware, TraefikService]
    references:
      - { path: 'spec/{routes,chain}/middlewares', to: Middleware.*, namespaceKey: namespace }
      - { path: 'spec/{routes,chain}/middlewares/name', to: Middleware.*, formats: *provided }
      - { path: spec/**/serversTransport, to: ServersTransport.* }
  - groups: *traefik
    kinds: [IngressRouteTCP]
    references:
      - { path: spec/routes/middlewares, to: MiddlewareTCP.*, namespaceKey: namespace }
      - { path: spec/routes/services/serversTransport, to: ServersTransportTCP.* }
