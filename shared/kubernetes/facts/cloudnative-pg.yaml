kindFacts:
  - groups: [postgresql.cnpg.io]
    kinds: [ClusterImageCatalog]
    clusterScoped: true
  - groups: [postgresql.cnpg.io]
    kinds: [ImageCatalog, ClusterImageCatalog]
    images: [{ path: 'spec/{images/image,componentImages/image,images/extensions/image/reference}' }]
  - groups: [postgresql.cnpg.io]
    references:
      - { path: spec/cluster, to: Cluster.postgresql.cnpg.io }
      - { path: 'spec/{passwordSecret,pgbouncer/*Secret}', to: Secret }
      - { path: spec/serviceAccountName, to: ServiceAccount }
  - groups: [postgresql.cnpg.io]
    kinds: [Cluster]
    images: [{ path: 'spec/{imageName,postgresql/extensions/image/reference}' }]
    references:
      - { path: spec/imageCatalogRef }
      - path: spec/{superuserSecret,imagePullSecrets,bootstrap/*/secret,managed/roles/passwordSecret,certificates/*Secret,envFrom/secretRef}
        to: Secret
      - { path: 'spec/{envFrom/configMapRef,projectedVolumeTemplate/sources/configMap}', to: ConfigMap }
      - { path: spec/projectedVolumeTemplate/sources/secret, to: Secret }
      - { path: spec, form: keySelectors }
      - { path: spec/bootstrap/recovery/backup, to: Backup.postgresql.cnpg.io }
      - {
          path: 'spec/{plugins,externalClusters/plugin}/parameters/barmanObjectName',
          to: ObjectStore.barmancloud.cnpg.io,
        }
      - {
          path: 'spec/{storage,walStorage,tablespaces/storage}/storageClass',
          to: StorageClass.storage.k8s.io,
        }
      - { path: 'spec/{storage,walStorage,tablespaces/storage}/pvcTemplate', form: claimSpec }
      - {
          path: 'spec/backup/volumeSnapshot/{className,walClassName}',
          to: VolumeSnapshotClass.snapshot.storage.k8s.io,
        }
      - { path: spec/priorityClassName, to: PriorityClass.scheduling.k8s.io }
      - {
          path: 'spec/{externalClusters/connectionParameters/host,certificates/serverAltDNSNames}',
          form: host,
        }
      - { path: 'spec/{**/endpointURL,env/value}', form: address }
    selectors:
      - { path: spec/topologySpreadConstraints/labelSelector }
      - { path: spec/affinity/additionalPod*/**/labelSelector, optional: true }
    makes:
      - { kind: Service, names: ['{name}-rw', '{name}-ro', '{name}-r'], ports: [5432] }
      - {
          kind: Service,
          names: ['{spec/managed/services/additional/serviceTemplate/metadata/name}'],
          ports: [5432],
        }
      - {
          kind: Secret,
          names: ['{name}-app', '{name}-superuser', '{name}-ca', '{name}-server', '{name}-replication'],
        }
      - { kind: ServiceAccount, names: ['{name}'], unless: { spec/serviceAccountName: ['*'] } }
      - kind: Pod
        names: ['{name}-{n}']
        metadata: spec/inheritedMetadata
        labels:
          cnpg.io/cluster: '{name}'
          cnpg.io/instanceName: '{name}-{n}'
          cnpg.io/instanceRole: '*'
          cnpg.io/podRole: instance
          role: '*'
          app.kubernetes.io/instance: '{name}'
          app.kubernetes.io/managed-by: cloudnative-pg
          app.kubernetes.io/name: postgresql
  - groups: [postgresql.cnpg.io]
    kinds: [Pooler]
    podTemplates: [spec/template]
    makes:
      - { kind: Service, names: ['{name}'], ports: [5432] }
      - {
          kind: Pod,
          metadata: spec/template/metadata,
          labels: { cnpg.io/poolerName: '{name}', cnpg.io/podRole: pooler },
        }
  - groups: [barmancloud.cnpg.io]
    references:
      - { path: spec, form: keySelectors }
      - { path: spec/configuration/endpointURL, form: address }
