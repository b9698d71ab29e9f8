import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, exec, folderWith } from '@krm-fleet/testing';
import fc from 'fast-check';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { migrate } from './migrate.ts';

const { constantFrom: oneOf, record } = fc;
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
const some = (arbitrary, maxLength = 3) => fc.array(arbitrary, { maxLength });

const SOURCES = {
  A: ['v1', 'ConfigMap', 'params', 'data.A'],
  B: ['v1', 'ConfigMap', 'params', 'data.B'],
  PARAMS: ['v1', 'ConfigMap', 'params', 'metadata.name'],
  SVC: ['v1', 'Service', 'web', undefined],
  NS: ['v1', 'Service', 'web', 'metadata.namespace'],
  PORT: ['v1', 'Service', 'web', 'spec.ports[0].port'],
  IMAGE: ['apps/v1', 'Deployment', 'web', 'spec.template.spec.containers[0].image'],
  ACCOUNT: ['apps/v1', 'Deployment', 'web', 'spec.template.spec.serviceAccountName'],
  TEAM: ['apps/v1', 'Deployment', 'web', 'metadata.labels.[example.com/team]'],
};
const VAR_PATHS = [
  { kind: 'Widget', path: 'spec/hosts' },
  { kind: 'Widget', path: 'spec/routes/to' },
  { kind: 'ConfigMap', path: 'data' },
  { kind: 'Widget', path: 'metadata/annotations' },
  { kind: 'MutatingWebhookConfiguration', path: 'metadata/annotations' },
  { kind: 'MutatingWebhookConfiguration', path: 'webhooks/name' },
  { kind: 'MutatingWebhookConfiguration', path: 'webhooks/clientConfig/service' },
  { kind: 'Deployment', path: 'spec/template/spec/volumes/configMap/name' },
  { kind: 'Deployment', path: 'spec/template/spec/containers/ports/name' },
];

const value = oneOf(
  'x',
  'a.b',
  'cluster.local',
  '',
  '80',
  'true',
  'yes',
  'a/b:c=d',
  '1.10',
  'null',
  '$$',
  'é #',
);
const reference = oneOf(
  ...[...Object.keys(SOURCES), 'A', 'B', 'SVC', 'NS', 'POD'].map((name) => `$(${name})`),
);
const literal = oneOf('.', '.', '/', '.svc.', ':', '--to=', 'http://', ' ', 'v', '\n', '$$', '$', '"');
const template = fc.oneof(
  reference,
  fc.tuple(maybe(literal), reference, maybe(literal)).map((parts) => parts.join('')),
  fc.tuple(maybe(literal), reference, literal, reference, maybe(literal)).map((parts) => parts.join('')),
  value,
);
const env = fc.uniqueArray(
  record({ name: oneOf('HOST', 'DB_HOST', 'HOST_2', 'a.b', 'c.d', 'POD'), value: template }),
  {
    selector: ({ name }) => name,
    maxLength: 4,
  },
);
const ports = fc.uniqueArray(
  record({
    containerPort: oneOf(80, 81, 82),
    protocol: maybe(oneOf('TCP')),
    name: oneOf('p.$(A)', 'q.$(SVC)'),
  }),
  { selector: ({ containerPort }) => containerPort, maxLength: 3 },
);
const mounts = fc.uniqueArray(
  record({ name: oneOf('data'), mountPath: oneOf('/a', '/b/$(A)', '/c/$(NS)') }),
  {
    selector: ({ mountPath }) => mountPath,
    maxLength: 3,
  },
);
const container = (name) =>
  record({
    name: oneOf(name),
    image: oneOf('nginx:1'),
    env,
    args: some(template),
    ports,
    volumeMounts: mounts,
  });
const object = (apiVersion, kind, name, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...rest,
});
const pod = (spec) => ({ spec: { template: { spec } } });
const HOOK = ['admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', 'hook'];

const widget = (name) =>
  fc
    .tuple(some(template), template, template)
    .map(([hosts, to, note]) =>
      object(
        'example.com/v1',
        'Widget',
        name,
        { spec: { hosts, routes: [{ to }] } },
        { annotations: { 'a.b/c': note } },
      ),
    );
const baseResources = fc
  .tuple(
    container('app'),
    container('app-proxy'),
    fc.array(template, { minLength: 4, maxLength: 4 }),
    widget('w'),
    reference,
  )
  .map(([app, proxy, [note, text, label, hookNote], ownWidget, name]) => [
    object('v1', 'ServiceAccount', 'robot'),
    object(
      'v1',
      'Service',
      'web',
      { spec: { ports: [{ port: 8080, targetPort: name }] } },
      { annotations: { note } },
    ),
    object('v1', 'ConfigMap', 'plain', { data: { 'app.conf': text } }, { labels: { label } }),
    object(
      'apps/v1',
      'Deployment',
      'web',
      pod({
        serviceAccountName: 'robot',
        containers: [app, proxy],
        volumes: [{ name: 'data', configMap: { name } }],
      }),
      { labels: { 'example.com/team': 'blue' } },
    ),
    object(
      ...HOOK,
      {
        webhooks: [
          { name: '$(SVC).example.com', clientConfig: { service: { name: '$(SVC)', namespace: '$(NS)' } } },
        ],
      },
      { annotations: { hookNote } },
    ),
    ownWidget,
  ]);

const patch = fc.oneof(
  oneOf('app', 'app-proxy', 'extra')
    .chain(container)
    .map((one) => ({
      patch: stringify(object('apps/v1', 'Deployment', 'web', pod({ containers: [one] }))),
      target: { kind: 'Deployment' },
    })),
  fc.tuple(template, oneOf('0', '-')).map(([text, index]) => ({
    patch: stringify([{ op: 'add', path: `/spec/hosts/${index}`, value: text }]),
    target: { kind: 'Widget', name: 'w' },
  })),
  oneOf({
    patch: stringify(object(...HOOK, { webhooks: [{ name: '$(SVC).example.com', sideEffects: 'None' }] })),
  }),
);
const layer = record({
  namespace: maybe(oneOf('shop', 'prod')),
  namePrefix: maybe(oneOf('p-', 'q.')),
  nameSuffix: maybe(oneOf('-s')),
  commonLabels: maybe(record({ 'example.com/team': oneOf('red', '$(A)') })),
  commonAnnotations: maybe(record({ common: template })),
  images: maybe(oneOf([{ name: 'nginx', newTag: 'v2' }], [{ name: 'nginx', newName: 'r.example/nginx' }])),
  patches: some(patch, 2),
  varPaths: fc.subarray(VAR_PATHS),
  hashed: oneOf(false, false, true),
  data: record({ A: value, B: value }),
  merges: fc.boolean(),
});
const LAYERS = ['base', 'middle', 'top', 'sibling'];
const trees = record({
  layers: fc.tuple(layer, layer, layer, layer),
  resources: fc.tuple(baseResources, ...LAYERS.slice(1).map((name) => widget(name).map((one) => [one]))),
  homes: record(
    Object.fromEntries(
      Object.keys(SOURCES).map((name) => [name, oneOf('base', 'base', 'middle', 'top', 'none')]),
    ),
  ),
  middleIsComponent: fc.boolean(),
  named: oneOf('top', 'top', 'top', 'base'),
});

function filesOf({ layers, resources, homes, middleIsComponent }) {
  const files = {};
  for (const [index, name] of LAYERS.entries()) {
    const { varPaths, hashed, data, merges, ...fields } = layers[index];
    const isComponent = name === 'middle' && middleIsComponent;
    const below =
      name === 'top' && !middleIsComponent
        ? ['../middle']
        : name === 'base' || isComponent
          ? []
          : ['../base'];
    const generator = { name: 'params', envs: ['params.env'], options: { disableNameSuffixHash: !hashed } };
    const vars = Object.entries(SOURCES)
      .filter(([variable]) => homes[variable] === name)
      .map(([variable, [apiVersion, kind, source, fieldpath]]) => ({
        name: variable,
        objref: { apiVersion, kind, name: source },
        fieldref: { fieldpath },
      }));
    files[`${name}/kustomization.yaml`] = stringify(
      {
        kind: isComponent ? 'Component' : 'Kustomization',
        resources: [...below, 'resources.yaml'],
        components: name === 'top' && middleIsComponent ? ['../middle'] : undefined,
        configurations: ['paths.yaml'],
        configMapGenerator:
          name === 'base' ? [generator] : merges ? [{ ...generator, behavior: 'merge' }] : undefined,
        vars,
        ...fields,
      },
      { version: '1.1' },
    );
    files[`${name}/resources.yaml`] = resources[index]
      .map((one) => stringify(one, { version: '1.1', aliasDuplicateObjects: false }))
      .join('---\n');
    files[`${name}/paths.yaml`] = stringify({ varReference: varPaths });
    files[`${name}/params.env`] = `A=${data.A}\n${name === 'base' ? `B=${data.B}\n` : ''}`;
  }
  return files;
}

function build(root, name) {
  const { status, stdout } = exec('kustomize', ['build', join(root, name)]);
  return status === 0 ? parseAllDocuments(stdout).map((document) => document.toJS()) : undefined;
}

describeWith(['kustomize'], 'random kustomizations, migrated without kustomize', () => {
  const { FUZZ_RUNS = '8', FUZZ_SEED = '1' } = process.env;
  test('build as before, and follow their sources', async () => {
    let removed = 0;
    const property = fc.asyncProperty(trees, async (tree) => {
      const files = filesOf(tree);
      const [old, now] = [folderWith(files), folderWith(files)];
      fc.pre(build(old, tree.named) !== undefined);
      const { changes, problems, vars } = await migrate(join(now, tree.named), { withKustomize: false });
      for (const { path, after } of changes) writeFileSync(path, after);
      removed += vars.replaced;

      const isFilled = (name) =>
        problems.some(({ message }) => message.includes(`/${name} now prints a value`));
      const builds = LAYERS.filter(
        (name) => !isFilled(name) && parse(files[`${name}/kustomization.yaml`]).kind !== 'Component',
      );
      const expectSameBuilds = (names) => {
        for (const name of names) {
          const before = build(old, name);
          expect({ [name]: before && build(now, name) }).toEqual({ [name]: before });
        }
      };
      expectSameBuilds(builds);
      for (const root of [old, now])
        for (const name of LAYERS)
          writeFileSync(
            join(root, name, 'params.env'),
            files[`${name}/params.env`].replace(/=.*/g, `=${name}Q`),
          );
      expectSameBuilds([tree.named]);
    });
    await fc.assert(property, { numRuns: Number(FUZZ_RUNS), seed: Number(FUZZ_SEED), endOnFailure: true });
    expect(removed).toBeGreaterThan(0);
  }, 3_600_000);
});
