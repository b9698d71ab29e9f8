import { join } from 'node:path';
import { folderWith } from '@krm-fleet/testing';
import { fleet } from './support/cli.ts';
import { WEB, resource, validateFiles } from './support/repositories.ts';

const TREE = {
  'base/kustomization.yaml': 'resources: [web.yaml]\n',
  'base/web.yaml': WEB,
  'dev/kustomization.yaml': 'resources: [../base]\nnamePrefix: dev-\n',
  'prod/kustomization.yaml': 'resources: [../base]\n',
};
const inBase = (from, to) => ({ ...TREE, 'base/web.yaml': WEB.replace(from, to) });
const inProd = (fields, more = {}) => ({
  ...TREE,
  'prod/kustomization.yaml': `resources: [../base]\n${fields}\n`,
  ...more,
});
const besideProd = (text, fields = '') => ({
  ...TREE,
  'prod/kustomization.yaml': `resources: [../base, more.yaml]\n${fields}\n`,
  'prod/more.yaml': text,
});
const patch = (spec) => `apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  ${spec}\n`;
const patched = (spec) => inProd('patches: [{path: p.yaml}]', { 'prod/p.yaml': patch(spec) });
const route = (backend) =>
  resource('gateway.networking.k8s.io/v1', 'HTTPRoute', 'r', `spec: {rules: [{backendRefs: [${backend}]}]}`);
const CRD = resource(
  'apiextensions.k8s.io/v1',
  'CustomResourceDefinition',
  'things.example.com',
  `spec: {group: example.com, scope: Namespaced, names: {kind: Thing, plural: things}, versions: [{name: v1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}}]}`,
);
const THING = resource('example.com/v1', 'Thing', 't', 'size: big');

describe('a mistake is found once, where its value was supplied', () => {
  test.each([
    ['a typo in a patch', patched('replica: 3'), 'error unknownField prod/p.yaml:5', 'replicas'],
    [
      'a value in an inline JSON patch',
      inProd(
        'patches:\n- target: {kind: Service}\n  patch: |\n    - op: add\n      path: /spec/type\n      value: Nodeport',
      ),
      'error schema prod/kustomization.yaml:7',
      'NodePort',
    ],
    [
      'a wrong path',
      { ...TREE, 'base/kustomization.yaml': 'resources:\n- web.yaml\n- gone.yaml\n' },
      'error missing-file base/kustomization.yaml:3',
      'gone.yaml',
    ],
    [
      'broken YAML',
      inBase('kind: Service', 'kind: Service\n\tx: y'),
      expect.stringContaining('error invalid-yaml base/web.yaml:'),
      '',
    ],
    [
      'a typo in a kustomization',
      inProd('namePrefx: a-'),
      'error unknown-field prod/kustomization.yaml:2',
      'namePrefix',
    ],
    [
      'a key given twice',
      inProd('namePrefix: a-\nnamePrefix: b-'),
      'error kustomize-fault prod/kustomization.yaml:3',
      'twice',
    ],
    [
      'a custom resource whose CRD is elsewhere',
      { ...besideProd(THING), 'crds/thing.yaml': CRD },
      'error schema prod/more.yaml:1',
      'integer',
    ],
    [
      'one object in two versions',
      besideProd(
        ['v1', 'v2'].map((version) => resource(`example.com/${version}`, 'Other', 'o')).join('---\n'),
      ),
      'error duplicate-resource prod/more.yaml:3',
      'twice',
    ],
    [
      'a reference that kustomize leaves behind',
      besideProd(route('{name: web, port: 80}'), 'nameSuffix: -p'),
      'error dangling-reference prod/more.yaml:1',
      'path: spec/rules/backendRefs/name',
    ],
    [
      'an address that kustomize leaves behind',
      besideProd(
        resource('v1', 'ConfigMap', 'c', 'data: {url: "http://web.default.svc:80"}'),
        'nameSuffix: -p',
      ),
      'error dangling-reference prod/more.yaml:1',
      'Service/web-p',
    ],
    [
      'a monitor that kustomize parts from its Service',
      {
        ...besideProd(
          resource(
            'monitoring.coreos.com/v1',
            'ServiceMonitor',
            'm',
            'spec: {selector: {matchLabels: {tier: a}}}',
          ),
          'labels: [{pairs: {tier: b}}]',
        ),
        'base/web.yaml': WEB.replace('Service\nmetadata: {', 'Service\nmetadata: {labels: {tier: a}, '),
      },
      'error dangling-selector prod/more.yaml:1',
      'no longer selects',
    ],
    [
      'a reference whose referent kustomize forgets',
      {
        ...inProd(
          'patches:\n- patch: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, annotations: null}}"',
        ),
        'base/kustomization.yaml': 'resources: [web.yaml]\nnamePrefix: a-\n',
      },
      'error dangling-reference base/web.yaml:13',
      'patch single annotations',
    ],
    [
      'a port that kustomize drops',
      {
        ...patched('replicas: 2'),
        'base/web.yaml': WEB.replace(
          '{name: http, containerPort: 80}',
          '{name: lost, containerPort: 80}, {name: http, containerPort: 80}',
        ),
      },
      'error kustomize-fault base/web.yaml:12',
      'JSON patch',
    ],
    [
      'a reference to nothing',
      inBase('Ref: {name: settings}', 'Ref: {name: setings}'),
      'warning missing-reference base/web.yaml:13',
      'settings',
    ],
    [
      'a reference that only another overlay meets',
      inProd(
        'patches:\n- patch: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, $patch: delete}"',
        { 'dev/kustomization.yaml': 'resources: [../base]\n' },
      ),
      'warning missing-reference base/web.yaml:13',
      'ConfigMap/settings',
    ],
    [
      'a namespace that is nearly one of the repository',
      inProd('namespace: shpo', { 'shop.yaml': resource('v1', 'Namespace', 'shop') }),
      'warning missing-reference prod/kustomization.yaml:2',
      '"shop"',
    ],
    [
      "a chart's source",
      besideProd(
        resource(
          'helm.toolkit.fluxcd.io/v2',
          'HelmRelease',
          'h',
          'spec: {chartRef: {kind: OCIRepository, name: gone}}',
        ),
      ),
      'warning missing-reference prod/more.yaml:1',
      'OCIRepository/gone',
    ],
    [
      'a file that its kustomization forgets',
      {
        ...inBase('Ref: {name: settings}', 'Ref: {name: more}'),
        'base/more.yaml': resource('v1', 'ConfigMap', 'more'),
      },
      'warning missing-reference base/web.yaml:13',
      'ConfigMap/more',
    ],
    [
      'a selector for nothing',
      inBase('selector: {app: web}', 'selector: {app: wbe}'),
      'warning unmatched-selector base/web.yaml:19',
      'app=wbe',
    ],
    [
      'a target port',
      inBase('targetPort: http', 'targetPort: htp'),
      'warning missing-port base/web.yaml:20',
      '"http"',
    ],
    [
      "a probe's port",
      patched('template: {spec: {containers: [{name: web, livenessProbe: {httpGet: {port: admin}}}]}}'),
      'warning missing-port prod/p.yaml:5',
      'admin',
    ],
    [
      "a backend's port",
      besideProd(route('{name: web, port: 8080}')),
      'warning missing-port prod/more.yaml:1',
      'it has 80',
    ],
    [
      'a patch for nothing',
      inProd('patches:\n- target: {name: wep}\n  patch: "- {op: remove, path: /spec}"'),
      'warning unmatched-patch prod/kustomization.yaml:3',
      '"web"',
    ],
    [
      'an image entry for nothing',
      inProd('images: [{name: example.com/wb, newTag: "2"}]'),
      'warning unmatched-image prod/kustomization.yaml:2',
      'example.com/web',
    ],
    [
      'a file that no kustomization uses',
      { ...TREE, 'prod/extra.yaml': resource('v1', 'ConfigMap', 'x', 'dta: {}') },
      'error unknownField prod/extra.yaml:1',
      'data',
    ],
  ])('%s', (_, files, expected, words) => {
    const { found, all, status } = validateFiles(files);
    expect(found).toEqual([expected]);
    expect(all[0].message).toContain(words);
    expect(status).toBe(all[0].severity === 'error' ? 1 : 0);
  });

  test('with the builds that it affects', () => {
    const { stdout } = fleet(folderWith(inBase('envFrom:', 'envFom:')), 'validate . --skip-success-results');
    expect(stdout).toContain(
      '    at base/web.yaml:13\n       13 |         envFom: [{configMapRef: {name: settings}}]\n    in dev, prod\n',
    );
    expect(stdout).toMatch(
      /Checked 2 builds: 2 whole, 0 in part, 0 failed; 1 error, 0 warnings\nTotal 3 resources.* 1 failure cases\n$/,
    );
  });
});

test.each([
  [
    'a base that its overlays finish',
    {
      'base/kustomization.yaml': TREE['base/kustomization.yaml'],
      'base/web.yaml': WEB.replace('        image: example.com/web:1\n', ''),
      'prod/kustomization.yaml': 'resources: [../base]\npatches: [{path: p.yaml}]',
      'prod/p.yaml': patch('template: {spec: {containers: [{name: web, image: a}]}}'),
    },
  ],
  [
    'what another build, a maker or the cluster supplies',
    {
      ...patched(
        'template: {spec: {priorityClassName: system-node-critical, serviceAccountName: robot, volumes: [{name: a, secret: {secretName: tls}}, {name: b, configMap: {name: kube-root-ca.crt}}]}}',
      ),
      'shared/kustomization.yaml': 'resources: [all.yaml]',
      'shared/all.yaml': `${resource('v1', 'ServiceAccount', 'robot')}---\n${resource('cert-manager.io/v1', 'Certificate', 'c', 'spec: {secretName: tls}')}`,
    },
  ],
  [
    'what a chart may install',
    besideProd(
      `${route('{name: grafana}')}---\n${resource('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'h')}`,
    ),
  ],
  [
    "a component's entry that one of its users needs",
    {
      ...besideProd(resource('v1', 'Secret', 's'), 'components: [../extra]'),
      'dev/kustomization.yaml': 'resources: [../base]\ncomponents: [../extra]',
      'extra/kustomization.yaml':
        'kind: Component\npatches:\n- target: {kind: Secret}\n  patch: "- {op: add, path: /immutable, value: true}"',
    },
  ],
  [
    'a namespace on a cluster-scoped kind',
    besideProd(resource('cert-manager.io/v1', 'ClusterIssuer', 'i'), 'namespace: shop'),
  ],
  [
    'a namespace whose sibling is in the repository',
    inProd('namespace: team-b', { 'a.yaml': resource('v1', 'Namespace', 'team-a') }),
  ],
  [
    'a reference, once the advice is followed',
    {
      ...besideProd(route('{name: web, port: 80}'), 'nameSuffix: -p\nconfigurations: [c.yaml]'),
      'prod/c.yaml':
        'nameReference: [{kind: Service, fieldSpecs: [{kind: HTTPRoute, path: spec/rules/backendRefs/name}]}]',
    },
  ],
  ['a patch that nothing lists', { ...TREE, 'prod/replicas.yaml': patch('replicas: 2') }],
])('nothing is wrong with %s', (_, files) => {
  expect(validateFiles(files, '. --strict')).toMatchObject({ found: [], status: 0 });
});

test('what needs the network, helm or a plugin is named, and the rest is judged', () => {
  const files = {
    ...inBase('envFrom:', 'envFom:'),
    'prod/kustomization.yaml': `resources: [../base, "http://127.0.0.1:1/a.yaml"]
patches: [{patch: "{apiVersion: v1, kind: Secret, metadata: {name: remote}}"}]`,
    'dev/kustomization.yaml': 'resources: [../base]\nhelmCharts: [{name: c}]\ntransformers: [plugin.yaml]',
    'dev/plugin.yaml': resource('example.com/v1', 'Plugin', 'p'),
  };
  const { all, statuses } = validateFiles(files);
  expect(statuses).toEqual(['partial', 'partial']);
  expect(all.map(({ code, builds }) => `${code} ${builds.join()}`).sort()).toEqual([
    'needs-helm dev',
    'needs-network prod',
    'needs-plugins dev',
    'unknownField dev,prod',
  ]);
});

test('a build that fails still has the unknown fields of its files reported', () => {
  const files = {
    'kustomization.yaml': 'resources: [web.yaml, gone.yaml]',
    'web.yaml': WEB.replace('image:', 'imag:'),
  };
  expect(validateFiles(files).found).toEqual([
    'error unknownField web.yaml:11',
    'error missing-file kustomization.yaml:1',
  ]);
});

describe('silencing', () => {
  const wrong = WEB.replace('targetPort: http', 'targetPort: htp');
  const comment = '# krm-fleet: ignore missing-port';
  test.each([
    ['on the line', wrong.replace('htp}]', `htp}] ${comment}`), '', 0],
    [
      'above a key that holds it',
      wrong.replace('spec:\n  selector: {app', `${comment}\nspec:\n  selector: {app`),
      '',
      0,
    ],
    ['at the top of the document', wrong.replace('---\n', `---\n${comment}\n`), '', 0],
    ['by a flag', wrong, '--ignore missing-port', 0],
    [
      'not by another code, nor from another document',
      `${comment}\n${wrong.replace('htp}]', 'htp}] # krm-fleet: ignore schema')}`,
      '',
      1,
    ],
  ])('%s', (_, text, flags, status) => {
    expect(validateFiles({ ...TREE, 'base/web.yaml': text }, `. --strict ${flags}`).status).toBe(status);
  });
});

test('a missing schema is reported once for each kind', () => {
  const folder = folderWith(besideProd(`${THING}---\n${THING.replace('name: t', 'name: u')}`));
  for (const format of ['text', 'github'])
    expect(fleet(folder, `validate . -o ${format}`).stdout.match(/could not find/g)).toHaveLength(1);
});

test("in a checkout, a base is judged through its users, and reports name files from the checkout's root", () => {
  const folder = folderWith({
    ...patched('replica: 3'),
    '.git/HEAD': '',
    'other/kustomization.yaml': 'resources: [gone]',
  });
  const [sarif, github] = ['sarif', 'github'].map(
    (format) => fleet(join(folder, 'base'), `validate . -o ${format}`).stdout,
  );
  expect(
    JSON.parse(sarif).runs[0].results.map(
      ({ locations }) => locations[0].physicalLocation.artifactLocation.uri,
    ),
  ).toEqual(['prod/p.yaml']);
  expect(github).toMatch(/^::error file=prod\/p.yaml,line=5,[^\n]*\n$/);
});

test("a Secret's data is not shown, wherever it was copied or written", () => {
  const files = inProd(
    `secretGenerator: [{name: s, envs: [s.env]}]
patches: [{path: p.yaml, target: {kind: Secret}}]
replacements:
- source: {kind: Secret, fieldPath: data.A}
  targets: [{select: {kind: Service}, fieldPaths: [spec.type], options: {create: true}}]`,
    { 'prod/s.env': 'A=hunter22\n', 'prod/p.yaml': '- {op: add, path: /data/B, value: sw0rd-fish!}\n' },
  );
  for (const format of ['text', 'json', 'sarif']) {
    const { stdout, stderr, status } = fleet(folderWith(files), `validate . -o ${format}`);
    expect([status, stdout]).toEqual([1, expect.stringContaining('spec.type')]);
    expect(stdout + stderr).not.toMatch(/hunter22|aHVudGVyMjI|sw0rd/);
  }
});
