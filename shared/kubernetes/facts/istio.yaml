kindFacts:
  - groups: ['*.istio.io']
    references: [{ path: 'spec/{targetRef,targetRefs}' }]
    selectors:
      - {
          path: 'spec/{selector/matchLabels,workloadSelector/matchLabels,workloadSelector/labels}',
          flat: true,
        }
  - groups: [networking.istio.io]
    kinds: [VirtualService]
    references:
      - { path: 'spec/{hosts,tls/match/sniHosts}', form: host }
      - { path: 'spec/{http,tcp,tls}/{route/destination,mirror,mirrors/destination}/host', form: host }
      - { path: spec/http/rewrite/authority, form: address }
      # `mesh` stands for every sidecar.
      - path: spec/{.,http/match,tcp/match,tls/match}/gateways
        to: Gateway.networking.istio.io
        formats: ['{name}', './{name}', '{namespace}/{name}', '{name}.{namespace}.svc*']
        optional: true
      - { path: spec/http/delegate, to: VirtualService.networking.istio.io, namespaceKey: namespace }
      - { path: 'spec/{exportTo,*/match/sourceNamespace}', to: Namespace }
    selectors: [{ path: spec/*/match/sourceLabels, flat: true, anyNamespace: true }]
  - groups: [networking.istio.io]
    kinds: [DestinationRule]
    references:
      - { path: spec/host, form: host }
      - { path: spec/**/tls/sni, form: address }
      - { path: spec/**/tls/credentialName, to: Secret, optional: true }
      - { path: spec/exportTo, to: Namespace }
    selectors: [{ path: spec/subsets/labels, flat: true }]
  - groups: [networking.istio.io]
    kinds: [Gateway]
    references:
      # The Secret is in the namespace of the gateway's pods.
      - {
          path: 'spec/servers/tls/{credentialName,credentialNames,caCertCredentialName}',
          to: Secret,
          optional: true,
        }
      - { path: spec/servers/hosts, form: address }
      - { path: spec/servers/hosts, to: Namespace, formats: ['{name}/*'] }
    selectors: [{ path: spec/selector, flat: true, anyNamespace: true, optional: true }]
  - groups: [networking.istio.io]
    kinds: [Sidecar]
    references:
      - { path: spec/egress/hosts, form: address }
      - { path: spec/egress/hosts, to: Namespace, formats: ['{name}/*'] }
      - { path: spec/outboundTrafficPolicy/egressProxy/host, form: host }
      - { path: spec/ingress/tls/credentialName, to: Secret }
  - groups: [networking.istio.io]
    kinds: [ServiceEntry, WorkloadEntry, WorkloadGroup]
    references:
      - { path: 'spec/{hosts,endpoints/address}', form: address }
      - { path: 'spec/{.,endpoints,template}/serviceAccount', to: ServiceAccount }
      - { path: spec/exportTo, to: Namespace }
  - groups: [networking.istio.io]
    kinds: [EnvoyFilter]
    references: [{ path: 'spec/configPatches/**/{service,cluster,cluster_name,uri,address}', form: address }]
    opaque: [spec/configPatches]
  - groups: [security.istio.io]
    references:
      - path: spec/rules/from/source/{principals,notPrincipals}
        to: ServiceAccount
        formats: ['*/ns/{namespace}/sa/{name}']
        optional: true
      - path: spec/rules/from/source/{serviceAccounts,notServiceAccounts}
        to: ServiceAccount
        formats: ['{name}', '{namespace}/{name}']
        optional: true
      - { path: 'spec/rules/from/source/{namespaces,notNamespaces}', to: Namespace }
      - {
          path: 'spec/{rules/to/operation/hosts,rules/to/operation/notHosts,jwtRules/jwksUri}',
          form: address,
        }
  - groups: [extensions.istio.io]
    kinds: [WasmPlugin]
    references: [{ path: spec/imagePullSecret, to: Secret }]
    opaque: [spec/pluginConfig]
