import { itemsOf, refusal, run, transform } from '@krm-fleet/testing';
import { app, configMap, deployment, idsOf, job, web } from './fixtures/apps.ts';
import fn from './function.ts';

const inNamespace = (namespace) => app({ metadata: { name: 'shop', namespace } });
const withJobs = (...jobWorkers) => app({ workloads: { jobWorkers } });
const edited = (resource, metadata) => ({ ...resource, metadata: { ...resource.metadata, ...metadata } });
const annotated = (resource, annotations) =>
  edited(resource, { annotations: { ...resource.metadata.annotations, ...annotations } });

describe('a rerun', () => {
  test('removes whatever is no longer wanted', async () => {
    const large = app({
      workloads: { webWorkers: [web('front')], jobWorkers: [job('mailer')] },
      datastores: { postgresInstance: 'db' },
      overrides: { additionalResources: [configMap('settings')], containerPatches: [{ tty: true }] },
    });
    const before = await transform(fn, large, [configMap('mine')]);
    expect(await transform(fn, app(), before)).toEqual(await transform(fn, app(), [configMap('mine')]));
  });

  test("keeps the host's annotations", async () => {
    const host = { 'config.kubernetes.io/path': 'moved.yaml', 'internal.kpt.dev/upstream-identifier': 'x' };
    const [mailer] = await transform(fn, app(), []);
    const [updated] = await transform(fn, withJobs(job('mailer', { replicas: 9 })), [
      annotated(mailer, host),
    ]);
    expect(updated).toMatchObject({ metadata: { annotations: host }, spec: { replicas: 9 } });
  });

  test('undoes a later rename, move and label, so that those steps start from the same place', async () => {
    const [mailer] = await transform(fn, app(), []);
    const later = edited(mailer, { name: 'eu-mailer', namespace: 'eu', labels: { team: 'a' } });
    expect(await transform(fn, app(), [later])).toEqual([mailer]);
  });

  test('refuses to choose between a generated resource and its copy', async () => {
    const [mailer] = await transform(fn, app(), []);
    const messages = await refusal(fn, app(), [mailer, edited(mailer, { name: 'canary' })]);
    expect(messages).toContain('Deployment/canary: this and Deployment/mailer both claim');
  });
});

describe('after a later step has added a prefix', () => {
  const config = app({
    overrides: { containerPatches: [{ envFrom: [{ configMapRef: { name: 'mine' } }] }] },
  });

  test.each([
    ['follows a resource that got it too', [configMap('eu-mine')], 'eu-mine'],
    ['stays if its own target is there', [configMap('eu-mine'), configMap('mine')], 'mine'],
    ['stays if the prefix is another', [configMap('us-mine')], 'mine'],
    ['stays if the namespace is another', [configMap('eu-mine', { namespace: 'far' })], 'mine'],
  ])('a reference %s', async (_, others, name) => {
    const [mailer] = await transform(fn, config, []);
    const [updated, ...rest] = await transform(fn, config, [
      edited(mailer, { name: 'eu-mailer' }),
      ...others,
    ]);
    expect(updated.spec.template.spec.containers[0].envFrom).toEqual([{ configMapRef: { name } }]);
    expect(rest).toEqual(others);
  });

  test.each([
    ['mailer-v2', 'mine-v2'],
    ['eu-mailer-v2', 'eu-mine-v2'],
    ['mailers-mailer', 'mailers-mine'],
  ])('the affixes of %s lead to %s', async (ours, name) => {
    const [mailer] = await transform(fn, config, []);
    const [updated] = await transform(fn, config, [edited(mailer, { name: ours }), configMap(name)]);
    expect(updated.spec.template.spec.containers[0].envFrom).toEqual([{ configMapRef: { name } }]);
  });
});

describe('a resource that is not ours', () => {
  test.each([undefined, 'default'])('in the namespace %s is a clash, and stays', async (namespace) => {
    const mine = edited(deployment('mailer'), { namespace });
    const { failed, messages, output } = await run(fn, app(), [mine]);
    expect([failed, itemsOf(output)]).toEqual([true, [mine]]);
    expect(messages).toEqual([expect.stringContaining('would overwrite this, but it was not generated')]);
  });

  test("is a clash that names its owner, if it is another app's", async () => {
    const theirs = await transform(fn, app({ metadata: { name: 'blog' } }), []);
    expect(await refusal(fn, app(), theirs)).toContain('it belongs to ExampleApp/blog');
  });

  test('is no clash in another namespace, or as another kind', async () => {
    const others = [edited(deployment('mailer'), { namespace: 'eu' }), configMap('mailer')];
    expect((await transform(fn, app(), others)).slice(0, 2)).toEqual(others);
  });
});

describe('two apps', () => {
  const blog = app({ metadata: { name: 'blog' }, workloads: { webWorkers: [web('posts')] } });

  test.each([
    ['of different names', [app(), blog], false],
    ['of one name', [inNamespace('eu'), inNamespace('us')], false],
    ['of one name, in a package', [inNamespace('eu'), inNamespace('us')], true],
  ])('%s leave each other alone', async (_, configs, inPackage) => {
    let items = inPackage ? configs : [];
    const expected = [...items];
    for (const config of configs) expected.push(...(await transform(fn, config, [])));
    for (const config of [...configs, ...configs]) items = await transform(fn, config, items);
    expect(items).toEqual(expected);
  });

  test('of one name, in a package and its subpackage, leave each other alone', async () => {
    const inPackage = (resource, path) =>
      annotated(resource, { 'internal.config.kubernetes.io/package-path': path });
    const [theirs] = await transform(fn, withJobs(job('indexer')), []);
    const result = await transform(fn, inPackage(app(), '/shop'), [inPackage(theirs, '/shop/search')]);
    expect(idsOf(result)).toEqual(['Deployment/indexer', 'Deployment/mailer']);
  });
});

test('in a package, resources follow their app to another namespace', async () => {
  const [before, after] = [inNamespace('eu'), inNamespace('us')];
  const generated = await transform(fn, before, []);
  expect(await transform(fn, after, [after, ...generated])).toEqual(await transform(fn, after, [after]));
});
