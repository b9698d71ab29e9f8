import { join } from 'node:path';
import { describeWith, exec, folderWith } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import { findFiles } from '../files/find.ts';
import { diskHost as host } from '../files/folder-host.ts';
import { findDeployments } from './index.ts';

const FLUX = `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app, namespace: flux-system}
spec:
  interval: 1h
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./app
  targetNamespace: shop
  namePrefix: flux-
  components: [../part]
  images: [{name: web, newName: example.com/web, newTag: "2"}]
  patches:
  - target: {kind: Pod}
    patch: '[{"op": "add", "path": "/spec/hostname", "value": "\${APP}"}]'
  postBuild:
    substitute: {APP: shop, PORT: "80"}
`;
const FILES = {
  'ks.yaml': FLUX,
  'part/kustomization.yaml':
    'kind: Component\nconfigMapGenerator: [{name: part, literals: ["a=${APP^^}"]}]\n',
  'app/pods/pod.yml': `apiVersion: v1
kind: Pod
metadata: {name: "\${APP}", annotations: {a: "$\${APP}", b: "\${UNSET}", c: "x\${UNSET:=y}"}}
spec: {containers: [{name: web, image: "web:1", ports: [{containerPort: "\${PORT}"}]}]}
`,
  'app/sub/kustomization.yaml': 'resources: [raw.yaml]\nnameSuffix: -sub\n',
  'app/sub/unlisted.yaml': 'a: b\n',
  'app/sub/raw.yaml': `apiVersion: v1
kind: ConfigMap
metadata: {name: raw, labels: {kustomize.toolkit.fluxcd.io/substitute: disabled}}
data: {a: "\${APP}"}
`,
};
const OWN =
  'resources: [sub, pods/pod.yml]\nnamespace: own\nnamePrefix: own-\nimages: [{name: web, newTag: "9"}]\n';

/** Without the labels by which Flux knows its own, and in one order. */
function comparable(resources) {
  const copies = JSON.parse(JSON.stringify(resources));
  for (const { metadata } of copies) {
    const labels = Object.entries(metadata.labels ?? {});
    metadata.labels = Object.fromEntries(labels.filter(([key]) => !/fluxcd.io\/name/.test(key)));
  }
  return copies.sort((a, b) => a.metadata.name.localeCompare(b.metadata.name));
}

describeWith(['flux'], 'a Flux Kustomization gives what flux builds', () => {
  test.each([
    ['with no kustomization', FILES],
    ['with one whose fields it overrides', { ...FILES, 'app/kustomization.yaml': OWN }],
  ])('%s', async (_, files) => {
    const folder = folderWith(files);
    const { all } = await findDeployments(
      { host, files: findFiles([folder]), roots: [folder], remotes: [] },
      {},
    );
    expect(all.map(({ name }) => name)).toEqual([`${join(folder, 'app')} (Kustomization/flux-system/app)`]);
    const { items } = await all[0].render();
    const words =
      'build kustomization app --path app --kustomization-file ks.yaml --dry-run --kubeconfig /dev/null';
    const { stdout, stderr } = exec('flux', words.split(' '), { cwd: folder });
    expect([items.length, stderr]).toEqual([3, '']);
    expect(comparable(items.map(({ value }) => value))).toEqual(comparable(parseValues(stdout)));
  });
});
