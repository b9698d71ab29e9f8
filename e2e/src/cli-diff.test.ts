import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { REPOSITORY, describeWith, exec, folderWith } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import { KRM_FLEET, configMap, filesIn, fleet } from './support/cli.ts';

const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: postgres:1
        args: ["--url=db://u:@host"]
        envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: login}}]
`;
const BASE = 'resources: [web.yaml]\nconfigMapGenerator: [{name: settings, literals: [level=info]}]\n';
const TREE = {
  'base/kustomization.yaml': BASE,
  'base/web.yaml': WEB,
  'dev/kustomization.yaml': 'resources: [../base]\n',
  'prod/kustomization.yaml': 'resources: [../base]\nnamespace: prod\n',
};

function git(cwd, ...args) {
  const { status, stdout, stderr } = exec(
    'git',
    ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args],
    { cwd },
  );
  expect(status === 0 ? '' : stderr).toBe('');
  return stdout.trim();
}

function commit(cwd) {
  git(cwd, 'add', '.');
  git(cwd, 'commit', '-qm', 'Change');
}

/** Undefined removes a file. */
function edit(cwd, files) {
  for (const [name, text] of Object.entries(files)) {
    if (text === undefined) rmSync(join(cwd, name), { recursive: true });
    else {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
  }
  return cwd;
}

function checkout(files, edits = {}) {
  const cwd = folderWith(files);
  git(cwd, 'init', '-q');
  commit(cwd);
  return edit(cwd, edits);
}

const changesIn = (cwd, words = '') =>
  JSON.parse(fleet(cwd, `diff HEAD -o json ${words}`).stdout).builds.flatMap(({ name, resources }) =>
    resources.map((each) => [name, each.action, each.kind, each.name, ...each.immutable].join(' ')),
  );

test('shows what a change does to each build, and touches nothing', () => {
  const cwd = checkout(
    { ...TREE, 'plain/a.yaml': configMap('a') },
    {
      'base/kustomization.yaml': BASE.replace('info', 'debug'),
      'prod/kustomization.yaml': `${TREE['prod/kustomization.yaml']}commonLabels: {env: prod}\n`,
      dev: undefined,
      'plain/a.yaml': undefined,
      'plain/b.yaml': `${configMap('a')}---\n${configMap('b')}`,
    },
  );
  const before = filesIn(cwd);
  expect(changesIn(cwd)).toEqual([
    'dev removed ConfigMap settings',
    'dev removed Deployment web',
    'plain (plain files) added ConfigMap b',
    'prod changed ConfigMap settings',
    'prod changed Deployment web spec.selector',
  ]);
  expect(filesIn(cwd)).toEqual(before);
  expect(fleet(join(cwd, 'prod'), 'diff HEAD --exit-code')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/-  level: info\n\+  level: debug\n[^]*spec.selector is immutable/),
  });
  expect(changesIn(cwd, 'dev')).toHaveLength(2);
});

test('a change that builds the same is none, even with an ignored file or a link', () => {
  const cwd = checkout({
    ...TREE,
    '.gitignore': '*.env\n',
    'base/a.env': 'a=b\n',
    'base/kustomization.yaml': `${BASE}secretGenerator: [{name: login, envs: [a.env]}]\n`,
  });
  edit(cwd, {
    'base/web.yaml': undefined,
    'base/real.txt': `\uFEFF# moved\n${WEB}`.replaceAll('\n', '\r\n'),
  });
  symlinkSync('real.txt', join(cwd, 'base/web.yaml'));
  expect(fleet(cwd, 'diff HEAD --exit-code')).toEqual({ status: 0, stdout: '', stderr: '' });
  commit(cwd);
  edit(cwd, { 'base/web.yaml': undefined, 'base/real.txt': undefined });
  edit(cwd, { 'base/web.yaml': WEB.replace('postgres:1', 'postgres:2') });
  expect(changesIn(cwd)).toEqual(['dev changed Deployment web', 'prod changed Deployment web']);
});

test('a folder that gains an overlay is not removed, and a base leads to its users', () => {
  const cwd = checkout(TREE, { 'eu/kustomization.yaml': 'resources: [../prod]\n' });
  expect(changesIn(cwd, 'base')).toEqual(['eu added ConfigMap settings', 'eu added Deployment web']);
});

test("follows a Flux Kustomization's variables, and hides those from a Secret", () => {
  const files = (size, password) => ({
    'app/a.yaml': `${configMap('a')}data: {size: "x\${SIZE}", url: "db://u:\${PASSWORD}@host"}\n`,
    'cluster/app.yaml': `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: app}
spec:
  path: ./app
  sourceRef: {kind: GitRepository, name: flux-system}
  postBuild: {substitute: {SIZE: "${size}"}, substituteFrom: [{kind: Secret, name: vars}]}
---
{apiVersion: v1, kind: Secret, metadata: {name: vars}, stringData: {PASSWORD: ${password}}}
`,
  });
  const { stdout } = fleet(checkout(files(1, 'hunter2'), files(2, 'hunter3')), 'diff HEAD');
  expect(stdout).toContain('-  size: x1\n-  url: (hidden)\n+  size: x2\n+  url: (hidden)\n');
  expect(stdout).not.toContain('hunter');
});

test.each(['text', 'markdown', 'json'])('the %s output is the same whatever the secrets are', (format) => {
  const files = (password) => ({
    'base/kustomization.yaml': `${BASE}secretGenerator:
- {name: login, literals: ["password=${password}", user=same]}
- {name: keys, files: [key.pem]}
replacements:
- source: {kind: Secret, name: plain, fieldPath: stringData.word}
  targets:
  - {select: {kind: Deployment}, fieldPaths: [spec.template.spec.containers.0.args.0], options: {delimiter: "@"}}
  - {select: {kind: ConfigMap, name: settings}, fieldPaths: [data.level]}
`.replace('web.yaml', 'web.yaml, more.yaml'),
    'base/key.pem': password.repeat(40),
    'base/more.yaml': `apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Secret, metadata: {name: plain}, stringData: {word: &w "${password}"}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: alias}, data: {copy: *w}}
`,
  });
  const outputFor = (old, now) => {
    const { status, stdout, stderr } = fleet(
      checkout({ ...TREE, ...files(old) }, files(now)),
      `diff HEAD prod -o ${format}`,
    );
    return `${status}${stderr}${stdout.replace(/"commit": .*/, '')}`;
  };
  const output = outputFor('hunter2', 'postgres');
  expect(output).toMatch(
    /^0[^]*-  password: \(hidden\)(?:\n|\\n)\+  password: \(hidden\)(?:\n|\\n)   user: \(hidden\)/,
  );
  expect(output).toBe(outputFor('1', 'a much longer one, of more than one line in base64'.repeat(3)));
});

test("users' text stays text in Markdown", () => {
  const text = '```\n</details>\n# @everyone';
  const cwd = checkout(
    { 'a.yaml': configMap('a') },
    { 'a.yaml': `${configMap('"`<b>"')}data: {a: ${JSON.stringify(text)}}\n` },
  );
  const { stdout } = fleet(cwd, 'diff HEAD -o markdown');
  expect(stdout).toContain('``ConfigMap/`<b>`` is added.');
  expect(stdout).toMatch(/^````diff\n(?:[@+].*\n)+````$/m);
});

test.each([
  ['nothing', {}, 1, 'git knows no commit "nothing"'],
  ['HEAD nowhere', {}, 1, 'nowhere: is neither in the working tree nor in HEAD'],
  ['HEAD', { 'base/web.yaml': 'a: [' }, 1, 'base/web.yaml:1'],
  ['HEAD', { 'x.yaml': 'apiVersion: v1\na: [' }, 1, 'x.yaml:2'],
  [
    'HEAD --exit-code',
    { 'dev/kustomization.yaml': 'resources: [../base]\nhelmCharts: [{name: db}]\n' },
    1,
    'dev may differ in more',
  ],
])('diff %s says what it cannot compare: %#', (words, edits, status, message) => {
  expect(fleet(checkout(TREE, edits), `diff ${words}`)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describeWith(['helm'], 'with --enable-helm', () => {
  test('the old side renders the old chart', () => {
    const chart = {
      'kustomization.yaml': 'helmCharts: [{name: db}]\n',
      'charts/db/Chart.yaml': 'apiVersion: v2\nname: db\nversion: 1.0.0\n',
      'charts/db/values.yaml': 'a: b\n',
      'charts/db/templates/a.yaml': configMap('old'),
    };
    expect(
      changesIn(checkout(chart, { 'charts/db/templates/a.yaml': configMap('new') }), '--enable-helm'),
    ).toEqual(['. added ConfigMap new', '. removed ConfigMap old']);
  });
});

test("the action's diff step compares a shallow merge commit with its first parent", () => {
  const origin = checkout(TREE);
  const [base, main] = [git(origin, 'rev-parse', 'HEAD'), git(origin, 'branch', '--show-current')];
  git(origin, 'checkout', '-qb', 'topic');
  commit(
    edit(origin, { 'dev/kustomization.yaml': 'resources: [../base]\nreplicas: [{name: web, count: 2}]\n' }),
  );
  const head = git(origin, 'rev-parse', 'HEAD');
  git(origin, 'checkout', '-q', main);
  commit(edit(origin, { 'other.yaml': configMap('other') }));
  git(origin, 'merge', '-q', '--no-edit', 'topic');
  const [cwd, temp] = [folderWith(), folderWith()];
  git(cwd, 'clone', '-q', '--depth=1', `file://${origin}`, '.');

  const [{ runs }] = parseValues(readFileSync(join(REPOSITORY, 'action.yml'), 'utf8'));
  const env = {
    ...process.env,
    FLEET: KRM_FLEET,
    FOLDER: '.',
    FLAGS: '--dialect\nkustomize',
    REVISION: '',
    BASE: base,
    HEAD: head,
    RUNNER_TEMP: temp,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
  };
  expect(exec('bash', ['-eo', 'pipefail', '-c', runs.steps.at(-1).run], { cwd, env }).status).toBe(0);
  expect(filesIn(temp).summary).toMatch(/^\*\*1 build: 0 added, 1 changed, 0 removed[^]*\+  replicas: 2/);
});
