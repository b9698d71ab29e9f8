import { describeWith, folderWith, output } from '@krm-fleet/testing';
import { PREFIX, configMap, filesIn, fleet, inShell } from './support/cli.ts';

const POD = `apiVersion: v1
kind: Pod
metadata:
  name: cart
spec:
  volumes:
  - name: v
    configMap:
      name: settings
`;
const shop = (more = {}) =>
  folderWith({ 'c.yaml': PREFIX, 'app/pod.yaml': POD, 'app/settings.yaml': configMap('settings'), ...more });

describe('usage', () => {
  const cwd = shop();

  test.each([
    ['', 'Usage:'],
    ['rnu', 'Did you mean run'],
    ['run', 'CONFIG'],
    ['run c.yaml app --chek', 'Did you mean --check'],
    ['run c.yaml app -o xml', 'sarif'],
    ['run c.yaml app --write --check', 'never writes'],
    ['run c.yaml - --write', 'standard input'],
    ['run - -', 'standard input'],
    ['help set-imag', 'did you mean "set-image"'],
  ])('"%s" ends with 2', (words, message) => {
    expect(fleet(cwd, words, POD)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test.each([
    ['--version', /^\d+\.\d+\.\d+/],
    ['list', /^set-image +Changes/m],
    ['help', /migrate-vars/],
    ['help set-image', /newTag/],
    ['help run', /--explain/],
  ])('%s', (words, expected) => {
    expect(fleet(cwd, words)).toEqual({ status: 0, stdout: expect.stringMatching(expected), stderr: '' });
  });
});

describe('printing', () => {
  test('gives the resources of files, folders and standard input in order, without the config', () => {
    const { stdout, status } = fleet(
      shop({ 'values.yaml': 'a: 1\n' }),
      'run c.yaml - . app/pod.yaml',
      configMap('first'),
    );
    const pod = POD.replace('cart', 'eu-cart').replace('settings', 'eu-settings');
    expect(stdout).toBe([configMap('eu-first'), pod, configMap('eu-settings')].join('---\n'));
    expect(status).toBe(0);
  });

  test('runs a stream of configs in order, from standard input too', () => {
    const suffix =
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  annotations: {krm-fleet.dev/function: prefix-suffix}\ndata: {prefix: b-}\n';
    expect(fleet(shop(), 'run - app/settings.yaml', `${PREFIX}---\n${suffix}`).stdout).toBe(
      configMap('b-eu-settings'),
    );
  });

  test("takes a kustomization's resources when no path is given", () => {
    const cwd = shop({ 'app/kustomization.yaml': 'resources: [settings.yaml]\nnamePrefix: eu-\n' });
    expect(fleet(cwd, 'run app/kustomization.yaml').stdout).toBe(configMap('eu-settings'));
  });

  test('prints nothing after a fault, and shows every offending line', () => {
    const cwd = shop({ 'app/a.yaml': `${configMap('a')}\tdata: {}\n`, 'c.yaml': `${PREFIX}prefx: x\n` });
    const { status, stdout, stderr } = fleet(cwd, 'run c.yaml app');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/c\.yaml:6: .*\n +6 \| prefx: x\n/);
    expect(stderr).toMatch(/app\/a\.yaml:5: a tab.*\n +5 \| \tdata/);
  });

  test('honours a .krmignore above the folder, unless it ignores the folder whole', () => {
    const cwd = shop({ '.krmignore': 'app/pod.yaml\nold\n', 'old/a.yaml': configMap('a') });
    expect(fleet(cwd, 'run c.yaml app old').stdout).toBe(
      `${configMap('eu-settings')}---\n${configMap('eu-a')}`,
    );
  });

  test('says so if the paths hold no resource', () => {
    expect(fleet(shop({ 'empty/a.txt': '' }), 'run c.yaml empty --check').stderr).toBe(
      'warning: found no resources\n',
    );
  });

  test('is quiet when the reader leaves, and loud when the disk is full', () => {
    const cwd = shop({ 'big.yaml': `${configMap('big')}data:\n  a: ${'x'.repeat(2 ** 20)}\n` });
    expect(inShell(cwd, '"$0" run c.yaml <(cat big.yaml) | head -c 4')).toMatchObject({
      stdout: 'apiV',
      stderr: '',
    });
    expect(inShell(cwd, '"$0" run c.yaml app > /dev/full')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('cut off'),
    });
  });
});

describe('--check', () => {
  test('fails with the first line that would change in each document, and writes nothing', () => {
    const cwd = shop();
    const before = filesIn(cwd);
    const { status, stdout, stderr } = fleet(cwd, 'run c.yaml app --check');
    expect(status).toBe(1);
    expect(stdout).toMatch(/^error: app\/pod.yaml:4: Pod\/eu-cart: would change\n {4}4 \| {3}name: cart\n/);
    expect(stderr).toContain('2 files would change');
    expect(filesIn(cwd)).toEqual(before);
  });

  test('passes after --write, though two environments hold the same resource', () => {
    const labels = 'apiVersion: fn.kpt.dev/v1alpha1\nkind: SetLabels\nlabels: {team: shop}\n';
    const cwd = shop({ 'c.yaml': labels, 'staging/pod.yaml': POD });
    expect(fleet(cwd, 'run c.yaml . --write').status).toBe(0);
    expect(fleet(cwd, 'run c.yaml . --check')).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('keeps a report apart from the diff', () => {
    const { status, stdout, stderr } = fleet(shop(), 'run c.yaml app --check --diff -o sarif');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).runs[0].results).toHaveLength(2);
    expect(stderr).toContain('+  name: eu-cart');
  });

  test('gives its report even when the config cannot be read', () => {
    const { status, stdout } = fleet(shop(), 'run nothing.yaml app --check -o json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).results).toEqual([
      {
        severity: 'error',
        code: 'unreadable',
        file: 'nothing.yaml',
        message: 'cannot be read: no such file',
      },
    ]);
  });

  test('names a patch that must follow a rename', () => {
    const kustomization = 'resources: [pod.yaml]\npatches: [{path: patch.yaml}]\n';
    const cwd = shop({ 'app/kustomization.yaml': kustomization, 'app/patch.yaml': POD });
    expect(fleet(cwd, 'run c.yaml app --check').stdout).toMatch(/^error: app\/patch.yaml:4: would change/m);
  });
});

describe('--diff', () => {
  describeWith(['git'], 'with git', () => {
    test('gives a patch that git applies to the result of --write', () => {
      const files = {
        'app/crlf é.yaml': `\uFEFF${configMap('crlf')}`.replaceAll('\n', '\r\n'),
        'app/no-end.yaml': configMap('no-end').trimEnd(),
      };
      const [patched, written] = [shop(files), shop(files)];
      const { status, stdout } = fleet(patched, 'run c.yaml ./app --diff');
      expect(status).toBe(0);
      output('git', ['apply'], { cwd: patched, input: stdout });
      expect(fleet(written, 'run c.yaml app --write --diff').stdout).toBe(stdout);
      expect(filesIn(patched)).toEqual(filesIn(written));
    });
  });

  describeWith(['script'], 'colours', () => {
    test.each([
      ['on a terminal', `NO_COLOR= script -qc "$0 run c.yaml app --diff" /dev/null`, true],
      ['under NO_COLOR', `NO_COLOR=1 script -qc "$0 run c.yaml app --diff" /dev/null`, false],
      ['in a pipe', 'CI=true $0 run c.yaml app --diff', false],
    ])('%s', (_, script, coloured) => {
      const { stdout } = inShell(shop(), `TERM=xterm ${script}`);
      expect(stdout).toContain('+  name: eu-cart');
      expect(stdout.includes('\x1b[32m+')).toBe(coloured);
    });
  });
});

describeWith(['script'], 'progress', () => {
  // The work lasts a second from the moment that the command opens the pipe.
  const slowly = (command) => `mkfifo pipe; (sleep 1; cat app/pod.yaml) > pipe & TERM=xterm ${command}`;

  test('shows on a terminal, and is erased before the output', () => {
    const { stdout } = inShell(shop(), slowly('script -qc "$0 run c.yaml pipe" /dev/null'));
    expect(stdout).toContain('running \r\x1b[KapiVersion');
  });

  test('shows during one large build', () => {
    const files = {
      'kustomization.yaml': 'resources: [big.yaml]',
      'big.yaml': `{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n# ${'x'.repeat(600_000)}`,
    };
    const { stdout } = inShell(shop(files), 'TERM=xterm script -qc "$0 build" /dev/null');
    expect(stdout).toContain('building \r\x1b[KapiVersion');
  });

  test('shows nowhere else', () => {
    expect(inShell(shop(), slowly('$0 run c.yaml pipe'))).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('--explain', () => {
  test('gives place, resource, field, values, step and rule, once', () => {
    const { status, stdout, stderr } = fleet(
      shop({ 'c.yaml': `${PREFIX}explain: true\n` }),
      'run c.yaml app --explain',
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.trimEnd().split('\n')).toHaveLength(3);
    expect(stdout).toContain(
      'app/pod.yaml:9: Pod/eu-cart: spec.volumes[0].configMap.name: "settings" -> "eu-settings" (PrefixTransformer/eu: follows ConfigMap/settings)',
    );
  });

  test('keeps them apart in JSON', () => {
    expect(JSON.parse(fleet(shop(), 'run c.yaml app --explain -o json').stdout).results).toContainEqual(
      expect.objectContaining({
        file: 'app/pod.yaml',
        line: 9,
        before: '"settings"',
        rule: 'follows ConfigMap/settings',
      }),
    );
  });
});
