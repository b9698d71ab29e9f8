import { join } from 'node:path';
import { deployment, keys, ours, refusal, resource, run, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const toProd = (fields = {}) => ours('NamespaceTransformer', { namespace: 'prod', ...fields });
const account = (name, namespace) => ({ kind: 'ServiceAccount', name, namespace });
const binding = (subjects) =>
  resource('rbac.authorization.k8s.io/v1 ClusterRoleBinding readers', { subjects });
const namespaces = (items) => items.map((item) => item.metadata.namespace);

test("kustomize's metadata.namespace is the value", async () => {
  const config = ours('NamespaceTransformer', { metadata: { name: 'move', namespace: 'prod' } });
  expect(namespaces(await transform(fn, config, [deployment('cart')]))).toEqual(['prod']);
});

test('cluster-scoped kinds of the API and of add-ons get no namespace', async () => {
  const ids = [
    'flowcontrol.apiserver.k8s.io/v1 FlowSchema a',
    'resource.k8s.io/v1 DeviceClass a',
    'gateway.networking.k8s.io/v1 GatewayClass a',
    'cert-manager.io/v1 ClusterIssuer a',
    'argoproj.io/v1alpha1 ClusterAnalysisTemplate a',
    'keda.sh/v1alpha1 ClusterTriggerAuthentication a',
  ];
  const input = ids.map((id) => resource(id));
  expect(await transform(fn, toProd(), input)).toEqual(input);
  expect(namespaces(await transform(fn, toProd(), [resource('zoo/v1 ClusterRole a')]))).toEqual(['prod']);
});

test('unsetOnly fills in only what is missing', async () => {
  const input = [deployment('cart'), deployment('shop/till'), resource('v1 Namespace shop')];
  const items = await transform(fn, toProd({ unsetOnly: true }), input);
  expect([...namespaces(items), items[2].metadata.name]).toEqual(['prod', 'shop', undefined, 'shop']);
});

test.each([
  ['defaultOnly', ['prod', 'other', 'prod', undefined]],
  ['allServiceAccounts', ['prod', 'prod', 'prod', undefined]],
  ['none', ['other', 'other', 'prod', undefined]],
])('setRoleBindingSubjects: %s', async (setRoleBindingSubjects, expected) => {
  const subjects = [
    account('default', 'other'),
    account('scraper', 'other'),
    account('cart', 'shop'),
    { kind: 'User', name: 'default' },
  ];
  const [moved] = await transform(fn, toProd({ setRoleBindingSubjects }), [
    binding(subjects),
    resource('v1 ServiceAccount shop/cart'),
  ]);
  expect(moved.subjects.map((subject) => subject.namespace)).toEqual(expected);
});

test("a kpt config moves subjects in the package's namespace, and skips local config", async () => {
  const local = resource('v1 ConfigMap notes', {
    metadata: { annotations: { 'config.kubernetes.io/local-config': 'true' } },
  });
  const input = [
    binding([account('absent', 'shop'), account('scraper', 'monitoring')]),
    deployment('shop/cart'),
    local,
  ];
  const items = await transform(fn, keys({ namespace: 'prod' }), input);
  expect(items[0].subjects).toEqual([account('absent', 'prod'), account('scraper', 'monitoring')]);
  expect(items[2]).toEqual(local);
});

describe("kpt's origins", () => {
  const fetched = (id, origin) =>
    resource(`v1 Secret ${id}`, {
      metadata: { annotations: { 'internal.kpt.dev/upstream-identifier': `|Secret|${origin}|x` } },
    });
  const input = [fetched('staging/a', 'shop'), fetched('logs/b', 'logs')];

  test('namespaceMatcher matches them', async () => {
    expect(
      namespaces(await transform(fn, keys({ namespace: 'prod', namespaceMatcher: 'shop' }), input)),
    ).toEqual(['prod', 'logs']);
  });

  test('several need a matcher', async () => {
    expect(await refusal(fn, keys({ namespace: 'prod' }), input)).toContain(
      '(shop, logs); set namespaceMatcher',
    );
  });
});

test("kpt's package context gives the namespace", async () => {
  const context = resource('v1 ConfigMap kptfile.kpt.dev', {
    data: { name: 'outlet', 'package-path': 'a/b' },
  });
  expect(namespaces(await transform(fn, context, [deployment('cart')]))).toEqual(['outlet']);
});

test("an APIService served from another team's namespace stays there", async () => {
  const api = resource('apiregistration.k8s.io/v1 APIService v1.metrics', {
    spec: { service: { name: 'metrics', namespace: 'kube-system' } },
  });
  expect((await transform(fn, toProd(), [api, deployment('shop/cart')]))[0]).toEqual(api);
});

test('a field spec does not invent a Service for a webhook that has a URL', async () => {
  const hook = resource('admissionregistration.k8s.io/v1 MutatingWebhookConfiguration m', {
    webhooks: [{ clientConfig: { url: 'https://example.com' } }],
  });
  const fieldSpecs = [{ path: 'webhooks/clientConfig/service/namespace', create: true }];
  expect(await transform(fn, toProd({ fieldSpecs }), [hook])).toEqual([hook]);
});

test('a reference that can cross namespaces gains one when its target moves alone; another fails the run', async () => {
  const route = resource('gateway.networking.k8s.io/v1 HTTPRoute shop/front', {
    spec: { rules: [{ backendRefs: [{ name: 'cart' }] }] },
  });
  const ingress = resource('networking.k8s.io/v1 Ingress shop/front', {
    spec: { defaultBackend: { service: { name: 'cart' } } },
  });
  const [config, cart] = [toProd({ exclude: [{ name: 'front' }] }), resource('v1 Service shop/cart')];
  const items = await transform(fn, config, [route, cart]);
  expect(items[0].spec.rules[0].backendRefs).toEqual([{ name: 'cart', namespace: 'prod' }]);
  expect((await run(fn, config, [ingress, cart])).messages).toEqual([
    expect.stringMatching(/^error.*Ingress\/shop\/front.*Service\/prod\/cart is now in another namespace/),
  ]);
});

test.each([
  [keys({ namespace: 'Prod_1' }), 'data.namespace: is not a valid namespace'],
  [keys({ namespce: 'prod' }), 'did you mean "namespace"?'],
  [undefined, 'data.namespace: is required'],
  [ours('NamespaceTransformer'), 'namespace: is required'],
])('a bad config is refused: %#', async (config, message) => {
  expect(await refusal(fn, config, [deployment('cart')])).toContain(message);
});
