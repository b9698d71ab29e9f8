kindFacts:
  - groups: [networking.k8s.io, extensions]
    kinds: [Ingress]
    references:
      - path: metadata/annotations/{ingress.kubernetes.io\/auth-secret,nginx.ingress.kubernetes.io\/{auth,auth-tls,proxy-ssl}-secret}
        to: Secret
        formats: &qualified ['{name}', '{namespace}/{name}']
      - path: metadata/annotations/nginx.ingress.kubernetes.io\/{auth-proxy-set-headers,custom-headers,fastcgi-params-configmap}
        to: ConfigMap
        formats: *qualified
      - { path: metadata/annotations/nginx.ingress.kubernetes.io\/default-backend, to: Service }
      - path: metadata/annotations/nginx.ingress.kubernetes.io\/{auth-url,mirror-target,upstream-vhost,proxy-ssl-name}
        form: address
