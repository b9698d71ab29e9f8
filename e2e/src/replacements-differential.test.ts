import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pipeline from '@krm-fleet/pipeline';
import { formatProblem } from '@krm-fleet/kubernetes';
import {
  API_SERVER_PROGRAMS,
  describeWith,
  exec,
  folderWith,
  output,
  useApiServer,
  runOnFiles,
} from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import fc from 'fast-check';
import valueAddFunction from '../../functions/value-add/src/index.ts';

// The generators stay where kustomize is right; the unit tests cover where we differ on purpose.
const input = readFileSync(join(__dirname, 'fixtures/replacements.yaml'), 'utf8');
const runs = {
  seed: Number(process.env.SEED ?? 3),
  numRuns: Number(process.env.RUNS ?? 60),
  endOnFailure: true,
};
const pick = (...values) => fc.constantFrom(...values);
const some = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });

const setting = (fieldPath, options?) => ({
  source: { kind: 'ConfigMap', name: 'settings', fieldPath, options },
});
const from = (kind, name, fieldPath?) => ({ source: { kind, name, fieldPath } });
const POD = 'spec.template.spec';
const APP = `${POD}.containers.[name=app]`;

const words = pick(
  { sourceValue: 'heron' },
  setting('data.word'),
  setting('.data.[shop.region]'),
  setting(String.raw`data.shop\.region`),
  setting('data.repo', { delimiter: '/', index: 1 }),
  from('Service', 'cart'),
  from('Service', 'cart', 'spec.ports.-.name'),
  from('Pool', 'north', 'spec.keeper'),
);
const numbers = pick(
  setting('data.port'),
  from('Service', 'cart', 'spec.ports.[name=admin].port'),
  from('Pool', 'north', 'spec.size'),
);
const flags = pick(setting('data.flag'), from('Pool', 'north', 'spec.heated'));

const deployments = pick(
  { select: { kind: 'Deployment' } },
  { select: { group: 'apps', version: 'v1', name: 'cart' } },
  { select: { kind: 'Deploy.*', name: '(cart|till)' } },
  { select: { kind: 'Deployment', labelSelector: 'tier in (web,edge)' } },
  { select: { annotationSelector: 'owner=payments' } },
  { select: { kind: 'Deployment', name: 'art' } },
  { select: { kind: 'Deployment' }, reject: [{ name: 't.*' }, {}] },
  { select: { labelSelector: 'tier' }, reject: [{ kind: 'Service' }, { labelSelector: 'tier!=back' }] },
);
const only = (kind, name?) => pick({ select: { kind, name } });
const part = fc.record({ delimiter: pick('/', ':', '=', '//', '.'), index: fc.integer({ min: -1, max: 4 }) });
const whole = pick({});
const target = (resources, paths, options = whole, create = false) =>
  fc
    .tuple(resources, fc.subarray(paths, { minLength: 1 }), options)
    .map(([selection, fieldPaths, chosen]) => ({ ...selection, fieldPaths, options: { ...chosen, create } }));

const anyPart = fc.oneof(whole, part);
const textTargets = fc.oneof(
  target(
    deployments,
    [`${APP}.env.[name=^URL$].value`, `${POD}.containers.*.image`, `${APP}.args.0`],
    anyPart,
  ),
  target(only('Pool'), ['spec.dir', 'spec.visitors.*'], anyPart),
  target(only('ConfigMap', 'files'), ['data.[app.yaml].db.host']),
);
const wordTargets = fc.oneof(
  textTargets,
  target(deployments, [`${APP}.args.[=^--region=]`], pick({ delimiter: '=', index: 1 })),
  target(
    deployments,
    [`${POD}.containers.*.env.[name=REGION].value`, 'metadata.annotations.[a.io/b]'],
    anyPart,
    true,
  ),
  target(only('Pool'), ['spec.keeper', 'spec.gates.[name=east].guard', 'spec.rules.0'], whole, true),
  target(
    only('ConfigMap', 'files'),
    [String.raw`data.app\.json.hosts.[name=a].url`, 'data.[app.json].db.user'],
    whole,
    true,
  ),
);
const numberTargets = fc.oneof(
  textTargets,
  target(
    deployments,
    ['spec.replicas', `${APP}.ports.[name=http].containerPort`, `${APP}.resources.limits.pods`],
    whole,
    true,
  ),
  target(only('Service'), ['spec.ports.*.targetPort', 'spec.ports.1.port']),
  target(only('Pool'), ['spec.size']),
  target(only('ConfigMap', 'files'), ['data.[app.json].db.port', 'data.[app.yaml].db.port']),
);
const entry = (sources, targets) =>
  fc.tuple(sources, some(targets, 3)).map(([source, list]) => ({ ...source, targets: list }));

const kustomization = fc.record(
  {
    namePrefix: pick('eu-'),
    namespace: pick('shop'),
    replacements: some(
      fc.oneof(
        entry(words, wordTargets),
        entry(numbers, numberTargets),
        entry(flags, target(deployments, ['spec.paused', `${POD}.hostNetwork`], whole, true)),
        entry(
          pick(from('Deployment', 'till', `${APP}.resources`)),
          target(only('Pool'), ['spec.feed', 'spec.more'], whole, true),
        ),
        entry(
          pick(from('Deployment', 'cart', `${APP}.env`)),
          target(deployments, [`${POD}.containers.*.env`], whole, true),
        ),
      ),
      5,
    ),
  },
  { requiredKeys: ['replacements'] },
);

const valueAdd = fc.record({
  value: pick('outlet', ' eu ', undefined),
  targets: some(
    fc.oneof(
      pick({ fieldPath: 'metadata/namespace' }, { fieldPath: String.raw`metadata/labels/a.io\/shop` }),
      fc.record({
        selector: pick({ kind: 'Pool' }, { name: 'nor.*' }),
        fieldPath: pick('spec/dir', 'spec/keeper', 'spec/new/dir'),
        filePathPosition: fc.nat(5),
      }),
      pick({
        selector: { kind: 'Deployment' },
        fieldPath: 'spec/template/spec/containers/[name=app]/workingDir',
      }),
    ),
    3,
  ),
});

function folderFor(fields, files = {}) {
  const head = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    resources: ['input.yaml'],
  };
  return folderWith({
    'input.yaml': input,
    'kustomization.yaml': JSON.stringify({ ...head, ...fields }),
    ...files,
  });
}

async function ours(folder, config = 'kustomization.yaml', fn = pipeline) {
  const result = await runOnFiles(fn, join(folder, config), [join(folder, 'input.yaml')]);
  expect(result.failed ? result.problems.map(formatProblem) : []).toEqual([]);
  return result.output;
}

/** kustomize sorts resources, and reformats an embedded document. */
function comparable(stream) {
  const resources = parseValues(stream);
  for (const { data = {} } of resources)
    for (const key of Object.keys(data)) data[key] = parseValues(data[key]);
  return Object.fromEntries(
    resources.map((resource) => [`${resource.kind}/${resource.metadata.name}`, resource]),
  );
}

describeWith(['kustomize'], 'the same data as kustomize build', () => {
  test('for replacements', async () => {
    const property = fc.asyncProperty(kustomization, async (fields) => {
      const folder = folderFor(fields);
      const theirs = exec('kustomize', ['build', folder]);
      // An earlier entry may have overwritten what a later path looks for.
      fc.pre(theirs.status === 0);
      expect(comparable(await ours(folder))).toEqual(comparable(theirs.stdout));
    });
    await fc.assert(property, { ...runs, maxSkipsPerRun: 0.5 });
  });

  test('for ValueAddTransformer', async () => {
    const property = fc.asyncProperty(valueAdd, async (fields) => {
      // A temporary folder's name has capitals, which no namespace may have.
      fc.pre(
        fields.value !== undefined ||
          fields.targets.every(({ fieldPath }) => fieldPath !== 'metadata/namespace'),
      );
      const config = (apiVersion) =>
        JSON.stringify({ apiVersion, kind: 'ValueAddTransformer', metadata: { name: 'add' }, ...fields });
      const files = { 'theirs.yaml': config('builtin'), 'ours.yaml': config('fn.krm-fleet.dev/v1alpha1') };
      const folder = folderFor({ transformers: ['theirs.yaml'] }, files);
      expect(comparable(await ours(folder, 'ours.yaml', valueAddFunction))).toEqual(
        comparable(output('kustomize', ['build', folder])),
      );
    });
    await fc.assert(property, { ...runs, numRuns: runs.numRuns / 3 });
  });
});

describeWith(['kustomize', ...API_SERVER_PROGRAMS], 'where the types differ', () => {
  const server = useApiServer();
  const isAccepted = (stream) => {
    const args = ['--kubeconfig', server.kubeconfig, 'create', '--dry-run=server', '-f', '-'];
    const builtIn = stream.split(/^---\n/m).filter((text) => !text.includes('kind: Pool'));
    return exec('kubectl', args, { input: builtIn.join('---\n') }).status === 0;
  };

  test.each([
    ['data.port', `${APP}.env.[name=PORT].value`],
    ['data.flag', 'metadata.labels.ready'],
    ['data.port', `${POD}.nodeSelector.rack`],
  ])("the API server takes our %s at %s, and not kustomize's", async (fieldPath, path) => {
    const targets = [{ select: { kind: 'Deployment' }, fieldPaths: [path], options: { create: true } }];
    const folder = folderFor({ replacements: [{ ...setting(fieldPath), targets }] });
    expect([await ours(folder), output('kustomize', ['build', folder])].map(isAccepted)).toEqual([
      true,
      false,
    ]);
  });
});
