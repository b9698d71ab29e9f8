import { deployment, inFiles, ours, refusal, resource, run, transform } from '@krm-fleet/testing';
import fn from './function.ts';

const steps = (...list) => ours('Pipeline', { steps: list });
const web = deployment('shop/web', {
  containers: [{ name: 'app', image: 'app:v1', envFrom: [{ configMapRef: { name: 'settings' } }] }],
});
const settings = resource('v1 ConfigMap shop/settings');

describe('a move that parts a workload from its ConfigMap', () => {
  const move = (kind, fields) => ({
    kind: 'NamespaceTransformer',
    namespace: 'prod',
    exclude: [{ kind }],
    ...fields,
  });

  test.each(['ConfigMap', 'Deployment'])('fails if the %s stays', async (kind) => {
    expect(await refusal(fn, steps(move(kind)), [web, settings])).toMatch(
      /error.*web.*configMapRef.name.*another namespace.*assumeExisting/,
    );
  });

  test.each([
    [
      'the config says that one exists there',
      [move('ConfigMap', { assumeExisting: [{ name: 'settings' }] })],
      [],
    ],
    ['the input has one there', [move('ConfigMap')], [resource('v1 ConfigMap prod/settings')]],
    ['a later step moves that too', [move('ConfigMap'), move('Deployment')], []],
  ])('passes if %s', async (_, list, more) => {
    const { messages, items } = await run(fn, steps(...list), [web, settings, ...more]);
    expect([messages, items[0].metadata.namespace]).toEqual([[], 'prod']);
  });
});

describe('in place, a reference', () => {
  const namespace = resource('v1 Namespace shop');
  test.each([
    [
      'stays within its environment',
      { 'dev/a.yaml': [settings, web], 'prod/a.yaml': [web] },
      ['eu-settings', 'settings'],
    ],
    [
      'does so under every parent',
      {
        'web/dev/a.yaml': [web],
        'web/prod/a.yaml': [web],
        'web/test/a.yaml': [web],
        'data/test/a.yaml': [settings],
      },
      ['settings', 'settings', 'eu-settings'],
    ],
    [
      'reaches a common folder',
      { 'common/a.yaml': [settings], 'dev/a.yaml': [web], 'prod/a.yaml': [web] },
      ['eu-settings', 'eu-settings'],
    ],
    [
      'reaches an app that only shares its Namespace',
      { 'data/a.yaml': [namespace, settings], 'web/a.yaml': [namespace, web] },
      ['eu-settings'],
    ],
  ])('%s', async (_, files, names) => {
    const input = Object.entries(files).flatMap(([file, items]) => inFiles(items, file));
    const items = await transform(fn, steps({ kind: 'PrefixTransformer', prefix: 'eu-' }), input);
    const podSpecs = items.flatMap(({ spec }) => spec?.template.spec ?? []);
    expect(podSpecs.map(({ containers }) => containers[0].envFrom[0].configMapRef.name)).toEqual(names);
  });
});

test("a Kptfile's config changes only where a selector names it", async () => {
  const kptfile = resource('kpt.dev/v1 Kptfile shop', {
    pipeline: { validators: [{ configPath: './setters.yaml' }] },
  });
  const input = [
    ...inFiles([kptfile], 'Kptfile'),
    ...inFiles([resource('v1 ConfigMap setters', { data: {} })], 'setters.yaml'),
  ];
  const config = steps(
    { kind: 'LabelTransformer', labels: { team: 'a' } },
    {
      kind: 'ValueAddTransformer',
      value: 'prod',
      targets: [
        { fieldPath: 'metadata/namespace' },
        { selector: { name: 'setters' }, fieldPath: 'data/env' },
      ],
    },
  );
  expect(await transform(fn, config, input)).toEqual([input[0], { ...input[1], data: { env: 'prod' } }]);
});
