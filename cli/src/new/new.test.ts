import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { exec, executable, folderWith, testExamples } from '@krm-fleet/testing';
import { generatorFiles } from './generator.ts';
import { namesFor } from './names.ts';
import { transformerFiles } from './transformer.ts';

jest.mock('krm-fleet/sdk', () => require('../../../shared/sdk/src/index.ts'), { virtual: true });

test.each([
  ['min-replicas', 'min-replicas', 'MinReplicas'],
  ['NetworkPolicy', 'network-policy', 'NetworkPolicy'],
  ['HTTPProxy', 'http-proxy', 'HTTPProxy'],
  ['.my.fn_v2 (copy)', 'my-fn-v2-copy', 'MyFnV2Copy'],
  ['2fa', '2fa', 'My2fa'],
  ["l'équipe${`", 'l-equipe', 'LEquipe'],
])('the folder %s gives the name %s and the kind %s', (folder, name, kind) => {
  expect(namesFor(folder)).toEqual({ name, kind });
});

describe.each([
  ['transformer', transformerFiles],
  ['generator', generatorFiles],
])('a new %s', (_, filesFor) => {
  describe.each(['Policy', 'no', '2fa', 'deployment', 'config-map', 'allow-list', 'x'.repeat(59)])(
    'in %s',
    (name) => {
      const folder = folderWith(filesFor(namesFor(name)));
      testExamples(require(join(folder, 'src/index.ts')).default, join(folder, 'examples'));
    },
  );
});

test.each([
  ['Policy', 'policies'],
  ['ingress', 'ingresses'],
  ['api-gateway', 'apigateways'],
])('a generator in %s has the plural %s', (name, plural) => {
  const fn = require(join(folderWith(generatorFiles(namesFor(name))), 'src/index.ts')).default;
  expect(fn.crd().metadata.name).toBe(`${plural}.example.com`);
});

describe('the command', () => {
  const create = (cwd, ...args) => exec(executable('krm-fleet'), ['new', ...args], { cwd });

  test.each([
    ['a/b/My.Fn/', 'a/b/My.Fn', 'my-fn'],
    ['.', '.', 'clone'],
  ])('writes to %s', (argument, folder, name) => {
    const cwd = join(folderWith({ 'clone/.git/HEAD': '' }), 'clone');
    expect(create(cwd, argument)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`dist/bin/${name} `),
    });
    expect(JSON.parse(readFileSync(join(cwd, folder, 'package.json'), 'utf8')).name).toBe(name);
  });

  test.each([
    [['used'], 1, 'used: is not empty'],
    [['used/notes'], 1, 'is a file'],
    [['used/notes/fn'], 1, 'is a file'],
    [[], 2, 'missing required argument'],
    [[''], 2, 'needs a name'],
    [['a', 'b'], 2, 'too many arguments'],
    [['a', '--generater'], 2, 'Did you mean --generator'],
    [['函数'], 2, 'has no letter'],
    [['krm-fleet'], 2, 'the package that it needs'],
    [['x'.repeat(60)], 2, 'more than 59 characters'],
  ])('refuses %j, and writes nothing', (args, status, message) => {
    const cwd = folderWith({ 'used/notes': 'mine' });
    expect(create(cwd, ...args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(readdirSync(cwd, { recursive: true })).toEqual(['used', join('used', 'notes')]);
  });
});
