kindFacts:
  - groups: [monitoring.coreos.com]
    references: [{ path: spec, form: keySelectors }]
  - groups: [monitoring.coreos.com]
    kinds: [ServiceMonitor, PodMonitor, Probe]
    references:
      - { path: 'spec/{.,targets/ingress}/namespaceSelector/matchNames', to: Namespace }
  - groups: [monitoring.coreos.com]
    kinds: [ServiceMonitor]
    selectors: [{ path: spec/selector, selects: Service, namespacesKey: namespaceSelector }]
    references: [{ path: spec/endpoints/tlsConfig/serverName, form: host }]
  - groups: [monitoring.coreos.com]
    kinds: [PodMonitor]
    selectors: [{ path: spec/selector, namespacesKey: namespaceSelector }]
    references: [{ path: spec/podMetricsEndpoints/tlsConfig/serverName, form: host }]
  - groups: [monitoring.coreos.com]
    kinds: [Probe]
    selectors:
      - path: spec/targets/ingress/selector
        selects: Ingress.networking.k8s.io
        namespacesKey: namespaceSelector
    references: [{ path: 'spec/{prober/url,targets/staticConfig/static}', form: address }]
  - groups: [monitoring.coreos.com]
    kinds: [ScrapeConfig]
    references: [{ path: spec/staticConfigs/targets, form: address }]
  - groups: [monitoring.coreos.com]
    kinds: [AlertmanagerConfig]
    references: [{ path: spec/receivers/webhookConfigs/url, form: address }]

  - groups: [monitoring.coreos.com]
    kinds: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
    # A pod's containers, volumes and account are directly under `spec`.
    podTemplates: [.]
    images: [{ path: 'spec/{.,thanos}/image' }]
    references:
      - { path: 'spec/{secrets,configSecret}', to: Secret }
      - { path: spec/configMaps, to: ConfigMap }
      - { path: spec/serviceName, to: Service }
      - { path: spec/alerting/alertmanagers, to: Service, namespaceKey: namespace }
      - { path: spec/alertmanagerConfiguration, to: AlertmanagerConfig.monitoring.coreos.com }
      - { path: spec/storage/volumeClaimTemplate/spec, form: claimSpec }
      - path: spec/{remoteWrite/url,remoteRead/url,queryEndpoints,alertmanagersUrl,additionalPeers}
        form: address
    selectors:
      - { path: spec/*NamespaceSelector, selects: Namespace }
      - { path: spec/storage/volumeClaimTemplate/spec/selector, selects: PersistentVolume }
      - path: spec/serviceMonitorSelector
        selects: ServiceMonitor.monitoring.coreos.com
        namespaceSelectorKey: serviceMonitorNamespaceSelector
        optional: true
      - path: spec/podMonitorSelector
        selects: PodMonitor.monitoring.coreos.com
        namespaceSelectorKey: podMonitorNamespaceSelector
        optional: true
      - path: spec/probeSelector
        selects: Probe.monitoring.coreos.com
        namespaceSelectorKey: probeNamespaceSelector
        optional: true
      - path: spec/ruleSelector
        selects: PrometheusRule.monitoring.coreos.com
        namespaceSelectorKey: ruleNamespaceSelector
        optional: true
      - path: spec/scrapeConfigSelector
        selects: ScrapeConfig.monitoring.coreos.com
        namespaceSelectorKey: scrapeConfigNamespaceSelector
        optional: true
      - path: spec/alertmanagerConfigSelector
        selects: AlertmanagerConfig.monitoring.coreos.com
        namespaceSelectorKey: alertmanagerConfigNamespaceSelector
        optional: true
  - groups: [monitoring.coreos.com]
    kinds: [Prometheus]
    makes:
      - kind: Pod
        names: ['prometheus-{name}-{n}']
        metadata: spec/podMetadata
        labels:
          prometheus: '{name}'
          app.kubernetes.io/instance: '{name}'
          app.kubernetes.io/managed-by: prometheus-operator
          app.kubernetes.io/name: prometheus
          operator.prometheus.io/name: '{name}'
          operator.prometheus.io/shard: '{n}'
          statefulset.kubernetes.io/pod-name: prometheus-{name}-{n}
      - { kind: StatefulSet.apps, names: ['prometheus-{name}'] }
      - {
          kind: Service,
          names: [prometheus-operated],
          ports: [9090, 10901],
          unless: { spec/serviceName: ['*'] },
        }
      - kind: PersistentVolumeClaim
        names:
          [
            'prometheus-{name}-db-prometheus-{name}-{n}',
            '{spec/storage/volumeClaimTemplate/metadata/name}-prometheus-{name}-{n}',
          ]
        adopts: true
  - groups: [monitoring.coreos.com]
    kinds: [PrometheusAgent]
    makes:
      - kind: Pod
        metadata: spec/podMetadata
        labels:
          app.kubernetes.io/instance: '{name}'
          app.kubernetes.io/managed-by: prometheus-operator
          app.kubernetes.io/name: prometheus-agent
          operator.prometheus.io/name: '{name}'
  - groups: [monitoring.coreos.com]
    kinds: [Alertmanager]
    makes:
      - kind: Pod
        names: ['alertmanager-{name}-{n}']
        metadata: spec/podMetadata
        labels:
          alertmanager: '{name}'
          app.kubernetes.io/instance: '{name}'
          app.kubernetes.io/managed-by: prometheus-operator
          app.kubernetes.io/name: alertmanager
          statefulset.kubernetes.io/pod-name: alertmanager-{name}-{n}
      - { kind: StatefulSet.apps, names: ['alertmanager-{name}'] }
      - {
          kind: Service,
          names: [alertmanager-operated],
          ports: [9093, 9094],
          unless: { spec/serviceName: ['*'] },
        }
      - { kind: Secret, names: ['alertmanager-{name}'], adopts: true, unless: { spec/configSecret: ['*'] } }
  - groups: [monitoring.coreos.com]
    kinds: [ThanosRuler]
    makes:
      - kind: Pod
        metadata: spec/podMetadata
        labels:
          thanos-ruler: '{name}'
          app.kubernetes.io/instance: '{name}'
          app.kubernetes.io/managed-by: prometheus-operator
          app.kubernetes.io/name: thanos-ruler
