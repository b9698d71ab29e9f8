import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { API_SERVER_PROGRAMS, describeWith, useApiServer } from '@krm-fleet/testing';
import { parseValues, toJson } from '@krm-fleet/yaml';
import { immutableChanges } from './immutable.ts';

const POD = 'containers: [{name: a, image: a}]';
const APP = `selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a, b: b}}, spec: {${POD}}}`;
const JOB = `template: {spec: {restartPolicy: Never, ${POD}}}`;
const CLAIM = 'accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}';
const SELECTOR = 'spec.selector.matchLabels.b=b';
const IMAGE = 'spec.template.spec.containers.0.image=b';
const CRD = `spec: {group: example.com, scope: Cluster, names: {kind: Disk, plural: disks}, versions: [{name: v1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: string},
    zone: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}}}}}}}]}`;

// A resource, and edits that are each tried on it. The server says which of them it refuses.
// prettier-ignore
const CASES = [
  ['apiextensions.k8s.io/v1 CustomResourceDefinition', CRD, ['spec.scope=Namespaced', 'spec.names.kind=Drive', 'spec.names.shortNames=[d]']],
  ['v1 ConfigMap', 'data: {a: a}', ['data.a=b', 'immutable=true']],
  ['v1 ConfigMap', 'immutable: true, data: {a: a}', ['data.a=b', 'binaryData.b=Yg==', 'immutable=false', 'metadata.labels.a=a']],
  ['v1 Secret', 'data: {a: YQ==}', ['type=a/b', 'type=Opaque', 'data.a=Yg==']],
  ['v1 Secret', 'immutable: true, stringData: {a: a}', ['stringData.a=b', 'data.b=Yg==']],
  ['v1 Service', 'spec: {clusterIP: 10.96.0.9, ports: [{port: 80}]}', ['spec.clusterIP=10.96.0.8', 'spec.clusterIP=null', 'spec.type=NodePort', 'spec.selector.a=b']],
  ['v1 Service', 'spec: {ports: [{port: 80}]}', ['spec.clusterIP=None']],
  ['v1 Service', 'spec: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30001, ports: [{port: 80}]}', ['spec.loadBalancerClass=a/b', 'spec.healthCheckNodePort=30002']],
  ['v1 Pod', `spec: {${POD}}`, ['spec.containers.0.image=b', 'spec.containers.0.args=[a]', 'spec.activeDeadlineSeconds=5', 'spec.hostname=a']],
  ['v1 PersistentVolumeClaim', `spec: {${CLAIM}}`, ['spec.accessModes=[ReadWriteMany]', 'spec.volumeName=a', 'spec.storageClassName=a', 'spec.volumeMode=Block', 'spec.volumeMode=Filesystem']],
  ['v1 PersistentVolumeClaim', `spec: {${CLAIM}, storageClassName: a, volumeName: a}`, ['spec.volumeName=b', 'spec.storageClassName=b', 'spec.resources.requests.storage=500Mi', 'spec.resources.requests.storage="1e9"']],
  ['v1 PersistentVolume', 'spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, nfs: {server: a, path: /a}}', ['spec.nfs.path=/b', 'spec.capacity.storage=2Gi', 'spec.volumeMode=Block', 'spec.storageClassName=a', 'spec.accessModes=[ReadWriteMany]', 'spec.mountOptions=[ro]']],
  ['v1 ResourceQuota', 'spec: {hard: {pods: "1"}}', ['spec.scopes=[BestEffort]', 'spec.hard.pods="2"']],
  ...['Deployment', 'DaemonSet', 'ReplicaSet'].map((kind) => [`apps/v1 ${kind}`, `spec: {${APP}}`, [SELECTOR, IMAGE]]),
  ['apps/v1 StatefulSet', `spec: {${APP}}`, [SELECTOR, IMAGE, 'spec.serviceName=a', 'spec.podManagementPolicy=Parallel', 'spec.podManagementPolicy=OrderedReady', `spec.volumeClaimTemplates=[{metadata: {name: a}, spec: {${CLAIM}}}]`, 'spec.revisionHistoryLimit=1', 'spec.replicas=2']],
  ['batch/v1 Job', `spec: {completions: 1, ${JOB}}`, [IMAGE, 'spec.completions=2', 'spec.parallelism=2', 'spec.completionMode=Indexed', 'spec.managedBy=a.io/b', 'spec.backoffLimit=1', 'spec.template.spec.nodeSelector.a=a', 'spec.podFailurePolicy.rules=[{action: Ignore, onExitCodes: {operator: In, values: [1]}}]']],
  ['batch/v1 Job', `spec: {suspend: true, completionMode: Indexed, completions: 1, ${JOB}}`, [IMAGE, 'spec.template.spec.nodeSelector.a=a', 'spec.backoffLimitPerIndex=1', 'spec.successPolicy.rules=[{succeededCount: 1}]']],
  ['batch/v1 CronJob', `spec: {schedule: "@daily", jobTemplate: {spec: {${JOB}}}}`, [`spec.jobTemplate.${IMAGE}`]],
  ...['RoleBinding', 'ClusterRoleBinding'].map((kind) => [`rbac.authorization.k8s.io/v1 ${kind}`, 'roleRef: {kind: ClusterRole, name: a}', ['roleRef.name=b', 'roleRef.apiGroup=rbac.authorization.k8s.io', 'subjects=[{kind: User, name: a}]']]),
  ['storage.k8s.io/v1 StorageClass', 'provisioner: a', ['provisioner=b', 'parameters.a=a', 'reclaimPolicy=Retain', 'reclaimPolicy=Delete', 'volumeBindingMode=WaitForFirstConsumer', 'allowVolumeExpansion=true']],
  ['storage.k8s.io/v1 CSIDriver', 'spec: {}', ['spec.attachRequired=false', 'spec.volumeLifecycleModes=[Ephemeral]', 'spec.podInfoOnMount=true']],
  ['storage.k8s.io/v1 VolumeAttributesClass', 'driverName: a, parameters: {a: a}', ['driverName=b', 'parameters.a=b']],
  ['scheduling.k8s.io/v1 PriorityClass', 'value: 1', ['value=2', 'preemptionPolicy=Never', 'description=a']],
  ['networking.k8s.io/v1 IngressClass', 'spec: {controller: a.io/a}', ['spec.controller=a.io/b']],
  ['node.k8s.io/v1 RuntimeClass', 'handler: a', ['handler=b']],
  ['discovery.k8s.io/v1 EndpointSlice', 'addressType: IPv4', ['addressType=IPv6']],
  ['example.com/v1 Disk', 'spec: {zone: a, size: a}', ['spec.zone=b', 'spec.size=b', 'spec.zone=null']],
];
const NAMESPACED =
  /^(?:ConfigMap|Secret|Service|Pod|.*Claim|.*Quota|Deployment|.*Set|.*Job|RoleBinding|EndpointSlice)$/;

function resourceOf(type, fields, index) {
  const [apiVersion, kind] = type.split(' ');
  const name = index === 0 ? 'disks.example.com' : `r${index}`;
  return JSON.parse(
    toJson(Object.assign({ apiVersion, kind, metadata: { name } }, parseValues(`{${fields}}`)[0])),
  );
}

function patchOf(resource, edit) {
  const [, path, text] = /^(.*?)=(.*)$/.exec(edit);
  const [copy, keys] = [structuredClone(resource), path.split('.')];
  keys.slice(0, -1).reduce((holder, key) => (holder[key] ??= {}), copy)[keys.at(-1)] =
    parseValues(text)[0] ?? null;
  return copy;
}

describeWith(API_SERVER_PROGRAMS, 'with a real API server', () => {
  const server = useApiServer();
  const send = (method, path, body) =>
    new Promise((resolve, reject) => {
      const [{ clusters, users }] = parseValues(readFileSync(server.kubeconfig, 'utf8'));
      const { cluster } = clusters[0];
      const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
      const headers = { authorization: `Bearer ${users[0].user.token}`, 'content-type': type };
      const options = { method, headers, ca: readFileSync(cluster['certificate-authority']) };
      request(cluster.server + path, options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(JSON.stringify(body));
    });

  test('exactly the changes that it refuses are flagged', async () => {
    const crds = () => [resourceOf(...CASES[0].slice(0, 2), 0)];
    const [ours, theirs] = [[], []];
    const urlOf = ({ apiVersion, kind }) =>
      `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${NAMESPACED.test(kind) ? '/namespaces/default' : ''}/${kind.toLowerCase().replace(/s$/, 'se')}s`;
    const resources = CASES.map(([type, fields], index) => resourceOf(type, fields, index));
    for (const resource of resources)
      expect([resource.kind, await send('POST', urlOf(resource), resource)]).toEqual([resource.kind, 201]);
    for (const [index, before] of resources.entries()) {
      for (const edit of Array.from(CASES[index][2], String)) {
        const after = patchOf(before, edit);
        const status = await send('PATCH', `${urlOf(before)}/${before.metadata.name}?dryRun=All`, after);
        theirs.push(`${index} ${before.kind} ${edit}: ${String(status)}`);
        ours.push(
          `${index} ${before.kind} ${edit}: ${immutableChanges(before, after, crds).length > 0 ? 422 : 200}`,
        );
      }
    }
    expect(ours).toEqual(theirs);
  });
});
