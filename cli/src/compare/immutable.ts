import { groupOf, nameOf, splitApiVersion, type Resource } from '@krm-fleet/kubernetes';
import { amountOf } from '@krm-fleet/kubernetes/quantity';
import { differingFields } from '@krm-fleet/kustomize';
import { child, equal, isMap, keysOf, toJson, valueAt, type Path, type Value } from '@krm-fleet/yaml';

interface Rule {
  /** Keys joined by dots. */
  path: string;
  /** Matches the paths below it, joined by dots, that may change. */
  except?: RegExp;
  when?: (before: Resource, after: Resource) => boolean;
}

const at = (resource: Resource, path: string): Value | undefined =>
  valueAt(resource, path.split('.')) ?? undefined;
const always = (...paths: string[]): Rule[] => paths.map((path) => ({ path }));
const onceSet = (path: string): Rule => ({ path, when: (before) => !!at(before, path) });
/** The server keeps what it has allocated when a manifest leaves that out. */
const allocated = (path: string): Rule => ({ path, when: (...both) => both.every((each) => at(each, path)) });
const sealed = (...paths: string[]): Rule[] =>
  ['immutable', ...paths].map((path) => ({ path, when: (before) => before.immutable === true }));
const isHeadless = (service: Resource): boolean => at(service, 'spec.clusterIP') === 'None';

/** A claim may grow, but not shrink. */
const sizeOf = (claim: Resource): bigint => amountOf(at(claim, 'spec.resources.requests.storage'));

/** As kube-apiserver 1.34 has them. The tests try each on a real one. */
const RULES: Record<string, Rule[]> = {
  ConfigMap: sealed('data', 'binaryData'),
  Secret: [...always('type'), ...sealed('data', 'stringData')],
  Service: [
    allocated('spec.clusterIP'),
    allocated('spec.healthCheckNodePort'),
    {
      path: 'spec.clusterIP',
      when: (before, after) => isHeadless(after) && at(before, 'spec.type') !== 'ExternalName',
    },
    {
      path: 'spec.loadBalancerClass',
      when: (...both) => both.every((each) => at(each, 'spec.type') === 'LoadBalancer'),
    },
  ],
  Pod: [
    {
      path: 'spec',
      except: /^(?:(?:initC|c)ontainers\.\d+\.image$|activeDeadlineSeconds|tolerations|schedulingGates)/,
    },
  ],
  PersistentVolumeClaim: [
    {
      path: 'spec',
      except: /^(?:resources\.requests|volumeAttributesClassName|volumeName|storageClassName)/,
    },
    { path: 'spec.resources.requests.storage', when: (before, after) => sizeOf(after) < sizeOf(before) },
    onceSet('spec.volumeName'),
    onceSet('spec.storageClassName'),
  ],
  PersistentVolume: [
    {
      path: 'spec',
      except:
        /^(?:capacity|accessModes|claimRef|mountOptions|nodeAffinity|persistentVolumeReclaimPolicy|(?:storage|volumeAttributes)ClassName)/,
    },
    onceSet('spec.nodeAffinity'),
  ],
  ResourceQuota: always('spec.scopes'),
  'apps/Deployment': always('spec.selector'),
  'apps/DaemonSet': always('spec.selector'),
  'apps/ReplicaSet': always('spec.selector'),
  'apps/StatefulSet': always(
    'spec.selector',
    'spec.serviceName',
    'spec.volumeClaimTemplates',
    'spec.podManagementPolicy',
  ),
  'batch/Job': [
    ...always('spec.selector', 'spec.completionMode', 'spec.podFailurePolicy', 'spec.successPolicy'),
    ...always('spec.backoffLimitPerIndex', 'spec.managedBy'),
    { path: 'spec.completions', when: (before) => at(before, 'spec.completionMode') !== 'Indexed' },
    { path: 'spec.template', when: (before) => at(before, 'spec.suspend') !== true },
    {
      path: 'spec.template',
      except: /^(?:metadata|spec\.(?:nodeSelector|tolerations|affinity|schedulingGates))/,
    },
  ],
  'rbac.authorization.k8s.io/RoleBinding': always('roleRef'),
  'rbac.authorization.k8s.io/ClusterRoleBinding': always('roleRef'),
  'storage.k8s.io/StorageClass': always('provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'),
  'storage.k8s.io/CSIDriver': always('spec.attachRequired', 'spec.volumeLifecycleModes'),
  'storage.k8s.io/VolumeAttributesClass': always('driverName', 'parameters'),
  'scheduling.k8s.io/PriorityClass': always('value', 'preemptionPolicy'),
  'networking.k8s.io/IngressClass': always('spec.controller'),
  'node.k8s.io/RuntimeClass': always('handler'),
  'discovery.k8s.io/EndpointSlice': always('addressType'),
  'apiextensions.k8s.io/CustomResourceDefinition': always('spec.scope', 'spec.names.kind'),
};

/** To spell out a default changes nothing. */
const DEFAULTS: Record<string, Value> = {
  type: 'Opaque',
  apiGroup: 'rbac.authorization.k8s.io',
  podManagementPolicy: 'OrderedReady',
  completionMode: 'NonIndexed',
  volumeMode: 'Filesystem',
  reclaimPolicy: 'Delete',
  volumeBindingMode: 'Immediate',
  preemptionPolicy: 'PreemptLowerPriority',
  attachRequired: true,
  protocol: 'TCP',
};

function isRealChange(before: Resource, after: Resource, path: Path): boolean {
  const [old, now] = [before, after].map((resource) => {
    const value = valueAt(resource, path) ?? child(DEFAULTS, path.at(-1) ?? '') ?? null;
    return /^(?:\{\}|\[\]|"")$/.test(toJson(value)) ? null : value;
  });
  return !equal(old, now);
}

/** The fields whose change the API server would refuse. `crds` is asked only for a kind that is not built in. */
export function immutableChanges(before: Resource, after: Resource, crds: () => readonly Resource[]): Path[] {
  // With another hash, it is another object.
  if (nameOf(before) !== nameOf(after)) return [];
  const group = groupOf(after);
  const rules = RULES[group ? `${group}/${after.kind}` : after.kind];
  if (!rules) return group.includes('.') ? byRules(schemaOf(after, crds()), before, after, []) : [];
  const changed = differingFields(before, after).filter(({ path }) => isRealChange(before, after, path));
  const found = rules.flatMap(({ path: text, except, when }) => {
    const keys = text.split('.');
    const hits = changed.filter(
      ({ path }) =>
        keys.every((key, depth) => depth >= path.length || path[depth] === key) &&
        isRealChange(before, after, keys) &&
        !except?.test(path.slice(keys.length).join('.')),
    );
    if (when && !when(before, after)) return [];
    return hits.map(({ path }): Path => (keys.length === 1 && except ? path.slice(0, 2) : keys));
  });
  return [...new Map(found.map((path) => [path.join('.'), path])).values()];
}

function schemaOf(resource: Resource, crds: readonly Resource[]): Value | undefined {
  const { group, version } = splitApiVersion(resource.apiVersion);
  const crd = crds.find(
    (each) => at(each, 'spec.group') === group && at(each, 'spec.names.kind') === resource.kind,
  );
  const versions = crd && at(crd, 'spec.versions');
  const own = Array.isArray(versions) ? versions.find((each) => child(each, 'name') === version) : undefined;
  return valueAt(own, ['schema', 'openAPIV3Schema']);
}

/** A CRD says it with the rule `self == oldSelf`, which the server tries only where both sides have the field. */
function byRules(
  schema: Value | undefined,
  before: Value | undefined,
  after: Value | undefined,
  path: Path,
): Path[] {
  const [old, now] = [before ?? child(schema, 'default'), after ?? child(schema, 'default')];
  if (!isMap(schema) || old == null || now == null || equal(old, now)) return [];
  const rules = [schema['x-kubernetes-validations'] ?? []]
    .flat()
    .map((each) => toJson(child(each, 'rule') ?? ''));
  if (rules.some((rule) => /^"(?:self==oldSelf|oldSelf==self)"$/.test(rule.replace(/\s|\\n/g, ''))))
    return [path];
  return (isMap(now) ? keysOf(now) : []).flatMap((key) =>
    byRules(child(schema.properties, key) ?? schema.additionalProperties, child(old, key), child(now, key), [
      ...path,
      key,
    ]),
  );
}
