kindFacts:
  - references:
      - path: metadata/annotations/cert-manager.io\/inject-ca-from
        to: Certificate.cert-manager.io
        formats: &qualified ['{name}', '{namespace}/{name}']
      # A webhook often makes this Secret itself, beside its Service.
      - path: metadata/annotations/cert-manager.io\/inject-ca-from-secret
        to: Secret
        formats: *qualified
        movesWith: Service
        optional: true
      - path: metadata/annotations/cert-manager.io\/issuer
        to: Issuer.cert-manager.io
        kindKey: cert-manager.io/issuer-kind
        groupKey: cert-manager.io/issuer-group
      - { path: metadata/annotations/cert-manager.io\/cluster-issuer, to: ClusterIssuer.cert-manager.io }
  - groups: [networking.k8s.io]
    kinds: [Ingress]
    makes:
      - kind: Secret
        names: ['{spec/tls/secretName}']
        when: { metadata/annotations/cert-manager.io\/issuer: ['*'] }
      - kind: Secret
        names: ['{spec/tls/secretName}']
        when: { metadata/annotations/cert-manager.io\/cluster-issuer: ['*'] }

  - groups: [cert-manager.io, trust.cert-manager.io, policy.cert-manager.io]
    kinds: [ClusterIssuer, Bundle, ClusterBundle, CertificateRequestPolicy]
    clusterScoped: true
  - groups: [cert-manager.io]
    kinds: [Certificate, CertificateRequest]
    references:
      - { path: spec/issuerRef, to: Issuer.cert-manager.io }
      - { path: spec/secretName, to: Secret, optional: true }
      - { path: spec/keystores/*/passwordSecretRef, to: Secret }
      - { path: spec/dnsNames, form: host }
      - { path: spec/commonName, form: address }
    makes: [{ kind: Secret, names: ['{spec/secretName}'], metadata: spec/secretTemplate }]
  - groups: [cert-manager.io]
    kinds: [Issuer, ClusterIssuer]
    references:
      - { path: 'spec/**/{secretRef,*SecretRef,credentialsRef}', to: Secret }
      - { path: 'spec/{ca,vault/auth/clientCertificate}/secretName', to: Secret }
      - { path: spec/**/kubernetes/serviceAccountRef, to: ServiceAccount }
      - { path: spec/vault/server, form: address }
      - { path: spec/acme/solvers/http01/ingress/name, to: Ingress.networking.k8s.io }
      - { path: spec/acme/solvers/http01/ingress/ingressClassName, to: IngressClass.networking.k8s.io }
      - path: spec/acme/solvers/http01/gatewayHTTPRoute/parentRefs
        to: Gateway.gateway.networking.k8s.io
        namespaceKey: namespace
      - { path: spec/acme/solvers/http01/*/podTemplate/spec, form: podSpec }
    makes: [{ kind: Secret, names: ['{spec/acme/privateKeySecretRef/name}'] }]
  - groups: [trust.cert-manager.io]
    kinds: [Bundle]
    references:
      - { path: spec/sources/secret, to: Secret }
      - { path: spec/sources/configMap, to: ConfigMap }
    selectors: [{ path: spec/target/namespaceSelector, selects: Namespace }]
    makes:
      - { kind: ConfigMap, names: ['{name}'], when: { spec/target/configMap: ['*'] } }
      - { kind: Secret, names: ['{name}'], when: { spec/target/secret: ['*'] } }
