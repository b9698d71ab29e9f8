import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { REPOSITORY, describeWith, exec, executable, folderWith, output } from '@krm-fleet/testing';
import { APP, KRM_FLEET, filesIn, fleet } from './support/cli.ts';
import { podmanEnvironment } from './support/hosts.ts';

const ALLOW = '--enable-alpha-plugins --enable-exec';
const POD = `# The shop
apiVersion: v1
kind: Pod
metadata:
    name: 'cart' # quoted
    annotations: {}
spec:
    serviceAccountName: account
    hostNetwork: no
    values: {version: 1.10, mode: 0644, id: 9007199254740993, answer: "yes", day: 2024-01-02}
    containers:
      # first
      - {name: main, image: "old"}
      - name: side # second
        image: old
`;
const ACCOUNT = '{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": "account"}}\n';
const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata: &m\n  name: db\ndata:\n  password: aHVudGVyMjI=\n';
const FILES = { 'pod.yaml': POD, 'account.json': ACCOUNT, 'secret.yaml': SECRET };

const annotation = (spec) => `annotations: {config.kubernetes.io/function: '${spec}'}`;
const config = (spec = 'exec: {path: ./fn}') =>
  `apiVersion: x.io/v1\nkind: Fn\nmetadata: {name: f, ${annotation(spec)}}\n`;

/** A function on a YAML 1.2 library, which drops comments and quotes, and reads 0644 as 644. */
const inNode = (code) => `#!${process.execPath}
const yaml = require(${JSON.stringify(join(REPOSITORY, 'shared/yaml/node_modules/yaml'))});
const list = yaml.parse(require('fs').readFileSync(0, 'utf8'));
const [account, pod, secret] = list.items;
${code};
console.log(yaml.stringify(list, { sortMapEntries: true, aliasDuplicateObjects: false }));
`;

function project(program, more = {}) {
  const folder = folderWith({
    'conf/f.yaml': config(),
    'conf/fn': program.startsWith('#!') ? program : `#!/bin/sh\n${program}\n`,
    ...Object.fromEntries(Object.entries(FILES).map(([name, text]) => [`app/${name}`, text])),
    ...more,
  });
  chmodSync(join(folder, 'conf/fn'), 0o755);
  return {
    folder,
    run: (words = '', what = 'conf/f.yaml app') => fleet(folder, `run ${what} ${ALLOW} ${words}`),
    files: () => filesIn(join(folder, 'app')),
  };
}

// No test here may reach the machine's own docker, even if a refusal fails.
const guard = folderWith({ docker: '#!/bin/sh\nexit 99\n' });
chmodSync(join(guard, 'docker'), 0o755);
process.env.PATH = guard + delimiter + process.env.PATH;

test('nothing runs without the flags', () => {
  const { folder } = project('touch ran', {
    'image.yaml': config('container: {image: some/fn, network: true}'),
  });
  for (const [words, advice] of [
    ['conf/f.yaml app', ALLOW],
    ['conf/f.yaml app --enable-alpha-plugins', ALLOW],
    ['image.yaml app', '--enable-alpha-plugins'],
    ['image.yaml app --enable-alpha-plugins', '--network'],
  ])
    expect(fleet(folder, `run ${words}`)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`allow that with ${advice}\n`),
    });
  expect(existsSync(join(folder, 'conf/ran'))).toBe(false);
});

test('only the data that a function changes is written, however it prints the rest', () => {
  const { run, files } = project(inNode(`pod.spec.containers[0].image = 'new'; list.items.reverse()`));
  expect(run('--explain').stdout).toMatch(
    /^info: app\/pod.yaml:13.*spec.containers\[0\].image: "old" -> "new" \(Fn\/f\)\n$/,
  );
  expect(run().stdout).toContain(POD.replace('"old"', '"new"'));
  expect(run('--write').status).toBe(0);
  expect(files()).toEqual({ ...FILES, 'pod.yaml': POD.replace('"old"', '"new"') });
  expect(run('--check')).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('a function gets comments, and the paths of the files', () => {
  const { run, folder } = project('tee got');
  expect(run('--diff')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(filesIn(folder)['conf/got']).toMatch(/config.kubernetes.io\/path: 'pod.yaml'[^]*side # second/);
});

test('a function renames, copies, adds and removes resources, and references follow', () => {
  const { run, files } = project(
    inNode(`account.metadata.name = 'other';
    const copy = structuredClone(account);
    copy.metadata.name = 'copy';
    list.items = [account, copy, pod, { apiVersion: 'v1', kind: 'Service', metadata: { name: 'new' } }]`),
  );
  expect(run('--write').stderr).toBe('');
  expect(files()).toEqual({
    'pod.yaml': POD.replace('Name: account', 'Name: other'),
    'account.json': ACCOUNT.replace('"account"', '"other"'),
    'serviceaccount_copy.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: copy\n',
    'service_new.yaml': 'apiVersion: v1\nkind: Service\nmetadata:\n  name: new\n',
  });
});

test('a generator that prints only what it makes removes nothing, and updates its output', () => {
  const { run, files, folder } = project(
    'echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {a: $A}}"',
  );
  const made = (text) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\ndata:\n  a: ${text}\n`;
  for (const text of ['one', 'two']) {
    expect(run(`--write -e A=${text}`).status).toBe(0);
    expect(files()).toEqual({ ...FILES, 'configmap_c.yaml': made(text) });
  }
  expect(fleet(folder, `run conf/f.yaml ${ALLOW} -e A=b`, '').stdout).toBe(made('b'));
});

test('a function that drops the id annotations still removes what it leaves out', () => {
  const dropping =
    'list.items = list.items.filter((item) => delete item.metadata.annotations && item.kind != "Secret")';
  const { run, files } = project(inNode(dropping));
  expect(run('--write').status).toBe(0);
  expect(files()).toEqual({ 'pod.yaml': POD, 'account.json': ACCOUNT });

  const unclear = project(inNode(`pod.spec; ${dropping}`));
  expect(unclear.run('--write').stderr).toContain('unclear whether the others are to be deleted');
  expect(unclear.files()).toEqual(FILES);
});

test('a generator on our runtime writes what it writes in the process', () => {
  const app = APP.replace('name: shop', `name: shop\n  ${annotation('exec: {path: ./fn}')}`);
  const [inside, outside] = [0, 1].map(() =>
    project(`exec ${executable('example-app')}`, { 'conf/f.yaml': app }),
  );
  expect(fleet(inside.folder, 'run conf/f.yaml app --write').status).toBe(0);
  expect(outside.run('--write').status).toBe(0);
  expect(outside.files()).toEqual(inside.files());
  expect(Object.keys(outside.files())).toContain('shop.generated.yaml');
  expect(outside.run('--check')).toEqual({ status: 0, stdout: '', stderr: '' });

  // A renamed owner takes its resources along, also with no PATH.
  for (const text of [app, app.replace('shop', 'store')]) {
    for (const { folder } of [inside, outside]) writeFileSync(join(folder, 'conf/f.yaml'), text);
    expect(fleet(inside.folder, 'run conf/f.yaml --write').status).toBe(0);
    expect(outside.run('--write', 'conf/f.yaml').status).toBe(0);
  }
  expect(filesIn(outside.folder)).toEqual(filesIn(inside.folder));
});

test.each([
  ['true', /printed nothing/],
  ['echo "{kind: ResourceList, items: []}"', /returned no resources/],
  ['echo done', /what .\/fn printed is wrong: expected a Kubernetes resource, but found a string/],
  ['cat; echo "a: ["', /what .\/fn printed is wrong at line \d+/],
  ['sed s/old/new/; echo "no luck" >&2; exit 3', /f.yaml:1.*failed with exit code 3: no luck/],
  ['sed "/name: db/d"', /secret.yaml.*metadata.name: as .\/fn left it, this is missing/],
  ['kill -9 $$', /ended by SIGKILL/],
])('nothing is lost to `%s`', (script, message) => {
  const { run, files } = project(script);
  expect(run('--write')).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(files()).toEqual(FILES);
});

test('results are reported at their fields, and an error stops the write', () => {
  const { run, files } = project(
    inNode(`pod.spec.more = 1; console.error('looking'); console.error('error: too old');
    list.results = [
      { message: 'too old', resourceRef: { kind: 'Pod', name: 'cart' }, field: { path: 'spec.containers[1].image' } },
      { message: 'mind this', severity: 'warning' },
    ]`),
  );
  const { status, stdout } = run('--write -o json');
  expect(JSON.parse(stdout).results).toMatchObject([
    { severity: 'error', message: 'too old', file: 'app/pod.yaml', line: 15 },
    { severity: 'warning', message: 'mind this', file: 'conf/f.yaml' },
    { severity: 'info', message: './fn says: looking' },
  ]);
  expect([status, files()]).toEqual([1, FILES]);
});

test('what a function takes from a Secret is in no diff, explanation or message', () => {
  const { run } = project(
    inNode(`pod.spec.url = 'db://me:' + atob(secret.data.password) + '@db'; pod.spec.shown = 'visible';
    pod.spec.escaped = encodeURIComponent(secret.stringData.key);
    console.error('read', secret.data.password); list.results = [{ message: 'hunter22 is weak', severity: 'warning' }];
    secret.kind = 'SealedSecret'; delete secret.stringData; secret.data = { password: 'sealed' }`),
    { 'app/secret.yaml': `${SECRET}stringData: {key: hunter/3}\n` },
  );
  const { stdout, stderr } = run('--diff --explain');
  expect(stdout + stderr).not.toMatch(/hunter|aHVudGVy/);
  expect(stdout).toContain('+    url: (hidden)\n');
  expect(stdout).toContain('+    shown: visible\n');
  expect(stderr).toContain('(hidden) is weak');
});

describe('among other steps, it runs once', () => {
  const PROGRAM = 'echo >> runs; sed "s/image: old/&er/"';
  const expected = POD.replace('image: old', 'image: older').replace('# quoted\n', "$&    namespace: 'eu'\n");

  test.each([
    [
      'pipeline.yaml',
      `apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: Pipeline\nsteps:\n- {kind: SetNamespace, namespace: eu}
- {apiVersion: x.io/v1, kind: Fn, metadata: {${annotation('exec: {path: ./fn}')}}}\n`,
    ],
    ['kustomization.yaml', 'namespace: eu\ntransformers: [f.yaml]\n'],
    [
      'Kptfile',
      `apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: p}\npipeline:
  mutators:
  - {image: 'localhost/krm-fleet/set-namespace:dev', configMap: {namespace: eu}}
  - {exec: ./fn, configPath: f.yaml, selectors: [{kind: Pod}]}
  - {exec: sed -e 's/main/unseen/', exclude: [{name: cart}]}
  validators:
  - {exec: sed s/main/ignored/}\n`,
    ],
  ])('of a %s', (name, text) => {
    const { run, files, folder } = project(PROGRAM, { [`conf/${name}`]: text });
    expect(fleet(folder, `run conf/${name} app`).stderr).toContain(`allow that with ${ALLOW}`);
    expect(run('--write', `conf/${name} app`)).toMatchObject({ status: 0, stderr: '' });
    expect(files()['pod.yaml']).toBe(expected);
    expect(filesIn(folder)['conf/runs']).toBe('\n');
  });
});

test.each([0, 1])(
  'under build, no Secret is in what a function that exits with %i says or changes',
  (code) => {
    const { folder } = project(
      inNode(`pod.spec.url = 'db://me:' + atob(secret.data.password); pod.spec.shown = 'visible';
    console.error('read', secret.data.password); process.exitCode = ${code}`),
      {
        'kustomization.yaml':
          'resources: [app/account.json, app/pod.yaml, app/secret.yaml]\ntransformers: [f.yaml]\n',
        'f.yaml': config('exec: {path: conf/fn}'),
      },
    );
    const { stdout, stderr } = fleet(folder, `build --explain ${ALLOW}`);
    expect(stdout + stderr).not.toMatch(/hunter|aHVudGVy/);
    expect(stderr).toContain('read (hidden)');
    expect(stdout.includes('spec.shown: "visible"')).toBe(code === 0);
  },
);

test('under build, a later step gets a value as it was written', () => {
  const { folder } = project('cat', {
    'conf/pod.yaml': POD,
    'conf/kustomization.yaml': 'resources: [pod.yaml]\ntransformers: [f.yaml]\n',
    'kustomization.yaml': `resources: [conf]
replacements:
- source: {kind: Pod, fieldPath: spec.values.version}
  targets: [{select: {kind: Pod}, fieldPaths: [spec.containers.0.image], options: {delimiter: ':', index: 1}}]\n`,
  });
  const { stdout, stderr } = fleet(folder, `build ${ALLOW}`);
  expect(stdout).toContain('image: old:1.10\n');
  expect(stderr).toMatch(/image: .*differs from kustomize/);
});

describeWith(['podman'], 'a container', () => {
  test('runs under run and under build', () => {
    const [bin, image] = [folderWith(), `localhost/outside-test:${process.pid}`];
    const env = podmanEnvironment(bin);
    const script = `cp --parents -L /usr/bin/sed $(ldd /usr/bin/sed | grep -o '/[^ ]*') . && mkdir -p etc &&
      echo nobody:x:65534:65534::/: > etc/passwd &&
      tar c . | podman import -c 'ENTRYPOINT ["/usr/bin/sed", "s/image: old/image: new/"]' - ${image}`;
    output('sh', ['-c', script], { cwd: folderWith(), env });
    const { folder, files } = project('', {
      'conf/f.yaml': config(`container: {image: "${image}"}`),
      'kustomization.yaml': 'resources: [app/pod.yaml]\ntransformers: [conf/f.yaml]\n',
    });
    const run = (words) =>
      exec(KRM_FLEET, [...words.split(' '), '--enable-alpha-plugins'], { cwd: folder, env });
    try {
      expect(run('build').stdout.match(/image: new/g)).toHaveLength(2);
      expect(run('run conf/f.yaml app --write').status).toBe(0);
      expect(files()).toEqual({ ...FILES, 'pod.yaml': POD.replace('image: old', 'image: new') });
    } finally {
      exec('podman', ['rmi', image], { env });
    }
  });
});
