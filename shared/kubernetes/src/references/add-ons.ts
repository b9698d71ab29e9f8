import { isText } from '../resource.ts';
import { CLAIM_SPEC, configMap, priorityClass, secret, service, serviceAccount } from './pod-spec.ts';
import {
  anywhere,
  emitNames,
  nameOf,
  namespaceName,
  objectOf,
  qualifiedName,
  typed,
  typedAcrossNamespaces,
} from './readers.ts';
import {
  CONFIG_MAP,
  NAMESPACE,
  SECRET,
  SERVICE,
  annotation,
  rules,
  under,
  type Paths,
  type Reader,
  type ReferenceRule,
} from './reference.ts';
import { namespaceSelector } from './special-readers.ts';

const GATEWAY = 'gateway.networking.k8s.io';
const CERT_MANAGER = 'cert-manager.io';
const ARGO = 'argoproj.io';
const KEDA = 'keda.sh';
const PROMETHEUS = 'monitoring.coreos.com';

const ingress = nameOf({ group: 'networking.k8s.io', kind: 'Ingress' });
const gatewayParent = typedAcrossNamespaces({ group: GATEWAY, kind: 'Gateway' });

function gatewayApi(): ReferenceRule[] {
  const backend = typedAcrossNamespaces(SERVICE);
  const certificate = typedAcrossNamespaces(SECRET);
  const listeners: Paths = {
    'spec/listeners': {
      'tls/certificateRefs': certificate,
      'tls/frontendValidation/caCertificateRefs': typedAcrossNamespaces(CONFIG_MAP),
      'allowedRoutes/namespaces/selector': namespaceSelector,
    },
  };
  const grantee: Reader = (from, key, finder) => {
    emitNames(
      from,
      key,
      NAMESPACE,
      { optional: true, occupant: isText(from.kind) ? from.kind : undefined },
      finder,
    );
  };
  return [
    ...rules(GATEWAY, ['HTTPRoute', 'GRPCRoute', 'TCPRoute', 'TLSRoute', 'UDPRoute'], {
      'spec/parentRefs': gatewayParent,
      'spec/rules/backendRefs': backend,
      ...under(['spec/rules/filters', 'spec/rules/backendRefs/filters'], {
        'requestMirror/backendRef': backend,
        'externalAuth/backendRef': backend,
        extensionRef: typed(),
      }),
    }),
    ...rules(GATEWAY, 'Gateway', {
      ...listeners,
      'spec/gatewayClassName': nameOf({ group: GATEWAY, kind: 'GatewayClass' }),
      'spec/infrastructure/parametersRef': typed(),
      ...under(['spec/tls/backend', 'spec/backendTLS'], { clientCertificateRef: certificate }),
      ...under(['spec/tls/frontend/default', 'spec/tls/frontend/perPort/tls'], {
        'validation/caCertificateRefs': typedAcrossNamespaces(CONFIG_MAP),
      }),
    }),
    ...rules(GATEWAY, 'ListenerSet', { ...listeners, 'spec/parentRef': gatewayParent }),
    ...rules('gateway.networking.x-k8s.io', 'XListenerSet', {
      ...listeners,
      'spec/parentRef': gatewayParent,
    }),
    ...rules('gateway.networking.x-k8s.io', 'XBackendTrafficPolicy', { 'spec/targetRefs': typed() }),
    ...rules(GATEWAY, 'GatewayClass', { 'spec/parametersRef': typedAcrossNamespaces() }),
    ...rules(GATEWAY, 'ReferenceGrant', { 'spec/to': typed(), 'spec/from/namespace': grantee }),
    ...rules(GATEWAY, 'BackendTLSPolicy', {
      'spec/targetRefs': typed(),
      'spec/validation/caCertificateRefs': typed(),
    }),
  ];
}

function certManager(): ReferenceRule[] {
  const issuer: Reader = (annotations, key, finder) => {
    const [group, kind] = [
      annotations['cert-manager.io/issuer-group'],
      annotations['cert-manager.io/issuer-kind'],
    ];
    emitNames(
      annotations,
      key,
      { group: isText(group) ? group : CERT_MANAGER, kind: isText(kind) ? kind : 'Issuer' },
      {},
      finder,
    );
  };
  const secretRefs = anywhere((key) => (/(?:[sS]ecretRef|credentialsRef)$/.test(key) ? SECRET : undefined));
  return [
    ...rules('', '', {
      [annotation('cert-manager.io/inject-ca-from')]: qualifiedName({
        group: CERT_MANAGER,
        kind: 'Certificate',
      }),
      [annotation('cert-manager.io/inject-ca-from-secret')]: qualifiedName(SECRET),
      [annotation('cert-manager.io/issuer')]: issuer,
      [annotation('cert-manager.io/cluster-issuer')]: nameOf({ group: CERT_MANAGER, kind: 'ClusterIssuer' }),
    }),
    ...rules(CERT_MANAGER, ['Certificate', 'CertificateRequest'], {
      'spec/issuerRef': typed({ group: CERT_MANAGER, kind: 'Issuer' }),
      // cert-manager makes this Secret, so it is seldom in the input.
      'spec/secretName': nameOf(SECRET, { optional: true }),
      'spec/keystores': secretRefs,
    }),
    ...rules(CERT_MANAGER, ['Issuer', 'ClusterIssuer'], {
      spec: secretRefs,
      'spec/ca/secretName': secret,
      'spec/vault/auth/clientCertificate/secretName': secret,
      ...under(['spec/vault/auth/kubernetes', 'spec/acme/solvers/dns01/route53/auth/kubernetes'], {
        'serviceAccountRef/name': serviceAccount,
      }),
      'spec/acme/solvers/http01': {
        'ingress/name': ingress,
        'ingress/ingressClassName': nameOf({ group: 'networking.k8s.io', kind: 'IngressClass' }),
        'gatewayHTTPRoute/parentRefs': gatewayParent,
        ...under(['ingress/podTemplate/spec', 'gatewayHTTPRoute/podTemplate/spec'], {
          serviceAccountName: serviceAccount,
          priorityClassName: priorityClass,
          'imagePullSecrets/name': secret,
        }),
      },
    }),
  ];
}

function argoRollouts(): ReferenceRule[] {
  const template: Reader = (holder, key, finder) => {
    const kind = holder.clusterScope === true ? 'ClusterAnalysisTemplate' : 'AnalysisTemplate';
    emitNames(holder, key, { group: ARGO, kind }, {}, finder);
  };
  const istio = (kind: string): Reader => nameOf({ group: 'networking.istio.io', kind });
  return [
    ...rules(ARGO, 'Rollout', {
      'spec/workloadRef': typed({ kind: 'Deployment' }),
      'spec/strategy/blueGreen': {
        activeService: service,
        previewService: service,
        ...under(['prePromotionAnalysis', 'postPromotionAnalysis'], { 'templates/templateName': template }),
      },
      'spec/strategy/canary': {
        stableService: service,
        canaryService: service,
        'pingPong/pingService': service,
        'pingPong/pongService': service,
        ...under(['analysis/templates', 'steps/analysis/templates', 'steps/experiment/analyses'], {
          templateName: template,
        }),
        trafficRouting: {
          'nginx/stableIngress': ingress,
          'nginx/stableIngresses': ingress,
          'alb/ingress': ingress,
          'alb/ingresses': ingress,
          'alb/rootService': service,
          'smi/rootService': service,
          'istio/virtualService/name': istio('VirtualService'),
          'istio/virtualServices/name': istio('VirtualService'),
          'istio/destinationRule/name': istio('DestinationRule'),
          'traefik/weightedTraefikServiceName': nameOf({ kind: 'TraefikService' }),
          'ambassador/mappings': nameOf({ group: 'getambassador.io', kind: 'Mapping' }),
          'plugins/argoproj-labs\\/gatewayAPI/httpRoute': nameOf(
            { group: GATEWAY, kind: 'HTTPRoute' },
            { namespaceKey: 'namespace' },
          ),
        },
      },
    }),
    ...rules(ARGO, 'Experiment', { 'spec/analyses/templateName': template }),
    ...rules(ARGO, ['AnalysisTemplate', 'ClusterAnalysisTemplate', 'AnalysisRun'], {
      'spec/args/valueFrom/secretKeyRef/name': secret,
      'spec/templates/templateName': template,
    }),
  ];
}

function autoscalers(): ReferenceRule[] {
  const authentication = typed({ group: KEDA, kind: 'TriggerAuthentication' });
  return [
    ...rules('autoscaling.k8s.io', 'VerticalPodAutoscaler', { 'spec/targetRef': typed() }),
    ...rules(KEDA, 'ScaledObject', {
      'spec/scaleTargetRef': typed({ kind: 'Deployment' }),
      'spec/advanced/horizontalPodAutoscalerConfig/name': nameOf(
        { group: 'autoscaling', kind: 'HorizontalPodAutoscaler' },
        { optional: true },
      ),
    }),
    ...rules(KEDA, ['ScaledObject', 'ScaledJob'], { 'spec/triggers/authenticationRef': authentication }),
    ...rules(KEDA, ['TriggerAuthentication', 'ClusterTriggerAuthentication'], {
      spec: anywhere((key) => (key === 'secretKeyRef' || key === 'secretTargetRef' ? SECRET : undefined)),
      'spec/configMapTargetRef/name': configMap,
      'spec/boundServiceAccountToken/serviceAccountName': serviceAccount,
    }),
  ];
}

function prometheusOperator(): ReferenceRule[] {
  // Throughout these kinds, `{name, key}` selects from a Secret unless its field says ConfigMap.
  const keySelectors = anywhere((key, object) => {
    const isSelector =
      isText(object.key) && Object.keys(object).every((field) => ['name', 'key', 'optional'].includes(field));
    return isSelector ? (key.startsWith('configMap') ? CONFIG_MAP : SECRET) : undefined;
  });
  return [
    ...rules(PROMETHEUS, '', { spec: keySelectors }),
    ...rules(PROMETHEUS, ['ServiceMonitor', 'PodMonitor'], {
      'spec/namespaceSelector/matchNames': namespaceName,
    }),
    ...rules(PROMETHEUS, 'Probe', { 'spec/targets/ingress/namespaceSelector/matchNames': namespaceName }),
    ...rules(PROMETHEUS, ['Prometheus', 'PrometheusAgent', 'Alertmanager', 'ThanosRuler'], {
      'spec/secrets': secret,
      'spec/configMaps': configMap,
      'spec/configSecret': secret,
      'spec/serviceName': service,
      'spec/alerting/alertmanagers': objectOf(SERVICE),
      'spec/alertmanagerConfiguration/name': nameOf({ group: PROMETHEUS, kind: 'AlertmanagerConfig' }),
      'spec/storage/volumeClaimTemplate/spec': CLAIM_SPEC,
      ...Object.fromEntries(
        ['serviceMonitor', 'podMonitor', 'probe', 'rule', 'scrapeConfig', 'alertmanagerConfig'].map(
          (type) => [`spec/${type}NamespaceSelector`, namespaceSelector],
        ),
      ),
    }),
  ];
}

function ingressNginx(): ReferenceRule[] {
  const nginx = (key: string): string => annotation(`nginx.ingress.kubernetes.io/${key}`);
  return rules('', 'Ingress', {
    [annotation('ingress.kubernetes.io/auth-secret')]: qualifiedName(SECRET),
    [nginx('auth-secret')]: qualifiedName(SECRET),
    [nginx('auth-tls-secret')]: qualifiedName(SECRET),
    [nginx('proxy-ssl-secret')]: qualifiedName(SECRET),
    [nginx('auth-proxy-set-headers')]: qualifiedName(CONFIG_MAP),
    [nginx('custom-headers')]: qualifiedName(CONFIG_MAP),
    [nginx('fastcgi-params-configmap')]: qualifiedName(CONFIG_MAP),
    [nginx('default-backend')]: service,
  });
}

export const addOnRules = (): ReferenceRule[] =>
  [gatewayApi, certManager, argoRollouts, autoscalers, prometheusOperator, ingressNginx].flatMap((table) =>
    table(),
  );
