import { folderWith } from '@krm-fleet/testing';
import { fleet } from './support/cli.ts';
import { WEB, resource, validateFiles } from './support/repositories.ts';

/** `more` starts on line 7. */
const flux = (name, path, more = '', source = 'flux-system') => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: ${name}, namespace: flux-system}
spec:
  sourceRef: {kind: GitRepository, name: ${source}}
  path: ${path}
  ${more}
`;
const CLAIM = `apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: "\${APP}"}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: "\${SIZE:=5Gi}"}}
`;
const app = (more, files = {}) => ({
  'cluster/app.yaml': flux('app', './apps/a', more),
  'apps/a/claim.yaml': CLAIM,
  ...files,
});
const inArtifact = (path) =>
  app('', {
    'cluster/app.yaml': flux('app', path, '', 'apps').replace('GitRepository', 'ExternalArtifact'),
    'cluster/artifacts.yaml': resource(
      'source.extensions.fluxcd.io/v1beta1',
      'ArtifactGenerator',
      'g',
      `spec: {sources: [{alias: repo, kind: GitRepository, name: flux-system}],
  artifacts: [{name: apps, copy: [{from: "@repo/apps/**", to: "@artifact/in/"}]}]}`,
    ),
  });
const FROM = 'postBuild: {substituteFrom: [{kind: Secret, name: vars}]}';
const vars = (data) => ({
  'cluster/vars.yaml': resource('v1', 'Secret', 'vars, namespace: flux-system', data),
});
const ENC = '"ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]"';
const SOPS = `data: {APP: ${ENC}}, sops: {mac: ${ENC}}`;

test.each([
  ['a variable and a default', app('postBuild: {substitute: {APP: shop}}'), []],
  [
    'a wrong value',
    app('postBuild:\n    substitute:\n      APP: shop\n      SIZE: 5GB'),
    ['error schema cluster/app.yaml:10'],
  ],
  [
    'no postBuild',
    app('', { 'apps/a/claim.yaml': CLAIM.replace('${SIZE:=5Gi}', '1Gi') }),
    ['error schema apps/a/claim.yaml:3'],
  ],
  [
    'a variable that nothing sets',
    app('postBuild: {substitute: {APP: shop}}', { 'apps/a/claim.yaml': CLAIM.replace('${APP}', 'a${AP}') }),
    ['warning unset-variable apps/a/claim.yaml:3'],
  ],
  [
    'a number where text belongs',
    app('postBuild: {substitute: {N: "1"}}', {
      'apps/a/claim.yaml': resource('v1', 'ConfigMap', 'c', 'data: {a: "${N}", b: "$${N}"}'),
    }),
    ['error schema cluster/app.yaml:7'],
  ],
  [
    'a shell expression that Flux cannot read',
    app('postBuild: {substitute: {APP: shop}}', {
      'apps/a/c.yaml': resource('v1', 'ConfigMap', 'c', 'data: {a: "${list[0]}"}'),
    }),
    ['error invalid-substitution apps/a/c.yaml:1'],
  ],
  ['a source that is elsewhere', app(FROM), []],
  ['a source that is encrypted', app(FROM, vars(SOPS)), []],
  [
    'a source that is generated from an encrypted file',
    app(FROM, {
      'vars/kustomization.yaml':
        'secretGenerator: [{name: vars, envs: [a.env], options: {disableNameSuffixHash: true}}]',
      'vars/a.env': `APP=${JSON.parse(ENC)}\n`,
    }),
    [],
  ],
  ['a path within a generated artifact', inArtifact('./in/a'), ['error schema apps/a/claim.yaml:6']],
  ['a path that its artifact lacks', inArtifact('./out'), ['error missing-file cluster/app.yaml:6']],
  [
    'a source that is here',
    app(FROM, vars('stringData: {APP: Not_A_Name}')),
    ['error schema cluster/vars.yaml:1'],
  ],
  [
    'a mistake beside an unknown number',
    app(FROM, {
      'apps/a/web.yaml': WEB.replace('spec:', 'spec:\n  replicas: ${N}').replace(
        '- name: web',
        '- name: Web',
      ),
    }),
    ['error schema apps/a/web.yaml:11'],
  ],
  [
    'files that nothing deploys',
    {
      'claim.yaml': CLAIM,
      ...vars(SOPS),
      'new.yaml': resource('admissionregistration.k8s.io/v1', 'MutatingAdmissionPolicy', 'p'),
    },
    [],
  ],
  [
    'a wrong path',
    { 'cluster/app.yaml': flux('app', './apps/gone') },
    ['error missing-file cluster/app.yaml:6'],
  ],
  [
    'another repository',
    { 'cluster/app.yaml': flux('app', './deploy', '', 'podinfo') },
    ['info other-source cluster/app.yaml:6'],
  ],
  [
    'a file in its folder that is no resource',
    app(FROM, { 'apps/a/values.yaml': 'a: b\n' }),
    ['error not-a-resource apps/a/values.yaml:1'],
  ],
  [
    'a file that .sourceignore lists',
    app(FROM, { 'apps/a/values.yaml': 'a: b\n', '.sourceignore': 'values.yaml\n' }),
    [],
  ],
  ['targetNamespace', app(`${FROM}\n  targetNamespace: Shop`), ['error schema cluster/app.yaml:8']],
  [
    'images',
    app(`${FROM}\n  images:\n  - {name: web, newTag: "2"}`, { 'apps/a/web.yaml': WEB }),
    ['warning unmatched-image cluster/app.yaml:9'],
  ],
  ['components', app(`${FROM}\n  components: [../../gone]`), ['error missing-file cluster/app.yaml:8']],
])('Flux, with %s', (_, files, expected) => {
  expect(validateFiles(files).found).toEqual(expected);
});

test('with no checkout, a path may start above the folder that is named', () => {
  const files = { 'x/k8s/app.yaml': flux('app', './k8s/a', FROM), 'x/k8s/a/claim.yaml': CLAIM };
  expect(validateFiles(files, 'x/k8s')).toMatchObject({
    found: [],
    builds: ['x/k8s/a (Kustomization/flux-system/app)'],
  });
});

test("a Secret's value that Flux puts in is not shown", () => {
  const folder = folderWith(app(FROM, vars('stringData: {APP: Hunter_22}')));
  for (const format of ['text', 'json', 'junit'])
    expect(fleet(folder, `validate . -o ${format}`)).toMatchObject({
      status: 1,
      stdout: expect.not.stringContaining('Hunter_22'),
    });
});

test('a bootstrapped cluster hands its patches and its own settings to what it deploys', () => {
  const hand = `patches:
  - target: {kind: Kustomization, name: app}
    patch: |
      - op: add
        path: /spec/postBuild
        value: {substituteFrom: [{kind: ConfigMap, name: settings}]}`;
  const cluster = (name, size) => ({
    [`clusters/${name}/flux-system/kustomization.yaml`]: 'resources: [sync.yaml]\n',
    [`clusters/${name}/flux-system/sync.yaml`]: flux('flux-system', `./clusters/${name}`),
    [`clusters/${name}/apps.yaml`]: flux('apps', './apps', hand),
    [`clusters/${name}/settings.yaml`]: resource(
      'v1',
      'ConfigMap',
      'settings, namespace: flux-system',
      `data: {APP: shop, SIZE: ${size}}`,
    ),
  });
  const { found, all, builds } = validateFiles({
    ...cluster('dev', '1Gi'),
    ...cluster('prod', 'lots'),
    'apps/kustomization.yaml': 'resources: [a/ks.yaml]\n',
    'apps/a/ks.yaml': flux('app', './apps/a/app', 'components: [../../../claim]'),
    'apps/a/app/kustomization.yaml': 'resources: []\n',
    'claim/kustomization.yaml': 'kind: Component\nresources: [claim.yaml]\n',
    'claim/claim.yaml': CLAIM,
  });
  expect(builds).toHaveLength(6);
  expect(found).toEqual(['error schema clusters/prod/settings.yaml:1']);
  expect(all[0]).toMatchObject({
    builds: ['apps/a/app (Kustomization/flux-system/app in clusters/prod/flux-system)'],
    notes: ['the variable SIZE is put in at claim/claim.yaml:6'],
  });
});

test("Argo CD's options apply to the folder that it names, even one that another kustomization includes", () => {
  const { found, builds } = validateFiles({
    'apps/base/kustomization.yaml': 'resources: [web.yaml]\n',
    'apps/base/web.yaml': WEB,
    'apps/prod/kustomization.yaml': 'resources: [../base]\n',
    'argo.yaml': `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web}
spec:
  source:
    repoURL: https://git.example.com/shop.git
    path: apps/base
    kustomize:
      images: [example.com/web=example.com/new:2, example.com/gone:3]
      replicas: [{name: web, count: "2"}]
      patches:
      - target: {kind: Deployment}
        patch: |
          - {op: add, path: /spec/pause, value: true}
`,
  });
  expect(builds).toEqual(['apps/base (Application/web)', 'apps/prod']);
  expect(found).toEqual(['error unknownField argo.yaml:14', 'warning unmatched-image argo.yaml:9']);
});
