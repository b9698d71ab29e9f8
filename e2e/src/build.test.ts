import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  REPOSITORY,
  deployment,
  describeWith,
  exec,
  folderWith,
  ours,
  output,
  resource,
  expectedErrors,
} from '@krm-fleet/testing';
import { parseValues, toYaml } from '@krm-fleet/yaml';
import { filesIn, fleet } from './support/cli.ts';

const tree = (files) =>
  folderWith(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? content : toYaml(content as never),
      ]),
    ),
  );
const SECRET = resource('v1 Secret login');
const BASE = { 'base/kustomization.yaml': 'resources:\n- all.yaml\n', 'base/all.yaml': SECRET };

describe("kustomize's faults", () => {
  const cases = join(REPOSITORY, 'e2e/examples/build');
  describeWith(['kustomize'], 'each case', () =>
    test.each(readdirSync(cases))('%s is right by default, and as in kustomize in its dialect', (name) => {
      const cwd = join(cases, name);
      const read = (file) => readFileSync(join(cwd, file), 'utf8');
      const target = `tree/${read('target').trim()}`;
      const right = fleet(cwd, `build ${target}`);
      const isRefused = existsSync(join(cwd, 'expected-error.txt'));
      expect([right.status, parseValues(right.stdout)]).toEqual(
        isRefused ? [1, []] : [0, parseValues(read('expected.yaml'))],
      );
      const wanted = isRefused ? expectedErrors(cwd) : [];
      expect(wanted.filter((text) => !right.stderr.includes(text))).toEqual([]);

      const theirs = exec('kustomize', ['build', target], { cwd });
      const faithful = fleet(cwd, `build --dialect kustomize ${target}`);
      expect([faithful.status === 0, faithful.stdout]).toEqual([theirs.status === 0, theirs.stdout]);
      expect(right.stderr.includes('differs from kustomize')).toBe(right.stdout !== theirs.stdout);
    }),
  );

  test('a notice has the folder, the resource, the field, the line and the reason', () => {
    expect(fleet(REPOSITORY, 'build examples/store/prod').stderr).toBe(
      /^warning: examples\/store.*\n/m.exec(readFileSync(join(REPOSITORY, 'docs/build.md'), 'utf8'))[0],
    );
  });
});

describe('bad input', () => {
  const top = (fields) => ({
    'top/kustomization.yaml': 'namespace: a\nresources:\n- ../mid\n',
    'mid/kustomization.yaml': fields,
    ...BASE,
  });
  test.each([
    [
      'a missing base',
      'resources:\n- ../base\n- ../nowhere\n',
      'mid/kustomization.yaml:3: resources[1]: "../nowhere" does not exist',
    ],
    [
      'a cycle',
      'resources:\n- ../top\n',
      'mid/kustomization.yaml:2: resources[0]: the kustomizations use each other in a cycle: top > mid > top',
    ],
    [
      'a patch with no target',
      'resources: [../base]\npatches:\n- patch: |\n    {apiVersion: v1, kind: Secret, metadata: {name: logon}}\n',
      'mid/kustomization.yaml:4: ',
    ],
    [
      'a file outside the folder',
      'resources: [../base/all.yaml]\n',
      '"../base/all.yaml" is outside the kustomization\'s folder',
    ],
    [
      'a base that is used twice',
      'resources: [../base, ../base]\n',
      'base/all.yaml:1: Secret/login: the build has Secret/login twice',
    ],
    [
      'an unknown field',
      'resource: [../base]\n',
      'mid/kustomization.yaml:1: resource: unknown field; did you mean "resources"?',
    ],
    [
      'a Kustomization under components',
      'components: [../base]\n',
      'is a Kustomization; list it under resources',
    ],
  ])('%s gets its place and the chain that led there', (_, middle, message) => {
    const { status, stdout, stderr } = fleet(tree(top(middle)), 'build top');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(message);
    expect(stderr).toMatch(
      /^error: .*\ninfo: top\/kustomization.yaml:3: resources\[0\]: this entry led there\n$/,
    );
  });

  test('a link cannot lead out of the folder, unless the restriction is lifted', () => {
    const cwd = tree({ ...BASE, 'top/kustomization.yaml': 'resources: [link.yaml]\n' });
    symlinkSync('../base/all.yaml', join(cwd, 'top/link.yaml'));
    expect(fleet(cwd, 'build top').stderr).toContain('is outside');
    expect(parseValues(fleet(cwd, 'build top --load-restrictor LoadRestrictionsNone').stdout)).toEqual([
      SECRET,
    ]);
  });

  test.each(['resources', 'components'])('%s that multiply each other meet the limit', (field) => {
    const kind = field === 'components' ? 'Component' : 'Kustomization';
    const levels = Array.from({ length: 40 }, (_, n) => [
      `l${n}/kustomization.yaml`,
      { kind, [field]: n === 39 ? [] : [`../l${n + 1}`, `../l${n + 1}`] },
    ]);
    expect(fleet(tree(Object.fromEntries(levels)), 'build l0').stderr).toContain(
      'past the limit of 20000 kustomizations',
    );
  });

  test('files with a BOM and CRLF give the same bytes', () => {
    const files = filesIn(join(REPOSITORY, 'examples/store'));
    const saved = Object.entries(files).map(([name, text]) => [
      name,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    expect(fleet(tree(Object.fromEntries(saved)), 'build prod').stdout).toBe(
      fleet(tree(files), 'build prod').stdout,
    );
  });
});

describe('many folders', () => {
  const files = {
    ...BASE,
    'eu/kustomization.yaml': { resources: ['../base'], namePrefix: 'eu-' },
    'us/Kustomization': { resources: ['../base'], namePrefix: 'us-' },
    'part/kustomization.yaml': { kind: 'Component', replicas: [{ name: 'cart', count: 2 }] },
    'flux/kustomization.yaml': resource('kustomize.toolkit.fluxcd.io/v1 Kustomization apps', {
      spec: { path: '.' },
    }),
  };
  const names = (folder) =>
    Object.entries(filesIn(folder))
      .map(([file, text]) => `${file} ${/name: (.*)/.exec(text)[1]}`)
      .sort();

  test('each gets its own copy of a shared base', () => {
    const cwd = tree(files);
    expect(fleet(cwd, 'build --recursive --output-dir out')).toMatchObject({ status: 0, stderr: '' });
    expect(names(join(cwd, 'out'))).toEqual([
      'base/build.yaml login',
      'eu/build.yaml eu-login',
      'us/build.yaml us-login',
    ]);
  });

  test('a failure stops no other build, and leaves no stale result', () => {
    const cwd = tree({ ...files, 'out/part/build.yaml': 'name: stale\n' });
    const { status, stderr } = fleet(cwd, 'build --output-dir out part eu');
    expect([status, names(join(cwd, 'out'))]).toEqual([1, ['eu/build.yaml eu-login']]);
    expect(stderr).toContain('1 of 2 builds failed: part');
  });

  test('a folder above this one stays within the output', () => {
    const cwd = join(tree(files), 'eu');
    fleet(cwd, 'build --output-dir out ../base');
    expect(Object.keys(filesIn(join(cwd, 'out')))).toEqual([expect.stringMatching(/\/base\/build.yaml$/)]);
  });
});

describeWith(['kustomize'], '--output', () => {
  test("into a folder gives kustomize's files", () => {
    const all = [resource('v1 Secret a/x'), resource('apps/v1 Deployment b/Y'), resource('v1 Namespace a')];
    const cwd = tree({
      'kustomization.yaml': 'resources: [all.yaml]\n',
      'all.yaml': all.map((item) => toYaml(item)).join('---\n'),
    });
    for (const folder of ['ours', 'theirs']) mkdirSync(join(cwd, folder));
    fleet(cwd, 'build -o ours');
    output('kustomize', ['build', '-o', 'theirs'], { cwd });
    expect(filesIn(join(cwd, 'ours'))).toEqual(filesIn(join(cwd, 'theirs')));
  });
});

test('an overlay sees the renames of our own config in its base', () => {
  const cwd = tree({
    ...BASE,
    'base/kustomization.yaml': { resources: ['all.yaml'], transformers: ['prefix.yaml'] },
    'base/prefix.yaml': ours('PrefixTransformer', { metadata: { name: 'eu' }, prefix: 'eu-' }),
    'top/kustomization.yaml': {
      resources: ['../base', 'own.yaml'],
      patches: [{ patch: toYaml({ ...SECRET, type: 'a/b' }) }],
    },
    'top/own.yaml': resource('v1 ServiceAccount cart', { imagePullSecrets: [{ name: 'login' }] }),
  });
  expect(parseValues(fleet(cwd, 'build top').stdout)).toMatchObject([
    { imagePullSecrets: [{ name: 'eu-login' }] },
    { metadata: { name: 'eu-login' }, type: 'a/b' },
  ]);
});

describe('--explain', () => {
  const lineFor = (stdout, field) => stdout.split('\n').find((line) => line.includes(`: ${field}: `));

  test.each([
    ['spec.template.spec.containers[0].image', 'base/cart.yaml:14: '],
    ['spec.template.spec.containers[0].resources.limits.memory', 'prod/memory.yaml:11: '],
    ['spec.template.spec.containers[0].envFrom[0].configMapRef.name', 'base/cart.yaml:16: '],
    ['metadata.namespace', 'prod/kustomization.yaml:3: '],
    ['data.CURRENCY', 'prod/kustomization.yaml:10: '],
  ])('%s comes from %s', (field, place) => {
    const { stdout } = fleet(join(REPOSITORY, 'examples/store'), 'build --explain prod');
    expect(lineFor(stdout, field).slice(0, place.length)).toBe(place);
  });

  test('a list item keeps its source when a patch moves it', () => {
    const patch = toYaml(
      resource('apps/v1 Deployment cart', {
        spec: { template: { spec: { containers: [{ name: 'new', image: 'b' }] } } },
      }),
    );
    const cwd = tree({
      'kustomization.yaml': 'resources: [a.yaml]\npatches: [{path: p.yaml}]\n',
      'a.yaml': deployment('cart'),
      'p.yaml': patch,
    });
    const { stdout } = fleet(cwd, 'build --explain');
    const files = [0, 1].map(
      (index) => lineFor(stdout, `spec.template.spec.containers[${index}].image`).split(':')[0],
    );
    expect(files).toEqual(['p.yaml', 'a.yaml']);
  });

  test("hides a generated Secret's data, and its copies", () => {
    const target = {
      select: { kind: 'Deployment' },
      fieldPaths: ['metadata.annotations.copy'],
      options: { create: true },
    };
    const cwd = tree({
      'a.yaml': deployment('cart'),
      'kustomization.yaml': {
        resources: ['a.yaml'],
        secretGenerator: [{ name: 'login', literals: ['word=swordfish'] }],
        replacements: [{ source: { kind: 'Secret', fieldPath: 'data.word' }, targets: [target] }],
      },
    });
    const { stdout } = fleet(cwd, 'build --explain');
    expect(stdout).not.toMatch(/swordfish|c3dvcmRmaXNo/);
    expect(['data.word', 'metadata.annotations.copy'].map((field) => lineFor(stdout, field))).toEqual([
      expect.stringContaining('(hidden)'),
      expect.stringContaining('(hidden)'),
    ]);
  });
});
