import { deployment, folderWith, kustomization, resource } from '@krm-fleet/testing';
import { parseValues, toYaml } from '@krm-fleet/yaml';
import { fleet } from './support/cli.ts';

const layer = (folder, fields, ...own) => ({
  [`${folder}/own.yaml`]: own.map((item) => toYaml(item)).join('---\n'),
  [`${folder}/kustomization.yaml`]: toYaml(kustomization({ resources: ['own.yaml'], ...fields })),
});

function build(bases, ...layers) {
  const files = Object.assign(
    { 'kustomization.yaml': toYaml(kustomization({ resources: bases })) },
    ...layers,
  );
  const { stdout, stderr } = fleet(folderWith(files), 'build');
  return { stderr, ofKind: (kind) => parseValues(stdout).filter((item) => item.kind === kind) };
}

const service = (name, selector) =>
  resource(`v1 Service ${name}`, { spec: { selector, ports: [{ port: 80 }] } });

test('references follow a hash where nothing else is renamed or moved', () => {
  const containers = [{ name: 'app', image: 'app', envFrom: [{ configMapRef: { name: 'settings' } }] }];
  const { stderr, ofKind } = build(
    ['base'],
    layer(
      'base',
      { configMapGenerator: [{ name: 'settings', literals: ['CURRENCY=USD'] }] },
      resource('v1 Pod cart', { spec: { containers } }),
    ),
  );
  expect([ofKind('Pod')[0].spec.containers[0].envFrom, stderr]).toEqual([
    [{ configMapRef: { name: 'settings-4894m52ct9' } }],
    '',
  ]);
});

test('a selector whose pods get the same labels in another base takes them, as in kustomize', () => {
  const labels = [{ pairs: { app: 'shop' }, includeSelectors: true }];
  const { stderr, ofKind } = build(
    ['front', 'pods'],
    layer('front', { labels }, service('front', { app: 'cart' })),
    layer('pods', { labels }, deployment('cart')),
  );
  expect([ofKind('Service')[0].spec.selector, stderr]).toEqual([{ app: 'shop' }, '']);
});

test('in each copy of a base, addresses, selectors and claims follow their own copy', () => {
  const containers = [{ name: 'app', image: 'app', args: ['db:80'] }];
  const { ofKind } = build(
    ['eu', 'us'],
    layer(
      'base',
      {},
      service('db', { 'statefulset.kubernetes.io/pod-name': 'db-0' }),
      resource('apps/v1 StatefulSet db', {
        spec: { template: { spec: { containers } }, volumeClaimTemplates: [{ metadata: { name: 'data' } }] },
      }),
      resource('v1 PersistentVolumeClaim data-db-0'),
    ),
    ...['eu', 'us'].map((copy) => layer(copy, { resources: ['../base'], namePrefix: `${copy}-` })),
  );
  expect([
    ofKind('StatefulSet').flatMap(({ spec }) => spec.template.spec.containers[0].args),
    ofKind('Service').flatMap(({ spec }) => Object.values(spec.selector)),
    ofKind('PersistentVolumeClaim').map(({ metadata }) => metadata.name),
  ]).toEqual([
    ['eu-db:80', 'us-db:80'],
    ['eu-db-0', 'us-db-0'],
    ['data-eu-db-0', 'data-us-db-0'],
  ]);
});
