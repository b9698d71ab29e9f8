import type { Resource } from '@krm-fleet/kubernetes';
import { resource } from '../../../shared/testing/src/resources.ts';
import type { Mapping } from '@krm-fleet/yaml';
import fc from 'fast-check';

const RBAC = 'rbac.authorization.k8s.io';
/** Few names, so that they collide across kinds, and one is another's with a prefix. */
export const NAMES = ['cart', 'till', 'eu-cart'];
export const IMAGES = [
  'nginx',
  'nginx:1.9',
  'example.com/shop/cart:v1',
  'example.com:8443/cart',
  `nginx@sha256:${'5c'.repeat(32)}`,
];

const name = fc.constantFrom(...NAMES);
const some = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> => fc.array(item, { minLength: 1, maxLength: 2 });
const record = (
  fields: Record<string, fc.Arbitrary<unknown>>,
  requiredKeys = Object.keys(fields),
): fc.Arbitrary<Mapping> => fc.record(fields, { requiredKeys }) as fc.Arbitrary<Mapping>;
const named = record({ name });
const app = record({ app: name });

const container = record(
  {
    name,
    image: fc.constantFrom(...IMAGES),
    args: some(fc.constantFrom('--to=$(TARGET)', '$(TARGET)', '$$(TARGET)', '$(OTHER)', 'cart')),
    envFrom: some(fc.oneof(record({ configMapRef: named }), record({ secretRef: named }))),
    env: some(
      record({ name: fc.constant('KEY'), valueFrom: record({ secretKeyRef: record({ name, key: name }) }) }),
    ),
  },
  ['name', 'image'],
);

const volume = fc.oneof(
  record({ configMap: named }),
  record({ secret: record({ secretName: name }) }),
  record({ persistentVolumeClaim: record({ claimName: name }) }),
);

const podSpec = record(
  {
    containers: some(container),
    initContainers: some(container),
    volumes: some(volume),
    imagePullSecrets: some(named),
    serviceAccountName: name,
  },
  ['containers'],
);

const controller = fc.tuple(app, podSpec).map(([labels, spec]) => ({
  selector: { matchLabels: { ...labels } },
  template: { metadata: { labels }, spec },
}));
const job = record({ template: record({ spec: podSpec }) });

/** The kinds, and the references between them, on which kustomize is right. */
function bodies(namespace: string | undefined): Record<string, fc.Arbitrary<Mapping>> {
  const spec = (content: fc.Arbitrary<unknown>): fc.Arbitrary<Mapping> => record({ spec: content });
  const subject = record({
    kind: fc.constant('ServiceAccount'),
    name: fc.constantFrom(...NAMES, 'default'),
    namespace: fc.constantFrom(namespace ?? 'default', 'far'),
  });
  const binding = (kinds: string[]): fc.Arbitrary<Mapping> =>
    record({
      roleRef: record({ apiGroup: fc.constant(RBAC), kind: fc.constantFrom(...kinds), name }),
      subjects: some(subject),
    });
  return {
    'v1 ConfigMap': record({ data: record({ PORT: fc.constantFrom('8080', 'no', '1.10') }) }),
    'v1 Secret': record({}),
    'v1 ServiceAccount': record({ imagePullSecrets: some(named) }, []),
    'v1 PersistentVolumeClaim': spec(record({ storageClassName: name })),
    'v1 Service': spec(record({ selector: app })),
    'v1 Pod': spec(podSpec),
    'apps/v1 Deployment': spec(controller),
    'apps/v1 DaemonSet': spec(controller),
    'apps/v1 StatefulSet': spec(
      fc.tuple(controller, name).map(([rest, serviceName]) => ({ ...rest, serviceName })),
    ),
    'batch/v1 Job': spec(job),
    'batch/v1 CronJob': spec(record({ jobTemplate: spec(job) })),
    'policy/v1 PodDisruptionBudget': spec(record({ selector: record({ matchLabels: app }) })),
    'networking.k8s.io/v1 NetworkPolicy': spec(record({ podSelector: record({ matchLabels: app }, []) })),
    'networking.k8s.io/v1 Ingress': spec(
      record({ defaultBackend: record({ service: named }), tls: some(record({ secretName: name })) }),
    ),
    'storage.k8s.io/v1 StorageClass': record({}),
    'zoo.example.com/v1 Pool': spec(record({ name, containers: some(container) })),
    [`${RBAC}/v1 Role`]: record({}),
    [`${RBAC}/v1 ClusterRole`]: record({}),
    [`${RBAC}/v1 RoleBinding`]: binding(['Role', 'ClusterRole']),
    [`${RBAC}/v1 ClusterRoleBinding`]: binding(['ClusterRole']),
  };
}

/** Resources with distinct identities in one namespace, full of references that may or may not resolve. */
export const packages: fc.Arbitrary<Resource[]> = fc.constantFrom(undefined, 'shop').chain((namespace) => {
  const kinds = Object.entries(bodies(namespace)).map(([type, body]) => {
    const prefix = namespace && !/Cluster|Class/.test(type) ? `${namespace}/` : '';
    return fc.tuple(name, body).map(([own, fields]) => resource(`${type} ${prefix}${own}`, fields));
  });
  return fc.uniqueArray(fc.oneof(...kinds), {
    minLength: 8,
    maxLength: 30,
    selector: (item) => JSON.stringify([item.kind, item.metadata]),
  });
});

export const labelPairs = fc.dictionary(
  fc.constantFrom('team', 'example.com/tier'),
  fc.constantFrom('shop', 'no', '1.10', '010', ''),
  { minKeys: 1 },
);

export const imageRules = record(
  {
    name: fc.constantFrom('nginx', 'example.com/shop/cart', 'example.com:8443/cart', 'nginx:1.9', '.*cart'),
    newName: fc.constantFrom('nginx', 'mirror.example.com/web'),
    newTag: fc.constantFrom('v2', '1.10'),
    digest: fc.constant(`sha256:${'1d'.repeat(32)}`),
  },
  ['name'],
);

/** The transformer fields of a kustomization. */
export const kustomizations = record(
  {
    namespace: fc.constantFrom('prod', 'shop'),
    namePrefix: fc.constant('eu-'),
    nameSuffix: fc.constant('-v2'),
    // One entry: a second could give a template another value than the selector, which we refuse.
    labels: fc.tuple(
      record({ pairs: labelPairs, includeSelectors: fc.boolean(), includeTemplates: fc.boolean() }, [
        'pairs',
      ]),
    ),
    commonLabels: labelPairs,
    commonAnnotations: labelPairs,
    images: some(imageRules),
  },
  [],
);
