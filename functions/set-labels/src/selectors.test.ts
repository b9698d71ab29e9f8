import { deployment, ours, refusal, resource, run, transform } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import fn from './function.ts';

const label = (labels, fields = {}) => ours('LabelTransformer', { labels, ...fields });
const yaml = (text) => parseValues(text)[0];
const budget = (selector) =>
  resource('policy/v1 PodDisruptionBudget shop/keep', { spec: { selector: yaml(selector) } });
const service = (selector, name = 'front') =>
  resource(`v1 Service shop/${name}`, { spec: { selector, ports: [{ port: 80 }] } });
const watcher = resource('monitoring.coreos.com/v1 Prometheus shop/main', {
  spec: { podMetadata: { labels: { app: 'cart' } } },
});
const expression = (operator, values) =>
  `{matchExpressions: [{key: app, operator: ${operator}, values: ${values}}]}`;

// prettier-ignore
test.each([
  ['gains a label with its pods', { team: 'a' }, '{matchLabels: {app: cart}}', '{matchLabels: {app: cart, team: a}}'],
  ['for pods elsewhere gains none', { team: 'a' }, '{matchLabels: {app: cache}}', '{matchLabels: {app: cache}}'],
  ['for pods elsewhere is not overwritten', { app: 'x' }, '{matchLabels: {app: cache}}', '{matchLabels: {app: cache}}'],
  ['that waits for the label gains the rest', { team: 'a', env: 'b' }, '{matchLabels: {team: a}}', '{matchLabels: {team: a, env: b}}'],
  ['with a var for a value is overwritten', { app: 'x' }, '{matchLabels: {app: $(APP)}}', '{matchLabels: {app: x}}'],
  ['with In follows', { app: 'x' }, expression('In', '[cart, cache]'), expression('In', '[x, cache]')],
  ['with NotIn follows', { app: 'x' }, expression('NotIn', '[cart]'), expression('NotIn', '[x]')],
])('a selector %s', async (_, labels, before, after) => {
  const { items, messages } = await run(fn, label(labels), [budget(before), deployment('shop/cart'), deployment('far/cache')]);
  expect([items[0].spec.selector, messages]).toEqual([yaml(after), []]);
});

test("a selector for an operator's pods and others gains nothing, and keeps both when overwritten", async () => {
  const input = [budget('{matchLabels: {app: cart}}'), deployment('shop/cart'), watcher];
  expect((await transform(fn, label({ team: 'a' }), input))[0].spec).toEqual(input[0].spec);
  expect((await transform(fn, label({ app: 'x' }), input))[0].spec.selector).toEqual(
    yaml(expression('In', '[cart, x]')),
  );
});

test('a Service that could not keep both is refused', async () => {
  expect(
    await refusal(fn, label({ app: 'x' }), [service({ app: 'cart' }), deployment('shop/cart'), watcher]),
  ).toMatch(/spec.selector.app: selects pods that now have "x", and those of Prometheus\/shop\/main/);
});

test('a Service that is named after a workload has only a placeholder for a selector', async () => {
  const [{ spec }] = await transform(fn, label({ app: 'x' }), [
    service({ app: 'todo' }, 'cart'),
    deployment('shop/cart'),
  ]);
  expect(spec.selector).toEqual({ app: 'x' });
});

test('a field that is aimed at a selector alone writes it', async () => {
  const config = label(
    { app: 'green' },
    { includeSelectors: false, fields: [{ kind: 'Service', path: 'spec/selector' }] },
  );
  const [{ spec }] = await transform(fn, config, [service({ app: 'cart' }), deployment('shop/cart')]);
  expect(spec.selector).toEqual({ app: 'green' });
});

test('a monitor follows without includeSelectors, and says if it now selects more', async () => {
  const spec = yaml('{namespaceSelector: {matchNames: [shop]}, selector: {matchLabels: {app: cart}}}');
  const { items, messages } = await run(fn, label({ app: 'x' }, { includeSelectors: false }), [
    resource('monitoring.coreos.com/v1 ServiceMonitor watch/cart', { spec }),
    resource('v1 Service shop/cart', { metadata: { labels: { app: 'cart' } } }),
    resource('v1 Service shop/till'),
  ]);
  expect([items[0].spec.selector.matchLabels, messages]).toEqual([
    { app: 'x' },
    [expect.stringContaining('now also selects Service/shop/till')],
  ]);
});

test('a peer follows the labels of the namespace and of the pods that it selects', async () => {
  const peer = (app) => ({
    namespaceSelector: { matchLabels: { app } },
    podSelector: { matchLabels: { app } },
  });
  const [{ spec }] = await transform(fn, label({ app: 'x' }), [
    resource('networking.k8s.io/v1 NetworkPolicy far/rules', {
      spec: { ingress: [{ from: [peer('cart'), peer('logs')] }] },
    }),
    resource('v1 Namespace shop', { metadata: { labels: { app: 'cart' } } }),
    deployment('shop/cart'),
  ]);
  expect(spec.ingress[0].from).toEqual([peer('x'), peer('logs')]);
});

test("any kind's affinity terms follow", async () => {
  const pod = (app) => ({
    metadata: { labels: { app } },
    spec: yaml(
      `affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: ${app}}}}]}}`,
    ),
  });
  const [{ spec }] = await transform(fn, label({ app: 'x' }), [
    resource('batch/v1 Job run', { spec: { template: pod('cart') } }),
  ]);
  expect(spec.template).toEqual(pod('x'));
});
