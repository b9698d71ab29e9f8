import { namespaceOf } from '@krm-fleet/kubernetes';
import { kustomization, resource, transform } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import fn from './function.ts';

// Each row is a target named `it` in the namespace `old`, a referrer's type, and the referrer's fields.
// In those, `<it>` and `<ns>` must follow the target; a plain `it` or `old` must not.
const SECRET = 'v1 Secret';
const SERVICE = 'v1 Service';
const ACCOUNT = 'v1 ServiceAccount';
const DEPLOYMENT = 'apps/v1 Deployment';
const RBAC = 'rbac.authorization.k8s.io/v1';
const GATEWAY = 'gateway.networking.k8s.io/v1';
const ADMISSION = 'admissionregistration.k8s.io/v1';
const inPod = (target, spec) => [
  [target, 'v1 Pod', `spec: ${spec}`],
  [target, 'v1 ReplicationController', `spec: {template: {spec: ${spec}}}`],
  [target, 'batch/v1 CronJob', `spec: {jobTemplate: {spec: {template: {spec: ${spec}}}}}`],
  [target, 'keda.sh/v1alpha1 ScaledJob', `spec: {jobTargetRef: {template: {spec: ${spec}}}}`],
];

// prettier-ignore
const ROWS = [
  ...inPod(SECRET, '{volumes: [{csi: {nodePublishSecretRef: {name: <it>}}}, {rbd: {secretRef: {name: <it>}}}, {azureFile: {secretName: <it>}}, {configMap: {name: it}}]}'),
  ...inPod('node.k8s.io/v1 RuntimeClass', '{runtimeClassName: <it>, priorityClassName: it}'),
  ...inPod('storage.k8s.io/v1 StorageClass', '{volumes: [{ephemeral: {volumeClaimTemplate: {spec: {storageClassName: <it>}}}}]}'),
  ...inPod('resource.k8s.io/v1 ResourceClaimTemplate', '{resourceClaims: [{name: it, resourceClaimTemplateName: <it>}]}'),
  ...inPod(SERVICE, '{subdomain: <it>, hostname: it}'),
  [SECRET, ACCOUNT, 'secrets: [{name: <it>}, {name: it, namespace: far}]'],
  [ACCOUNT, SECRET, 'metadata: {annotations: {kubernetes.io/service-account.name: <it>}}'],
  [SECRET, 'v1 PersistentVolume', 'spec: {csi: {nodeStageSecretRef: {name: <it>, namespace: <ns>}, nodeExpandSecretRef: {name: it, namespace: far}}}'],
  [SECRET, 'storage.k8s.io/v1 StorageClass', 'parameters: {csi.storage.k8s.io/provisioner-secret-name: <it>, csi.storage.k8s.io/provisioner-secret-namespace: <ns>, userSecretName: <it>}'],
  ['v1 PersistentVolumeClaim', 'v1 PersistentVolumeClaim', 'spec: {dataSource: {kind: PersistentVolumeClaim, name: <it>}, dataSourceRef: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: it}}'],
  [SERVICE, 'discovery.k8s.io/v1 EndpointSlice', 'metadata: {labels: {kubernetes.io/service-name: <it>, app: it}}'],
  [DEPLOYMENT, 'autoscaling/v2 HorizontalPodAutoscaler', 'spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: <it>}}'],
  [DEPLOYMENT, 'autoscaling/v2 HorizontalPodAutoscaler', 'spec: {scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: it}}'],
  [DEPLOYMENT, 'autoscaling/v2 HorizontalPodAutoscaler', 'spec: {scaleTargetRef: {apiVersion: zoo/v1, kind: Deployment, name: it}}'],
  ['zoo/v1 Pool', 'autoscaling.k8s.io/v1 VerticalPodAutoscaler', 'spec: {targetRef: {apiVersion: zoo/v1, kind: Pool, name: <it>}}'],
  [DEPLOYMENT, `${RBAC} Role`, 'rules: [{apiGroups: [apps], resources: [deployments/scale], resourceNames: [<it>]}, {apiGroups: ["*"], resources: ["*"], resourceNames: [<it>]}, {apiGroups: [zoo], resources: [deployments], resourceNames: [it]}]'],
  [`${RBAC} Role`, `${RBAC} RoleBinding`, 'roleRef: {kind: ClusterRole, name: it}'],
  [ACCOUNT, `${RBAC} ClusterRoleBinding`, 'subjects: [{kind: User, name: "system:serviceaccount:<ns>:<it>"}, {kind: User, name: "system:serviceaccount:far:it"}]'],
  [ACCOUNT, 'flowcontrol.apiserver.k8s.io/v1 FlowSchema', 'spec: {rules: [{subjects: [{serviceAccount: {name: <it>, namespace: <ns>}}]}]}'],
  ['v1 ConfigMap', `${ADMISSION} ValidatingAdmissionPolicyBinding`, 'spec: {policyName: <policy>, paramRef: {name: <it>, namespace: <ns>}}'],
  [SERVICE, 'networking.k8s.io/v1 NetworkPolicy', 'spec: {ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: <ns>}}}, {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: far}}}]}]}'],
  [SECRET, 'networking.k8s.io/v1 Ingress', 'metadata: {annotations: {nginx.ingress.kubernetes.io/auth-secret: <it>, nginx.ingress.kubernetes.io/auth-tls-secret: <ns>/<it>, nginx.ingress.kubernetes.io/proxy-ssl-secret: far/it}}'],
  ['serving.knative.dev/v1 Service', `${GATEWAY} HTTPRoute`, 'spec: {rules: [{backendRefs: [{group: other.dev, kind: Service, name: it}, {group: serving.knative.dev, kind: Service, name: <it>}]}]}'],
  [SERVICE, `${GATEWAY} GRPCRoute`, 'spec: {parentRefs: [{name: it}, {group: "", kind: Service, name: <it>}], rules: [{filters: [{requestMirror: {backendRef: {name: <it>, namespace: <ns>}}}]}]}'],
  [SECRET, `${GATEWAY} Gateway`, 'spec: {gatewayClassName: it, listeners: [{tls: {certificateRefs: [{name: <it>}, {name: it, namespace: far}]}}]}'],
  [`${GATEWAY} HTTPRoute`, `${GATEWAY} ReferenceGrant`, 'spec: {from: [{kind: HTTPRoute, namespace: <ns>}, {kind: Gateway, namespace: old}]}'],
  ['cert-manager.io/v1 Issuer', 'cert-manager.io/v1 Certificate', 'spec: {issuerRef: {name: <it>}, secretName: it}'],
  ['cert-manager.io/v1 Issuer', 'cert-manager.io/v1 Certificate', 'spec: {issuerRef: {kind: ClusterIssuer, name: it}}'],
  [SECRET, 'cert-manager.io/v1 ClusterIssuer', 'spec: {acme: {privateKeySecretRef: {name: <it>}, solvers: [{dns01: {cloudflare: {apiTokenSecretRef: {name: <it>}}}}]}}'],
  ['argoproj.io/v1alpha1 AnalysisTemplate', 'argoproj.io/v1alpha1 Rollout', 'spec: {strategy: {canary: {steps: [{analysis: {templates: [{templateName: <it>}, {templateName: it, clusterScope: true}]}}]}}}'],
  ['keda.sh/v1alpha1 TriggerAuthentication', 'keda.sh/v1alpha1 ScaledObject', 'spec: {triggers: [{authenticationRef: {name: <it>}}, {authenticationRef: {name: it, kind: ClusterTriggerAuthentication}}]}'],
  [SECRET, 'keda.sh/v1alpha1 TriggerAuthentication', 'spec: {secretTargetRef: [{parameter: p, name: <it>, key: k}], env: [{name: it}]}'],
  [SECRET, 'monitoring.coreos.com/v1 ServiceMonitor', 'spec: {namespaceSelector: {matchNames: [<ns>, far]}, endpoints: [{basicAuth: {password: {name: <it>, key: k}}, tlsConfig: {ca: {configMap: {name: it, key: k}}}}]}'],
  [SERVICE, 'monitoring.coreos.com/v1 Prometheus', 'spec: {secrets: [it], alerting: {alertmanagers: [{name: <it>, namespace: <ns>}]}}'],
];

const policy = resource(`${ADMISSION} ValidatingAdmissionPolicy policy`, {
  spec: { paramKind: { apiVersion: 'v1', kind: 'ConfigMap' } },
});

test.each(ROWS)('a %s, from a %s with %s', async (target, referrer, fields) => {
  const fill = (prefix, namespace) =>
    parseValues(fields.replaceAll('<ns>', namespace).replace(/<(\w+)>/g, `${prefix}$1`))[0];
  const input = [resource(`${referrer} old/referrer`, fill('', 'old')), resource(`${target} old/it`), policy];
  const [result] = await transform(fn, kustomization({ namespace: 'new', namePrefix: 'eu-' }), input);
  expect(result).toEqual(resource(`${referrer} ${namespaceOf(result)}/eu-referrer`, fill('eu-', 'new')));
});

test('a rule that names both a renamed and an excluded resource keeps access to both', async () => {
  const role = resource(`${RBAC} ClusterRole reader`, {
    rules: [{ apiGroups: [''], resources: ['secrets'], resourceNames: ['it'] }],
  });
  const config = kustomization({ namePrefix: 'eu-', exclude: [{ namespace: 'far' }] });
  const [{ rules }] = await transform(fn, config, [
    role,
    resource(`${SECRET} old/it`),
    resource(`${SECRET} far/it`),
  ]);
  expect(rules[0].resourceNames).toEqual(['eu-it', 'it']);
});
