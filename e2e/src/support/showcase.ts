import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Resource } from '@krm-fleet/kubernetes';
import { REPOSITORY, ours } from '@krm-fleet/testing';

const SHOP = join(REPOSITORY, 'examples/shop');

/** The README's manifests, and one that uses a var. */
export const PACKAGE: Record<string, string> = {
  ...Object.fromEntries(readdirSync(SHOP).map((file) => [file, readFileSync(join(SHOP, file), 'utf8')])),
  'account.yaml':
    'apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: cart\n  annotations:\n    example.com/region: $(REGION) # from the settings\n',
};

const settings = { kind: 'ConfigMap', name: 'settings' };

const CONFIGS: Record<string, Resource> = {
  'set-namespace': ours('NamespaceTransformer', { namespace: 'prod' }),
  'set-labels': ours('LabelTransformer', { labels: { audited: 'yes' } }),
  'set-annotations': ours('AnnotationsTransformer', { annotations: { opens: '9:30' } }),
  'set-image': ours('ImageTagTransformer', {
    imageTag: { name: 'example.com/*', newName: 'mirror.example.com/*' },
  }),
  'prefix-suffix': ours('PrefixSuffixTransformer', { prefix: 'eu-', suffix: '-v2' }),
  'name-reference': ours('NameReferenceTransformer', {
    renames: [{ kind: 'Gateway', from: 'edge', to: 'edge-v2' }],
  }),
  'var-reference': ours('VarReferenceTransformer', {
    vars: [{ name: 'REGION', objref: settings, fieldref: { fieldPath: 'data.REGION' } }],
  }),
  'apply-replacements': ours('ReplacementTransformer', {
    replacements: [
      {
        source: { ...settings, fieldPath: 'data.PORT' },
        targets: [
          {
            select: { kind: 'Deployment' },
            fieldPaths: ['spec.template.spec.containers.0.ports.[name=http].containerPort'],
            options: { create: true },
          },
        ],
      },
    ],
  }),
  patch: ours('PatchTransformer', {
    target: { kind: 'Deployment' },
    patch: 'spec: {minReadySeconds: 10}',
  }),
  'generate-config': ours('SecretGenerator', { name: 'token', literals: ['word=example'] }),
  'set-replicas': ours('ReplicaCountTransformer', { replica: { name: 'cart', count: 7 } }),
  'value-add': ours('ValueAddTransformer', {
    value: 'outlet',
    targets: [{ selector: settings, fieldPath: 'data/STORE' }],
  }),
  'example-app': {
    apiVersion: 'platform.example.com/v1alpha1',
    kind: 'ExampleApp',
    env: 'staging',
    workloads: { webWorkers: [{ name: 'web', domains: ['shop.example.com'] }] },
  },
  'render-composition': ours('RenderComposition', {
    definitions: [
      {
        apiVersion: 'apiextensions.crossplane.io/v1',
        kind: 'Composition',
        metadata: { name: 'region' },
        spec: {
          compositeTypeRef: { apiVersion: 'v1', kind: 'ConfigMap' },
          resources: [
            { base: { apiVersion: 'v1', kind: 'ConfigMap' }, patches: [{ fromFieldPath: 'data.REGION' }] },
          ],
        },
      },
    ],
  }),
  validate: ours('Validate'),
  pipeline: ours('Pipeline', {
    steps: [
      { kind: 'SetNamespace', namespace: 'prod' },
      { kind: 'SetLabels', labels: { team: 'shop' } },
    ],
  }),
};

/** A config for each function. All but validate's change PACKAGE. */
export const SHOWCASE: [name: string, config: Resource][] = Object.entries(CONFIGS).map(([name, config]) => [
  name,
  { ...config, metadata: { name: 'showcase' } },
]);
