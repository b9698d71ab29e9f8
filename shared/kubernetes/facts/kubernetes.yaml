# Kubernetes itself. Its references are in ../src/references, and the scope of its kinds comes from the API server.
kindFacts:
  - groups: [policy, extensions]
    kinds: [PodSecurityPolicy]
    clusterScoped: true
  - groups: [snapshot.storage.k8s.io]
    kinds: [VolumeSnapshotClass, VolumeSnapshotContent]
    clusterScoped: true
  - groups: [groupsnapshot.storage.k8s.io]
    kinds: [VolumeGroupSnapshotClass, VolumeGroupSnapshotContent]
    clusterScoped: true
  - groups: [storage.k8s.io, networking.k8s.io]
    kinds: [CSIDriver, IPAddress]
    fixedNames: [{ reason: its name is the driver or the address that it describes }]
  - groups: [core]
    kinds: [ConfigMap]
    fixedNames:
      - { reason: kpt finds a package's context by this name, when: { metadata/name: [kptfile.kpt.dev] } }

  - inPods: true
    selectors:
      - path: spec/affinity/pod{Affinity,AntiAffinity}/{requiredDuringSchedulingIgnoredDuringExecution,preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm}/labelSelector
        namespacesKey: namespaces
        namespaceSelectorKey: namespaceSelector
        optional: true
      - path: spec/affinity/pod{Affinity,AntiAffinity}/{requiredDuringSchedulingIgnoredDuringExecution,preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm}/namespaceSelector
        selects: Namespace
      - { path: spec/topologySpreadConstraints/labelSelector }
      - { path: spec/volumes/ephemeral/volumeClaimTemplate/spec/selector, selects: PersistentVolume }

  - groups: [core]
    kinds: [Service]
    selectors: [{ path: spec/selector, flat: true }]
    references: [{ path: spec/externalName, form: address }]
  - groups: [core]
    kinds: [ConfigMap]
    references: [{ path: data/*, form: address }]
  - groups: [core]
    kinds: [Secret]
    references:
      - { path: stringData/*, form: address }
      - { path: data/*, form: base64Address }
  - groups: [core]
    kinds: [PersistentVolumeClaim]
    selectors: [{ path: spec/selector, selects: PersistentVolume }]
  - groups: [policy]
    kinds: [PodDisruptionBudget]
    selectors: [{ path: spec/selector }]
  - groups: [networking.k8s.io, extensions]
    kinds: [NetworkPolicy]
    selectors:
      - { path: spec/podSelector }
      - { path: 'spec/{ingress/from,egress/to}/podSelector', namespaceSelectorKey: namespaceSelector }
      - { path: 'spec/{ingress/from,egress/to}/namespaceSelector', selects: Namespace }
  - groups: [rbac.authorization.k8s.io]
    kinds: [ClusterRole]
    selectors:
      - path: aggregationRule/clusterRoleSelectors
        selects: ClusterRole.rbac.authorization.k8s.io
        optional: true
  - groups: [admissionregistration.k8s.io]
    selectors:
      - { path: '{webhooks,spec/matchConstraints,spec/matchResources}/namespaceSelector', selects: Namespace }
      - path: '{webhooks,spec/matchConstraints,spec/matchResources}/objectSelector'
        selects: '*'
        optional: true

  - groups: [apps]
    kinds: [StatefulSet]
    selectors: [{ path: spec/volumeClaimTemplates/spec/selector, selects: PersistentVolume }]
    makes:
      - kind: PersistentVolumeClaim
        names: ['{spec/volumeClaimTemplates/metadata/name}-{name}-{n}']
        adopts: true
      - kind: Pod
        names: ['{name}-{n}']
        labels: { statefulset.kubernetes.io/pod-name: '{name}-{n}', apps.kubernetes.io/pod-index: '{n}' }
  - groups: [batch]
    kinds: [Job]
    makes:
      - { kind: Pod, labels: { job-name: '{name}', batch.kubernetes.io/job-name: '{name}' } }
