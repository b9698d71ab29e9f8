import { Links, describeId, describeResource } from '@krm-fleet/kubernetes';
import { ResourceSet, newItem } from '@krm-fleet/runtime';
import { deployment, resource } from '@krm-fleet/testing';
import { formatPath } from '@krm-fleet/yaml';

const envFrom = ['login', 'key', 'gone'].map((name) => ({ secretRef: { name } }));
const cart = deployment('shop/cart', { serviceAccountName: 'default', containers: [{ envFrom }] });
const service = (app) => resource(`v1 Service shop/${app}`, { spec: { selector: { app } } });
const [front, stray] = [service('cart'), service('till')];
const set = new ResourceSet();
const secrets = [
  resource('v1 Secret shop/login'),
  resource('external-secrets.io/v1 ExternalSecret shop/key'),
];
for (const value of [cart, front, stray, ...secrets]) set.add(newItem(value));

test('references resolve to resources, to objects made at run time, or to nothing', () => {
  const listed = new Links(set)
    .referencesOf(cart)
    .map(({ name, optional, referents }) => [
      name,
      optional,
      referents.map(({ id, resource: { kind } }) => `${describeId(id)} of ${kind}`),
    ]);
  expect(listed).toEqual([
    ['default', true, []],
    ['login', false, ['Secret/shop/login of Secret']],
    ['key', false, ['Secret/shop/key of ExternalSecret']],
    ['gone', false, []],
  ]);
});

test('selectors are listed with what they select', () => {
  const links = new Links(set);
  const listed = [front, stray].flatMap((one) => links.selectorsOf(one));
  expect(
    listed.map(({ path, selected }) => [
      formatPath(path()),
      selected.map((pod) => describeResource(pod.resource)),
    ]),
  ).toEqual([
    ['spec.selector', ['Deployment/shop/cart']],
    ['spec.selector', []],
  ]);
});
