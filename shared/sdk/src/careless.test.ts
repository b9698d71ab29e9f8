import { refusal, run, transform } from '@krm-fleet/testing';
import { InputError, configMap, containersOf, decodeBase64, defineFunction, schema } from './index.ts';

const configs = [configMap({ name: 'careless', data: schema.anyMap(''), toOptions: () => ({}) })];
const functionOf = (edit) =>
  defineFunction({
    name: 'careless',
    summary: '',
    example: '',
    idempotent: false,
    configs,
    run: (_, context) => edit(context.resources.editable, context),
  });

const PASSWORD = 'correct horse/battery';
const FROM_HOST = {
  'internal.config.kubernetes.io/path': 'cart.yaml',
  'internal.config.kubernetes.io/id': '1',
  'internal.config.kubernetes.io/previousNames': 'old',
};
const INPUT = [
  {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'cart', annotations: { team: 'shop', ...FROM_HOST } },
    spec: { template: { spec: { containers: [{ name: 'a' }, { name: 'b' }] } } },
  },
  { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { password: btoa(PASSWORD) } },
];
const edited = (edit) => transform(functionOf(edit), undefined, INPUT);
const refused = (edit) => refusal(functionOf(edit), undefined, INPUT);
const throwing = (thrown) => () => {
  throw thrown;
};

describe("a host's annotations", () => {
  test.each([
    ['replaced', ({ metadata }) => (metadata.annotations = { a: 'b' }), { a: 'b' }],
    ['deleted', ({ metadata }) => delete metadata.annotations, {}],
    ['left out of the metadata', (cart) => (cart.metadata = { name: 'cart' }), {}],
  ])('come back when they are %s', async (_, edit, own) => {
    const [cart] = await edited(([cart]) => void edit(cart));
    expect(cart.metadata.annotations).toEqual({ ...own, ...FROM_HOST });
  });

  test('may get another path', async () => {
    const moved = { 'internal.config.kubernetes.io/path': 'other.yaml' };
    const [cart] = await edited(([cart]) => void Object.assign(cart.metadata.annotations, moved));
    expect(cart.metadata.annotations).toMatchObject(moved);
  });

  test('are in no pod template, and in no other resource', async () => {
    const [cart, secret, canary] = await edited(([cart, secret], { add }) => {
      cart.spec.template.metadata = { annotations: { ...cart.metadata.annotations } };
      secret.metadata.annotations = cart.metadata.annotations;
      add({ ...cart, metadata: { ...cart.metadata, name: 'canary' } }, 'canary.yaml');
    });
    for (const { metadata } of [cart.spec.template, secret, canary.spec.template])
      expect(metadata.annotations).toEqual({ team: 'shop' });
    expect(canary.metadata.annotations).toMatchObject({ 'config.kubernetes.io/path': 'canary.yaml' });
    expect(Object.keys(canary.metadata.annotations).join()).not.toMatch(/\/id|previous/);
  });

  test('go to the copy that replaces a resource', async () => {
    const [, cart] = await edited(([cart], { add, remove }) => {
      add({ ...cart, spec: {} });
      remove(cart);
    });
    expect(cart.metadata).toEqual(INPUT[0].metadata);
  });
});

test.each([
  ['returning copies', (all) => all.map((one) => ({ ...one })), 'its result is not used'],
  ['pushing', (all) => void all.push({ ...all[0] }), 'changed the list of resources'],
  ['splicing', (_, { resources }) => void resources.all.splice(0, 1), 'changed the list of resources'],
  ['assigning', (all) => void (all[0] = { ...all[0] }), 'changed the list of resources'],
  ['removing a copy', ([cart], { remove }) => remove([{ ...cart }]), 'not copies'],
  ['a failed sum', ([cart]) => void (cart.spec.replicas += 1), 'spec.replicas: is NaN'],
  ['losing the name', ([cart]) => delete cart.metadata.name, 'metadata.name: as the function left it'],
  ['losing the apiVersion', ([cart]) => delete cart.apiVersion, 'needs its apiVersion'],
  ['throwing an Error', throwing(new Error('no team')), /^error: stdin:1: ConfigMap: no team$/],
  ['throwing text', throwing('no team'), /^error: stdin:1: ConfigMap: no team$/],
])('%s is refused in plain words', async (_, edit, message) => {
  expect(await refused(edit)).toMatch(message);
});

test('to sort the list, or to return what was edited, changes nothing', async () => {
  expect(await edited((all) => all.reverse())).toEqual(INPUT);
});

test('a bug is no refusal', async () => {
  await expect(refused(([cart]) => cart.status.replicas)).rejects.toThrow(/undefined/);
});

test('a message about a part of a resource has its place', async () => {
  const place = 'error: cart.yaml: Deployment/cart: spec.template.spec.containers';
  expect(
    await refused(([cart], { report }) => {
      const [a, b] = containersOf(cart);
      report.error('is missing', a, ['image']);
      throw new InputError('is odd', b);
    }),
  ).toBe(`${place}[0].image: is missing\n${place}[1]: is odd`);
});

test("no message holds a Secret's value", async () => {
  const passwordOf = (secret) => decodeBase64(secret.data.password);
  const { messages } = await run(
    functionOf(([, secret], { report }) => {
      report.warning(`${passwordOf(secret)} or ${encodeURIComponent(passwordOf(secret))}`);
      const before = JSON.stringify(secret.data);
      secret.data = { password: btoa('a new one') };
      throw new Error(`${before} is now ${passwordOf(secret)}`);
    }),
    undefined,
    INPUT,
  );
  expect(messages).toEqual([
    'warning: (hidden) or (hidden)',
    'error: stdin:1: ConfigMap: {"password":"(hidden)"} is now (hidden)',
  ]);
  await expect(refused(([, secret]) => JSON.parse(passwordOf(secret)))).rejects.toThrow(
    /^Unexpected token \(hidden\)\.* is not valid JSON$/,
  );
});
