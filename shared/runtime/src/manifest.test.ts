import { Manifest } from './manifest.ts';

const TYPED =
  'apiVersion: apps/v1\nkind: DeploymentList\nitems:\n- metadata: {name: a}\n- metadata: {name: b}\n';

test('bare items of a typed list get its type, and their text does not', () => {
  const manifest = new Manifest('a.yaml', TYPED);
  const [a, b] = manifest.resources.keys();
  expect(a).toEqual({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'a' } });
  expect(manifest.render()).toBe(TYPED);
  a.metadata.name = 'c';
  expect(manifest.render(new Set([b]))).toBe(
    'apiVersion: apps/v1\nkind: DeploymentList\nitems:\n- metadata: {name: c}\n',
  );
});

test('a bare item whose kind changes states its whole type', () => {
  const manifest = new Manifest('a.yaml', TYPED);
  const [a] = manifest.resources.keys();
  a.kind = 'StatefulSet';
  expect([...new Manifest('a.yaml', manifest.render()).resources.keys()][0]).toEqual(a);
});

test.each(['List', 'ResourceList'])('a bare item of a %s is no resource', (kind) => {
  expect(new Manifest('a.yaml', TYPED.replace('DeploymentList', kind)).strays).toHaveLength(2);
});

test('JSON that becomes YAML keeps its # comments', () => {
  const text = '# head\n{\n  "apiVersion": "v1", # why\n  "kind": "A"\n}\n# tail\n';
  expect(new Manifest('a.yaml', text).renderAsYaml(new Set())).toBe(
    '# head\napiVersion: v1 # why\nkind: A\n# tail\n',
  );
});

test('a kustomization that kpt sends needs no apiVersion, and another stray is named by its file', () => {
  const item = (path) => `- {resources: [], metadata: {annotations: {config.kubernetes.io/path: ${path}}}}\n`;
  const list = `apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n${item('a/kustomization.yaml')}${item('b.yaml')}`;
  expect(new Manifest('stdin', list).strays).toMatchObject([{ file: 'b.yaml', code: 'not-a-resource' }]);
});
