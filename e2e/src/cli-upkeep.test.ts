import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, exec, folderWith } from '@krm-fleet/testing';
import { filesIn, fleet } from './support/cli.ts';

const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {tier: front}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: example.com/web:1
        envFrom: [{configMapRef: {name: settings}}]
`;
const SETTINGS =
  'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings, namespace: shop}\ndata: {a: b}\n';
const MERGE =
  '{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 9}}';
const ADD = `'[{"op": "add", "path": "/spec/replicas", "value": 9}]'`;
const withContainer = (container) =>
  MERGE.replace('{replicas: 9}', `{template: {spec: {containers: [${container}]}}}`);

const PREFIX = 'prefix-suffix base --write -- prefix=eu-';
const MOVE = 'set-namespace base --write -- namespace=prod';
const MIRROR = 'set-image base --write -- name=example.com/* newName=mirror.io/*';

const tree = (overlay, more = {}) =>
  folderWith({
    'base/kustomization.yaml': 'resources: [web.yaml, settings.yaml]\n',
    'base/web.yaml': WEB,
    'base/settings.yaml': SETTINGS,
    'prod/kustomization.yaml': `resources: [../base] # kept\n${overlay}\n`,
    ...more,
  });
const read = (cwd, name = 'prod/kustomization.yaml') => readFileSync(join(cwd, name), 'utf8');

describeWith(['kustomize'], 'a write to a base', () => {
  const build = (cwd) => exec('kustomize', ['build', 'prod'], { cwd }).stdout;
  /** What kustomize builds must differ in nothing but what the run is for. */
  const undone = (text) =>
    text
      .replaceAll('eu-', '')
      .replaceAll('namespace: prod', 'namespace: shop')
      .replaceAll('mirror.io', 'example.com')
      .replace(/^ {6,}tier: edge\n/gm, '')
      .replaceAll('tier: edge', 'tier: front');

  const everything = `patches:
- path: p.yaml
- {target: {kind: Deployment, name: "we.*", namespace: shop}, patch: ${ADD.replace('replicas', 'minReadySeconds')}}
- patch: |
    apiVersion: v1 # inline
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data: {c: d}
patchesJson6902: [{target: {kind: Deployment, name: web}, patch: ${ADD.replace('replicas', 'revisionHistoryLimit')}}]
patchesStrategicMerge: ['${withContainer(
    '{name: app, args: [$(A)], env: [{name: B, valueFrom: {configMapKeyRef: {name: settings, key: a}}}]}',
  )
    .replace('{apiVersion: apps/v1,', 'apiVersion: apps/v1\n\n  ')
    .replace(' kind: Deployment, ', 'kind: Deployment\n\n  ')
    .replace(', spec:', '\n\n  spec:')
    .slice(0, -1)}']
replicas: [{name: web, count: 4}]
images: [{name: example.com/web, newTag: "7"}]
configMapGenerator: [{name: settings, namespace: shop, behavior: merge, literals: [e=f]}]
vars: [{name: A, objref: {apiVersion: v1, kind: ConfigMap, name: settings, namespace: shop}, fieldref: {fieldPath: data.a}}]
replacements: [{path: r.yaml}]
transformers: [t.yaml]`;
  const helpers = {
    'prod/p.yaml': `\uFEFF# more\r\n${MERGE.replace('replicas: 9', 'paused: true')
      .slice(1, -1)
      .replace(/, (?=kind|metadata|spec)/g, '\r\n')}\r\n`,
    'prod/r.yaml': `source: {kind: ConfigMap, name: settings, namespace: shop, fieldPath: data.a}
targets: [{select: {namespace: shop}, reject: [{name: settings}], fieldPaths: [metadata.annotations.a], options: {create: true}}]\n`,
    'prod/t.yaml': `apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: t}
target: {name: web, labelSelector: tier=front}\npatch: ${ADD.replace('replicas', 'progressDeadlineSeconds')}\n`,
  };

  test.each([PREFIX, MOVE, MIRROR, 'set-labels base --write -- tier=edge'])(
    'keeps every kind of entry on its resources: %s',
    (words) => {
      const cwd = tree(everything, {
        ...helpers,
        'base/settings.yaml': SETTINGS.replace('shop', 'shop, labels: {tier: front}'),
      });
      const before = build(cwd);
      expect(fleet(cwd, `run ${words}`)).toMatchObject({ status: 0, stderr: '' });
      const after = build(cwd);
      expect([after === before, before.includes('progressDeadlineSeconds')]).toEqual([false, true]);
      expect(undone(after)).toBe(before);
      expect(read(cwd)).toMatch(/# kept[^]*# inline/);
      expect(read(cwd, 'prod/p.yaml')).toMatch(/^\uFEFF# more\r\n(?:.*\r\n)+$/);
    },
  );

  test.each([
    [
      'a generator follows its users',
      MOVE,
      'configMapGenerator: [{name: settings, namespace: shop, literals: [a=b]}]',
      { 'base/kustomization.yaml': 'resources: [web.yaml]\n' },
    ],
    [
      'an overlay knows a name with the prefix of its base',
      PREFIX,
      'replicas: [{name: b-web, count: 3}]',
      { 'base/kustomization.yaml': 'namePrefix: b-\nresources: [web.yaml]\n' },
    ],
    [
      'a pin behind a renaming pin stays',
      MIRROR,
      'images: [{name: other.io/web, newTag: "7"}]',
      {
        'base/kustomization.yaml':
          'resources: [web.yaml]\nimages: [{name: example.com/web, newName: other.io/web}]\n',
      },
    ],
    [
      'a pin of a field that `configurations` adds follows',
      MIRROR,
      'configurations: [c.yaml]\nimages: [{name: example.com/prometheus, newTag: "7"}]',
      {
        'prod/c.yaml': 'images: [{kind: Prometheus, path: spec/image}]\n',
        'base/web.yaml':
          '{apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: p}, spec: {image: "example.com/prometheus:1"}}',
      },
    ],
    [
      'a pattern stays before the pin that overrules it',
      MIRROR,
      'images: [{name: example.com/.*, newTag: "5"}, {name: example.com/web, newTag: "7"}]',
      {},
    ],
    [
      'a pin that two bases share serves both',
      MIRROR,
      'bases: [../other]\nimages: [{name: example.com/web, newTag: "7"}]',
      {
        'other/kustomization.yaml': 'resources: [web.yaml]\n',
        'other/web.yaml': WEB.replace('name: web', 'name: other'),
      },
    ],
    [
      'a Component follows',
      PREFIX,
      'components: [../big]',
      { 'big/kustomization.yaml': `kind: Component\npatches: [{target: {name: web}, patch: ${ADD}}]\n` },
    ],
  ])('%s', (_, words, overlay, more) => {
    const cwd = tree(overlay, more);
    const before = build(cwd);
    expect(fleet(cwd, `run ${words}`)).toMatchObject({ status: 0, stderr: '' });
    expect([undone(build(cwd)), before === '']).toEqual([before, false]);
  });
});

test.each([
  [
    'patch base --write -- kind=Deployment patch=[{"op":"add","path":"/spec/template/spec/containers/0","value":{"name":"proxy"}}]',
    `patches: [{target: {name: web}, patch: '[{"op": "add", "path": "/spec/template/spec/containers/0/tty", "value": true}]'}]`,
    /prod\/kustomization.yaml:2: .*this patch would miss the list item/,
  ],
  [
    'patch base --write -- kind=Deployment patch=[{"op":"replace","path":"/spec/template/spec/containers/0/name","value":"main"}]',
    `patches:\n- patch: |\n    # more\n    ${withContainer('{name: app, tty: true}')}`,
    /prod\/kustomization.yaml:5: .*this patch would miss the list item/,
  ],
  [
    'patch base --write -- kind=Deployment patch=[{"op":"remove","path":"/metadata/labels"}]',
    `patches: [{target: {labelSelector: tier=front}, patch: ${ADD}}]`,
    /this patch would no longer match Deployment\/.*web/,
  ],
  [
    'patch base --write -- kind=ConfigMap patch=[{"op":"remove","path":"/data/a"}]',
    'replacements: [{source: {kind: ConfigMap, fieldPath: data.a}, targets: [{select: {name: web}}]}]',
    /prod would no longer build/,
  ],
  [
    MOVE,
    'bases: [../service]',
    /service\/s.yaml:4: this selector of Service.* would no longer find Deployment/,
  ],
])('what no edit can mend fails, and nothing is written: %#', (words, overlay, message) => {
  const cwd = tree(overlay, {
    'service/kustomization.yaml': 'resources: [s.yaml]\n',
    'service/s.yaml':
      'apiVersion: v1\nkind: Service\nmetadata: {name: web, namespace: shop}\nspec: {selector: {app: web}}\n',
  });
  const before = filesIn(cwd);
  expect(fleet(cwd, `run ${words}`)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(filesIn(cwd)).toEqual(before);
});

test('--check and --diff tell what --write does, from any folder of a checkout', () => {
  const cwd = tree('replicas: [{name: web, count: 3}]');
  mkdirSync(join(cwd, '.git'));
  const { status, stdout } = fleet(join(cwd, 'base'), 'run prefix-suffix . --check --diff -- prefix=eu-');
  expect([status, stdout]).toEqual([1, expect.stringContaining('+replicas: [{name: eu-web, count: 3}]')]);
  expect(read(cwd)).toContain('name: web');
});

test('an address follows, in a patch or with the prefix of its own kustomization', () => {
  const env = (host) => `{name: app, env: [{name: A, value: "http://${host}:80/api"}]}`;
  const files = (name) => ({
    'base/kustomization.yaml': 'namePrefix: b-\nresources: [web.yaml, settings.yaml]\n',
    'base/settings.yaml': `{apiVersion: v1, kind: Service, metadata: {name: ${name}, namespace: shop}, spec: {ports: [{port: 80}]}}`,
    'base/web.yaml': WEB.replace('envFrom', `args: ["--url=b-${name}.shop.svc"]\n        envFrom`),
  });
  const cwd = tree(
    `patches:\n- target: {kind: Deployment}\n  patch: |\n    # more\n    ${withContainer(env('b-api'))}`,
    files('api'),
  );
  expect(fleet(cwd, `run ${PREFIX}`).status).toBe(0);
  expect(read(cwd)).toContain(env('b-eu-api'));
  expect(read(cwd, 'base/web.yaml')).toContain('--url=b-eu-api.shop.svc');
});

test('a reference that the run excludes stays', () => {
  const config = `{apiVersion: fn.krm-fleet.dev/v1alpha1, kind: PrefixTransformer, prefix: eu-, exclude: [{path: spec/template}]}`;
  const cwd = tree('', { 'c.yaml': config });
  expect(fleet(cwd, 'run c.yaml base --write').status).toBe(0);
  expect(read(cwd, 'base/web.yaml')).toContain('{name: settings}');
});

test('a Component that no build uses is left alone, with a warning', () => {
  const cwd = tree('', { 'big/kustomization.yaml': 'kind: Component\nreplicas: [{name: web, count: 3}]\n' });
  expect(fleet(cwd, `run ${PREFIX}`).stderr).toMatch(
    /big.kustomization.yaml:2: .*now Deployment.shop.eu-web/,
  );
});

test("a Flux Kustomization's own images and patches follow", () => {
  const flux = (name, image) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: shop}
spec:
  path: ./prod
  sourceRef: {kind: GitRepository, name: flux-system}
  images: [{name: ${image}/web, newTag: "7"}]
  patches: [{target: {name: ${name}}, patch: ${ADD}}]
`;
  const cwd = tree('', { 'cluster/shop.yaml': flux('web', 'example.com') });
  for (const words of [PREFIX, MIRROR])
    expect(fleet(cwd, `run ${words}`)).toMatchObject({ status: 0, stderr: '' });
  expect(read(cwd, 'cluster/shop.yaml')).toBe(flux('eu-web', 'mirror.io'));
});

describe('set-image on an overlay', () => {
  const BUMP = 'name=example.com/web newTag=3';
  test.each([
    [
      BUMP,
      'images:\n- name: example.com/web # ours\n  newTag: "2" # pinned',
      'images:\n- name: example.com/web # ours\n  newTag: "3" # pinned',
    ],
    [BUMP, 'namePrefix: p-', 'namePrefix: p-\nimages:\n- name: example.com/web\n  newTag: "3"'],
    [
      BUMP,
      'images: [{name: example.com/web, newName: b.io/w, digest: "sha256:1"}]',
      'images: [{name: example.com/web, newName: b.io/w, newTag: "3"}]',
    ],
    [
      'name=b.io/w newTag=v3',
      'images: [{name: example.com/web, newName: b.io/w}]',
      'images: [{name: example.com/web, newName: b.io/w, newTag: v3}]',
    ],
    [
      'name=example.com/* newName=b.io/*',
      'images: [{name: example.com/web, newTag: v2}]',
      'images: [{name: example.com/web, newTag: v2, newName: b.io/web}]',
    ],
    [
      BUMP,
      ...[2, 3].map(
        (tag) =>
          `patches:\n- patch: |\n    # ours\n    ${withContainer(`{name: app, image: "example.com/web:${tag}"}`)}`,
      ),
    ],
  ])('changes the image where it is decided: %#', (pairs, before, after) => {
    const cwd = tree(before);
    expect(fleet(cwd, `run set-image prod --write -- ${pairs}`)).toMatchObject({ status: 0, stderr: '' });
    expect([read(cwd), read(cwd, 'base/web.yaml')]).toEqual([`resources: [../base] # kept\n${after}\n`, WEB]);
    expect(fleet(cwd, `run set-image prod --check -- ${pairs}`)).toMatchObject({ status: 0, stderr: '' });
  });

  test('over the whole tree, it changes the base and the pins, and adds none', () => {
    const cwd = tree('images: [{name: example.com/web, newTag: "2"}]', {
      'dev/kustomization.yaml': 'resources: [../base]\n',
    });
    expect(fleet(cwd, `run set-image . --write -- ${BUMP}`).stdout).not.toContain('dev');
    expect(read(cwd) + read(cwd, 'base/web.yaml')).toMatch(/newTag: "3"[^]*web:3/);
  });

  test('a name that matches nothing gets the nearest image of the build', () => {
    expect(fleet(tree(''), 'run set-image prod --write -- name=web newTag=3')).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/^warning: .*the nearest is "example.com\/web"\n$/),
    });
  });

  test('an image of a chart is pinned, and the chart is named as not built', () => {
    const cwd = tree('helmCharts: [{name: db}]');
    expect(fleet(cwd, 'run set-image prod --write -- name=db newTag=v3').stderr).toMatch(
      /prod is checked without.*--enable-helm/,
    );
    expect(read(cwd)).toContain('- name: db\n  newTag: v3');
  });
});

describe('KEY=VALUE', () => {
  test.each([
    [
      'value-add base -- kind=Deployment fieldPath=spec/template/spec/priorityClassName value=high',
      'priorityClassName: high',
    ],
    [
      'apply-replacements base -- source.name=settings source.fieldPath=data.a select.name=web fieldPath=metadata.labels.tier',
      'tier: b',
    ],
    ['name-reference base/web.yaml -- kind=ConfigMap from=settings to=other', '{name: other}'],
    ['var-reference pod.yaml base -- var=A kind=ConfigMap name=settings fieldPath=data.a', 'args: [b]'],
    ['set-annotations base -- note=a=b', 'note: a=b'],
  ])('%s', (words, text) => {
    const cwd = tree('', {
      'pod.yaml': 'apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: {containers: [{args: [$(A)]}]}\n',
    });
    expect(fleet(cwd, `run ${words}`)).toMatchObject({ status: 0, stdout: expect.stringContaining(text) });
  });

  test.each([
    ['set-imag base -- a=b', 'did you mean "set-image"'],
    ['set-labels base a=b', 'put -- between'],
    ['set-labels base -- a=b --write', 'options go before --'],
    ['pipeline base -- a=b', 'takes no KEY=VALUE'],
  ])('%s is bad usage', (words, message) => {
    expect(fleet(tree(''), `run ${words}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
