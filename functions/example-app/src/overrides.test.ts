import { isLocalConfig } from '@krm-fleet/kubernetes';
import { folderWith, refusal, run, transform } from '@krm-fleet/testing';
import { app, configMap, deployment, idsOf, job, web } from './fixtures/apps.ts';
import fn from './function.ts';

const workloads = { webWorkers: [web('front')], jobWorkers: [job('mailer')] };
const expand = (overrides, fields = {}, input = []) => transform(fn, app({ overrides, ...fields }), input);
const containersOf = (resource) => resource.spec.template.spec.containers;
const withPod = (name, spec) => deployment(name, { spec: { template: { spec } } });
const inFile = (resource, file, annotations = {}) => ({
  ...resource,
  metadata: { ...resource.metadata, annotations: { 'config.kubernetes.io/path': file, ...annotations } },
});

describe('additional resources', () => {
  test("get the app's namespace, unless they have one or can have none", async () => {
    const additionalResources = [
      configMap('settings'),
      configMap('settings', { namespace: 'other' }),
      { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'reader' } },
    ];
    const result = await expand({ additionalResources }, { metadata: { name: 'shop', namespace: 'eu' } });
    expect(idsOf(result)).toEqual([
      'Deployment/eu/mailer',
      'ConfigMap/eu/settings',
      'ConfigMap/other/settings',
      'ClusterRole/reader',
    ]);
  });

  test('get container patches, but not the database', async () => {
    const additionalResources = [withPod('cache', { containers: [{ name: 'app' }] })];
    const overrides = { additionalResources, containerPatches: [{ tty: true }] };
    const result = await expand(overrides, { datastores: { postgresInstance: 'db' } });
    expect(containersOf(result.at(-1))).toEqual([{ name: 'app', tty: true }]);
  });
});

describe('a resource patch', () => {
  test('reaches its own target only', async () => {
    const metadata = { name: 'front', labels: { tier: 'edge', env: null } };
    const resourcePatches = [{ apiVersion: 'v1', kind: 'Service', metadata }];
    const expected = await expand({}, { workloads });
    expected[1].metadata.labels = { name: 'front', type: 'web', tier: 'edge' };
    expect(await expand({ resourcePatches }, { workloads })).toEqual(expected);
  });

  test('can delete its target', async () => {
    const ingress = { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: 'front' } };
    const result = await expand({ resourcePatches: [{ ...ingress, $patch: 'delete' }] }, { workloads });
    expect(idsOf(result)).toEqual(['Deployment/front', 'Service/front', 'Deployment/mailer']);
  });

  test('that replaces its target leaves the namespace and the owner', async () => {
    const resourcePatches = [deployment('mailer', { $patch: 'replace' })];
    const [{ metadata, spec }] = await expand(
      { resourcePatches },
      { metadata: { name: 'a', namespace: 'eu' } },
    );
    expect([spec, metadata.namespace]).toEqual([undefined, 'eu']);
    expect(metadata.annotations['krm-fleet.dev/owner']).toBe('ExampleApp/eu/a');
  });

  test('does not reach a resource of the input', async () => {
    const config = app({ overrides: { resourcePatches: [configMap('mine')] } });
    expect(await refusal(fn, config, [configMap('mine')])).toContain('the patch has no target');
  });
});

describe('a container patch', () => {
  const resourcePatches = [withPod('mailer', { containers: [{ name: 'proxy' }] })];

  test('with a name reaches the containers of that name', async () => {
    const [mailer] = await expand({ resourcePatches, containerPatches: [{ name: 'proxy', tty: true }] });
    expect(containersOf(mailer).map(({ tty }) => tty)).toEqual([undefined, true]);
  });

  test('can delete a container', async () => {
    const [mailer] = await expand({ resourcePatches, containerPatches: [{ name: 'app', $patch: 'delete' }] });
    expect(containersOf(mailer)).toEqual([{ name: 'proxy' }]);
  });

  test('does not reach the input, and nor does the database', async () => {
    const mine = withPod('mine', { containers: [{ name: 'app' }] });
    const fields = { datastores: { postgresInstance: 'db' } };
    expect((await expand({ containerPatches: [{ tty: true }] }, fields, [mine]))[0]).toEqual(mine);
  });
});

test.each([
  [{ additionalResources: [deployment('mailer')] }, 'the ExampleApp already has Deployment/mailer'],
  [{ additionalResources: [{ kind: 'Secret' }] }, 'additionalResources[0].apiVersion: is required'],
  [{ additionalResources: ['missing.yaml'] }, 'additionalResources[0]: cannot find "missing.yaml"'],
  [{ additionalResources: ['../up.yaml'] }, "is outside the config's folder"],
  [{ resourcePatches: [deployment('mailr')] }, 'no apps/v1 Deployment/mailr; did you mean "mailer"?'],
  [{ resourcePatches: [deployment('mailer', { apiVersion: 'apps/v2' })] }, 'mean apps/v1 Deployment/mailer?'],
  [{ resourcePatches: [deployment('', { metadata: { name: 'mailer', namespace: 'eu' } })] }, 'has no target'],
  [
    { resourcePatches: [withPod('mailer', { containers: [{ image: 'x' }] })] },
    'resourcePatches[0].spec.template.spec.containers[0]: needs a "name"',
  ],
  [{ containerPatches: [{ name: 'proxy' }] }, 'containerPatches[0].name: the patch has no target'],
  [{ containerPatches: [{ env: { A: 'b' } }] }, 'containerPatches[0].env: must be a list, but is a map'],
  [{ containerPatches: [{ $patch: 'delete' }] }, 'needs the name of a container'],
  [{ containerPatches: [deployment('mailer')] }, 'list a patch for a whole resource under resourcePatches'],
])('%j is refused', async (overrides, message) => {
  expect(await refusal(fn, app({ overrides }), [])).toContain(message);
});

describe('files', () => {
  test('may hold several documents, and a fault names its line', async () => {
    const folder = folderWith({ 'env.yaml': '\uFEFFtty: true\r\n---\r\n---\r\nenv:\r\n- value: x\r\n' });
    const config = app({ overrides: { containerPatches: ['env.yaml'] } });
    expect(await refusal(fn, config, [], folder)).toContain('env.yaml:5: env[0]: needs a "name"');
  });

  test('among the input become local config, and pass on none of their bookkeeping', async () => {
    const config = app({
      overrides: { resourcePatches: ['scale.yaml'], additionalResources: ['more.yaml'] },
    });
    const input = [
      inFile(deployment('mailer', { spec: { replicas: 7 } }), 'scale.yaml', { 'internal.kpt.dev/id': 'x' }),
      inFile(configMap('settings'), 'more.yaml'),
    ];
    const { items, messages } = await run(fn, config, input);
    expect(messages).toEqual(input.map(() => expect.stringContaining('marked as local config')));
    expect(items.map(isLocalConfig)).toEqual([true, true, false, false]);
    const inline = app({
      overrides: {
        resourcePatches: [deployment('mailer', { spec: { replicas: 7 } })],
        additionalResources: [configMap('settings')],
      },
    });
    const [, ...expected] = (await run(fn, inline, [inFile(configMap('other'), 'other.yaml')])).items;
    expect(items.slice(2)).toEqual(expected);
    expect(await run(fn, config, items)).toMatchObject({ items, messages: [] });
  });
});
