import { exec, executable, folderWith } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import { PREFIX, configMap, filesIn, fleet } from './support/cli.ts';

const FLUX = 'apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata:\n  name: flux\n';
const VALIDATE = 'apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: Validate\nmissingSchemas: error\n';
const standalone = (cwd, name, ...args) => exec(executable(name), args, { cwd });

describe('validate', () => {
  const BROKEN_CRD =
    'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: crd}\n';
  const cwd = folderWith({
    'a/crd.yaml': BROKEN_CRD,
    'a/x.yaml': configMap('BAD'),
    'b/x.yaml': configMap('b'),
    'c/x.yaml': configMap('c'),
  });

  test.each([
    ['a b c', ['BAD', 'b', 'c']],
    ['b c a', ['b', 'c', 'crd', 'BAD']],
    ['a a/x.yaml', ['BAD']],
    ['a a', ['crd', 'BAD']],
  ])('%s judges each resource once, but no schema that only the first path holds', (paths, names) => {
    const { status, stdout } = fleet(cwd, `validate -o json ${paths}`);
    expect([status, JSON.parse(stdout).resources.map(({ name }) => name)]).toEqual([1, names]);
  });

  test("reports a Secret's value that YAML takes for syntax, as the function does, and does not show it", () => {
    const lost = '  a: &hunter2\n  b: !hunter2\n  c: !hunter2 x\n  d: #hunter2\n';
    const kept = '  e: "!x"\n  f: !!str 1\n  g: &shared x\n  h: *shared\n  i: # to do\n';
    const secret = `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n${lost}${kept}`;
    const folder = folderWith({ 's.yaml': secret, 'v.yaml': VALIDATE });
    for (const { status, stdout, stderr } of [
      fleet(folder, 'validate s.yaml'),
      standalone(folder, 'validate', 'v.yaml', 's.yaml'),
    ]) {
      expect([status, (stdout + stderr).match(/(?<=stringData\[)\w/g)]).toEqual([1, ['a', 'b', 'c', 'd']]);
      expect(stdout + stderr).not.toContain('hunter2');
    }
  });

  test.each(['text', 'json', 'yaml'])("keeps a manifest's text from acting on a CI log, as %s", (format) => {
    const name = 'a\n::error::b ##[error]c \x1b\x9b';
    const read = (report) => (format === 'text' ? report : parseValues(report)[0].resources[0].name);
    const input = configMap('"a\\n::error::b ##[error]c \\e\\x9b"');
    const { stdout } = fleet(cwd, `validate -o ${format} -`, input);
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}|^\s*::|##\[/mu);
    expect(read(stdout)).toContain(format === 'text' ? String.raw`a\n::error::b` : name);
  });
});

test('what is for tools is neither validated nor printed, by the command or by a function', () => {
  const versions = [
    'fn.kpt.dev/v1alpha1',
    'fn.krm-fleet.dev/v1alpha1',
    'builtin',
    'meta.pkg.crossplane.io/v1',
  ];
  const others = versions.map(
    (version, index) => `apiVersion: ${version}\nkind: Configuration\nmetadata: {name: t${index}}\n`,
  );
  const cwd = folderWith({
    'in.yaml': [configMap('a'), ...others].join('---\n'),
    Kustomization: 'resources: [in.yaml]\n',
    'v.yaml': VALIDATE,
  });
  expect(fleet(cwd, 'validate --error-on-missing-schemas in.yaml Kustomization').stdout).toContain(
    'Total 1 ',
  );
  expect(standalone(cwd, 'validate', 'v.yaml', 'in.yaml')).toEqual({
    status: 0,
    stdout: configMap('a'),
    stderr: '',
  });
});

describe.each(['kustomization.yaml', 'Kustomization'])('a file named %s', (name) => {
  test("gives its resource, if that is Flux's", () => {
    const cwd = folderWith({ 'c.yaml': PREFIX, [`m/${name}`]: FLUX });
    const renamed = FLUX.replace('name: flux', 'name: eu-flux');
    expect(fleet(cwd, 'run c.yaml m').stdout).toBe(renamed);
    expect(standalone(cwd, 'prefix-suffix', 'c.yaml', `m/${name}`).stdout).toBe(renamed);
    expect(fleet(cwd, 'validate m').stdout).toContain('kustomize.toolkit.fluxcd.io');
  });

  test("is an error if it is broken, whoever's it is", () => {
    const status = (text) => fleet(folderWith({ [`m/${name}`]: `${text}a: [\n` }), 'validate m').status;
    expect([FLUX, 'apiVersion: kustomize.config.k8s.io/v1beta1\n'].map(status)).toEqual([1, 1]);
  });

  test("protects its patches, if it is kustomize's", () => {
    const cwd = folderWith({
      'c.yaml': PREFIX,
      [`m/${name}`]: 'patches: [{path: p.yaml}]\n',
      'm/a.yaml': configMap('a'),
      'm/p.yaml': configMap('a'),
    });
    expect(fleet(cwd, 'run c.yaml m').stdout).toBe(configMap('eu-a'));
  });

  test('is not written into its own resources', () => {
    const cwd = folderWith({
      [`m/${name}`]: 'resources: [a.yaml]\nnamePrefix: eu-\n',
      'm/a.yaml': configMap('a'),
    });
    const before = filesIn(cwd);
    for (const words of ['--write', 'm --write', '--check'])
      expect(fleet(cwd, `run m/${name} ${words}`)).toEqual({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('the result cannot go into m/a.yaml'),
      });
    expect(filesIn(cwd)).toEqual(before);
  });
});

test("a kustomization's diff is shown with a warning, and other files may be written", () => {
  const cwd = folderWith({
    Kustomization: 'resources: [a.yaml]\nnamePrefix: eu-\n',
    'a.yaml': configMap('a'),
    'b.yaml': configMap('b'),
  });
  expect(fleet(cwd, 'run Kustomization --diff')).toEqual({
    status: 0,
    stdout: expect.stringContaining('+  name: eu-a'),
    stderr: expect.stringContaining('do not apply it'),
  });
  expect(fleet(cwd, 'run Kustomization b.yaml --write').status).toBe(0);
  expect(filesIn(cwd)['b.yaml']).toBe(configMap('eu-b'));
});
