import { isKind, nameOf, namespaceOf } from '@krm-fleet/kubernetes';
import { allFunctions } from '@krm-fleet/pipeline';
import { inFiles, kustomization, ours, resource, run, transform } from '@krm-fleet/testing';
import { parse } from 'yaml';
import fc from 'fast-check';
import { NAMES, imageRules, kustomizations, labelPairs, packages } from './support/packages.ts';

const source = resource('v1 ConfigMap source', { data: { WORD: 'no' } });
const exclude = fc.array(fc.record({ name: fc.constantFrom(...NAMES) }), { maxLength: 1 });
const one = (kind, fields) => fc.record(fields).map((chosen) => ours(kind, chosen));
const { constant, constantFrom } = fc;

const CONFIGS = {
  'set-namespace': one('NamespaceTransformer', {
    namespace: constantFrom('prod', 'shop'),
    setRoleBindingSubjects: constantFrom('none', 'defaultOnly'),
  }),
  'set-labels': one('LabelTransformer', { labels: labelPairs, exclude }),
  'set-annotations': one('AnnotationsTransformer', { annotations: labelPairs, exclude }),
  'set-image': one('ImageTagTransformer', { imageTag: imageRules, exclude }),
  'prefix-suffix': one('PrefixSuffixTransformer', {
    prefix: constantFrom('', 'eu-'),
    suffix: constantFrom('', '-2'),
    exclude: constantFrom([], [{ kind: 'Secret' }]),
  }),
  'name-reference': one('NameReferenceTransformer', {
    renames: constant([{ kind: 'Secret', from: 'gone', to: 'here' }]),
  }),
  'var-reference': one('VarReferenceTransformer', {
    vars: constant([{ name: 'TARGET', objref: { kind: 'ConfigMap', name: 'source' } }]),
  }),
  'apply-replacements': constantFrom('metadata.annotations.word', 'metadata.name').map((path) =>
    ours('ReplacementTransformer', {
      replacements: [
        {
          source: { name: 'source', fieldPath: 'data.WORD' },
          targets: [
            {
              select: { kind: 'Secret|ServiceAccount' },
              fieldPaths: [path],
              options: { create: true, delimiter: '-', index: -1 },
            },
          ],
        },
      ],
    }),
  ),
  patch: one('PatchTransformer', {
    target: constant({ kind: 'Secret|ServiceAccount' }),
    patch: constantFrom(
      'metadata: {labels: {audited: "yes"}}',
      '[{op: add, path: /metadata/annotations/opens, value: "9:30"}]',
    ),
  }),
  'generate-config': one('ConfigMapGenerator', {
    name: constant('made'),
    literals: constantFrom([], ['a=b']),
  }),
  'value-add': one('ValueAddTransformer', {
    value: constant('prod'),
    targets: constantFrom('metadata/namespace', 'metadata/labels/env').map((fieldPath) => [{ fieldPath }]),
  }),
  'example-app': constant({
    apiVersion: 'platform.example.com/v1alpha1',
    kind: 'ExampleApp',
    metadata: { name: 'shop' },
    env: 'staging',
    workloads: { jobWorkers: [{ name: 'mailer', queues: ['mail'] }] },
  }),
  'set-replicas': one('ReplicaCountTransformer', {
    replica: fc.record({ name: constant('counted'), count: constantFrom(0, 3) }),
  }),
  'render-composition': constant(
    ours('RenderComposition', {
      definitions: [
        {
          apiVersion: 'apiextensions.crossplane.io/v1',
          kind: 'Composition',
          metadata: { name: 'pool' },
          spec: {
            compositeTypeRef: { apiVersion: 'example.com/v1', kind: 'XPool' },
            resources: [{ name: 'made', base: { apiVersion: 'v1', kind: 'ConfigMap' } }],
          },
        },
      ],
    }),
  ),
  validate: constant(ours('Validate')),
  pipeline: kustomizations.map((fields) => kustomization({ ...fields, labels: undefined })),
};

/** What a config names, and the generated resources may lack. */
const NEEDS = {
  'set-replicas': [resource('apps/v1 Deployment counted', { spec: { replicas: 1 } })],
  'render-composition': [resource('example.com/v1 XPool pool')],
};
const GENERATORS = ['example-app', 'generate-config', 'render-composition'];

const FIELD_KINDS = {
  configMapRef: 'ConfigMap',
  configMap: 'ConfigMap',
  secretRef: 'Secret',
  secretKeyRef: 'Secret',
  imagePullSecrets: 'Secret',
  service: 'Service',
};
const NAME_KINDS = {
  secretName: 'Secret',
  claimName: 'PersistentVolumeClaim',
  serviceAccountName: 'ServiceAccount',
  serviceName: 'Service',
  storageClassName: 'StorageClass',
};

/** For each reference in `items`, the position of its target, or -1. Written apart from the product's tables. */
function targets(items) {
  const find = (kind, name, namespace = 'default') =>
    items.findIndex(
      (item) =>
        item.kind === kind &&
        nameOf(item) === name &&
        (/Cluster|Class/.test(kind) || (namespaceOf(item) ?? 'default') === namespace),
    );
  const walk = (key, value, namespace) => {
    if (Array.isArray(value)) return value.flatMap((item) => walk(key, item, namespace));
    if (key in NAME_KINDS) return [find(NAME_KINDS[key], value, namespace)];
    if (key in FIELD_KINDS) return [find(FIELD_KINDS[key], value.name, namespace)];
    if (key === 'roleRef' || key === 'subjects')
      return [find(value.kind, value.name, value.namespace ?? namespace)];
    return typeof value === 'object'
      ? Object.entries(value).flatMap(([inner, held]) => walk(inner, held, namespace))
      : [];
  };
  return items.flatMap((item) =>
    isKind(item, 'zoo.example.com', 'Pool') ? [] : walk('', item, namespaceOf(item)),
  );
}

test.each(allFunctions().map((fn) => [fn.name, fn]))(
  '%s loses no resource, breaks no reference, and in place changes nothing the second time',
  async (name, fn) => {
    const property = fc.asyncProperty(packages, CONFIGS[name], async (resources, config) => {
      const input = [...resources, source, ...(NEEDS[name] ?? [])];
      const { items, output, failed, messages } = await run(fn, config, input);
      // These resources are not complete enough to be valid.
      expect(failed && name !== 'validate' ? messages : []).toEqual([]);
      expect(parse(output, { version: '1.1' }).items).toEqual(items);

      const kept = items.slice(0, input.length);
      expect(kept.map(({ kind }) => kind)).toEqual(input.map(({ kind }) => kind));
      expect(items.length - input.length).toBe(GENERATORS.includes(name) ? 1 : 0);

      const [before, after] = [targets(input), targets(kept)];
      expect(after.filter((_, index) => before[index] >= 0)).toEqual(before.filter((target) => target >= 0));
      if (failed) return;
      const once = await run(fn, config, inFiles(input));
      // In place eu-cart keeps its name, which the prefix then gives to cart too.
      if (once.messages.some((message) => /two resources end up as \S*\/eu-/.test(message))) return;
      expect(await transform(fn, config, once.items)).toEqual(once.items);
    });
    await fc.assert(property, { numRuns: 25, seed: 7 });
  },
);
