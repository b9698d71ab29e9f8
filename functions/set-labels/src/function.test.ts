import { join } from 'node:path';
import { deployment, keys, ours, refusal, resource, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const label = (fields = {}) => ours('LabelTransformer', { labels: { team: 'shop' }, ...fields });
const service = (selector?) => resource('v1 Service cart', { spec: { selector, ports: [{ port: 80 }] } });
const policy = (spec) => resource('networking.k8s.io/v1 NetworkPolicy rules', { spec });
const cart = { app: 'cart' };
const labelled = { app: 'cart', team: 'shop' };

test.each([
  [{}, labelled, labelled],
  [{ includeSelectors: true }, labelled, labelled],
  [{ includeTemplates: true }, cart, labelled],
  [{ includeSelectors: false }, cart, cart],
])('%j decides how far labels go', async (options, selector, template) => {
  const [{ metadata, spec }] = await transform(fn, label(options), [deployment('cart')]);
  expect([metadata.labels, spec.selector.matchLabels, spec.template.metadata.labels]).toEqual([
    { team: 'shop' },
    selector,
    template,
  ]);
});

test.each([
  [{ includeTemplates: true }, { team: 'shop' }],
  [{ includeTemplates: true, includeVolumeClaimTemplates: false }, undefined],
])('with %j, claim templates get %j', async (options, expected) => {
  const input = resource('apps/v1 StatefulSet ledger', {
    spec: { volumeClaimTemplates: [{ metadata: { name: 'disk' } }] },
  });
  expect(
    (await transform(fn, label(options), [input]))[0].spec.volumeClaimTemplates[0].metadata.labels,
  ).toEqual(expected);
});

test('a kpt config makes up no template', async () => {
  expect(
    (await transform(fn, keys({ team: 'shop' }), [resource('batch/v1 Job run')]))[0].spec,
  ).toBeUndefined();
});

describe('a Service with no selector', () => {
  test('gains one beside pods that gain the labels', async () => {
    expect((await transform(fn, label(), [service(), deployment('cart')]))[0].spec.selector).toEqual({
      team: 'shop',
    });
  });

  const slice = resource('discovery.k8s.io/v1 EndpointSlice cart-1', {
    metadata: { labels: { 'kubernetes.io/service-name': 'cart' } },
  });
  test.each([
    ['with no pods in the input', []],
    ['with an EndpointSlice of its own', [deployment('cart'), slice]],
  ])('gains none %s', async (_, others) => {
    expect((await transform(fn, label(), [service(), ...others]))[0].spec.selector).toBeUndefined();
  });
});

test('a selector whose pods are excluded goes on selecting them', async () => {
  const items = await transform(fn, label({ exclude: [{ kind: 'Deployment' }] }), [
    service(cart),
    deployment('cart'),
  ]);
  expect(items[0].spec.selector).toEqual(cart);
});

test('pods of an undeclared kind gain the labels that their Service gains, but its selector does not', async () => {
  const rollout = { ...deployment('cart'), apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout' };
  const [front, { spec }] = await transform(fn, label(), [service(cart), rollout]);
  expect([front.spec.selector, spec.template.metadata.labels, spec.selector.matchLabels]).toEqual([
    labelled,
    labelled,
    cart,
  ]);
  expect((await transform(fn, label(), [rollout]))[0].spec).toEqual(rollout.spec);
});

test('a policy for every pod stays a policy for every pod', async () => {
  const input = [{ podSelector: {} }, { podSelector: { matchLabels: {} } }].map((spec, n) => ({
    ...policy(spec),
    metadata: { name: `p${n}` },
  }));
  expect((await transform(fn, label(), input)).map(({ spec }) => spec)).toEqual(
    input.map(({ spec }) => spec),
  );
});

test('only the affinity terms for its own namespace gain labels', async () => {
  const term = (more) => ({ labelSelector: { matchLabels: cart }, ...more });
  const terms = [
    term({}),
    term({ namespaces: ['shop'] }),
    term({ namespaces: ['logs'] }),
    term({ namespaceSelector: {} }),
  ];
  const input = deployment('shop/cart', {
    affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: terms } },
  });
  const [{ spec }] = await transform(fn, label(), [input]);
  const after = spec.template.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution;
  expect(after.map(({ labelSelector }) => labelSelector.matchLabels)).toEqual([
    labelled,
    labelled,
    cart,
    cart,
  ]);
});

test('a kpt config updates optional selectors, but adds no keys to them', async () => {
  const [{ spec }] = await transform(fn, keys({ app: 'till', team: 'shop' }), [
    policy({ podSelector: { matchLabels: cart } }),
    deployment('cart'),
  ]);
  expect(spec.podSelector.matchLabels).toEqual({ app: 'till' });
});

test('an exclusion can name one label', async () => {
  const config = label({
    labels: { team: 'shop', tier: 'web' },
    exclude: [{ path: 'metadata/labels/team' }],
  });
  expect((await transform(fn, config, [resource('v1 Secret a')]))[0].metadata.labels).toEqual({
    tier: 'web',
  });
});

test('a label that would part a template from its selector is refused', async () => {
  const config = label({ labels: { app: 'till' }, includeTemplates: true });
  expect(await refusal(fn, config, [deployment('cart')])).toContain(
    'spec.selector.matchLabels.app: would no longer match',
  );
});

test('every invalid key and value is reported', async () => {
  const messages = await refusal(fn, keys({ 'a b': 'c', owner: 'a@example.com' }), []);
  expect(messages).toMatch(/not a valid label key.*\n.*data.owner: is not a valid label value/);
});
