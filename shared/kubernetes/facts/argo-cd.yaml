kindFacts:
  # Argo CD finds its settings by these names.
  - groups: [core]
    kinds: [ConfigMap, Secret]
    fixedNames:
      - reason: Argo CD finds it by this name
        when:
          metadata/name:
            - argocd-cm
            - argocd-gpg-keys-cm
            - argocd-notifications-cm
            - argocd-notifications-secret
            - argocd-rbac-cm
            - argocd-secret
            - argocd-ssh-known-hosts-cm
            - argocd-tls-certs-cm
  - groups: [argoproj.io]
    kinds: [Application, ApplicationSet]
    references:
      # An Application outside Argo CD's namespace still means the projects there.
      - {
          path: 'spec/{.,template/spec}/project',
          to: AppProject.argoproj.io,
          anyNamespace: true,
          optional: true,
        }
      - path: spec/{.,template/spec}/destination/namespace
        to: Namespace
        movesWith: Namespace
        when: { server: ['https://kubernetes.default.svc', ''], name: [in-cluster, ''] }
      - { path: spec/generators/**/configMapRef, to: ConfigMap }
      - { path: spec/generators/**/caRef/configMapName, to: ConfigMap }
      - { path: 'spec/generators/**/{*Ref/secretName,appSecretName}', to: Secret }
    selectors:
      - { path: spec/generators/**/clusters/selector, selects: Secret, optional: true }
    helmValues: ['spec/{.,template/spec}/{source,sources}/helm/valuesObject']
    # The rest names what the application deploys.
    opaque: [spec, operation]
  - groups: [argoproj.io]
    kinds: [AppProject]
    references:
      - path: spec/destinations/namespace
        to: Namespace
        movesWith: Namespace
        when: { server: ['https://kubernetes.default.svc', ''], name: [in-cluster, ''] }
      - { path: spec/sourceNamespaces, to: Namespace }
      - { path: spec/syncWindows/applications, to: Application.argoproj.io, optional: true }
      # Argo CD rejects a role's policy that names another project.
      - {
          path: spec/roles/policies,
          to: AppProject.argoproj.io,
          formats: ['*proj:{name}:*', '*,{name}/*', '*, {name}/*'],
          optional: true,
        }
    opaque: [spec]
