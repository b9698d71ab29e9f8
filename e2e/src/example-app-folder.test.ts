import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeResource } from '@krm-fleet/kubernetes';
import { executable, folderWith } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import { PREFIX, configMap, filesIn, fleet } from './support/cli.ts';

const app = (name, worker = 'mail', more = '') => `apiVersion: platform.example.com/v1beta1
kind: ExampleApp
metadata: {name: ${name}}
env: production
workloads:
  jobWorkers: [{name: ${worker}, queues: [mail]}]
${more}`;
const CLEAN = { status: 0, stderr: '' };
const idsIn = (text) => parseValues(text).map(describeResource);
const generatedIn = (cwd) =>
  Object.fromEntries(
    Object.entries(filesIn(cwd)).flatMap(([name, text]) =>
      name.includes('.generated.') ? [[name, idsIn(text)]] : [],
    ),
  );

const APPS = {
  'apps/shop.yaml': app('shop').replace('v1beta1', 'v1alpha1'),
  'apps/team/blog.yaml': app('blog', 'mail', 'overrides: {additionalResources: [extra.yaml]}'),
  'apps/team/extra.yaml': configMap('extra'),
  'apps/team/values.yaml': '{{ not yaml',
};

test('prints the resources of every app, each with the files beside it', () => {
  const { stdout, ...exit } = fleet(folderWith(APPS), 'run apps');
  expect(exit).toMatchObject(CLEAN);
  expect(idsIn(stdout)).toEqual(['Deployment/mail', 'Deployment/blog-mail', 'ConfigMap/extra']);
});

test.each([
  ['', 'apps', 'apps/team'],
  ['out', 'out', 'out'],
])('with the paths "%s", writes once, and follows a new version and a new name', (paths, outer, inner) => {
  const cwd = folderWith({ ...APPS, 'out/.keep': '' });
  expect(fleet(cwd, `run apps ${paths} --write`)).toMatchObject(CLEAN);
  expect(fleet(cwd, `run apps/team/blog.yaml ${paths} --check`)).toMatchObject(CLEAN);

  writeFileSync(join(cwd, 'apps/shop.yaml'), app('shop'));
  writeFileSync(join(cwd, 'apps/team/blog.yaml'), app('news'));
  expect(fleet(cwd, `run apps ${paths} --write`)).toMatchObject(CLEAN);
  expect(generatedIn(cwd)).toEqual({
    [`${outer}/shop.generated.yaml`]: ['Deployment/shop-mail'],
    [`${inner}/news.generated.yaml`]: ['Deployment/news-mail'],
  });
  expect(fleet(cwd, `run apps ${paths} --check`)).toMatchObject(CLEAN);
});

test("warns once of each deleted app, whose resources no other folder's app takes", () => {
  const cwd = folderWith({
    'a/one.yaml': app('one'),
    'a/two.yaml': app('two'),
    'a/gone.yaml': app('gone'),
    'b/lost.yaml': app('lost', 'x'),
  });
  fleet(cwd, 'run . --write');
  for (const name of ['a/gone.yaml', 'b/lost.yaml']) rmSync(join(cwd, name));
  writeFileSync(join(cwd, 'a/new.yaml'), app('new', 'x'));
  const { status, stderr } = fleet(cwd, 'run . --write');
  expect([status, stderr.match(/\w+, which is gone/g).sort()]).toEqual([
    0,
    ['gone, which is gone', 'lost, which is gone'],
  ]);
  expect(Object.keys(generatedIn(cwd))).toHaveLength(5);
});

test("runs someone else's generator, beside each app", () => {
  const outside = (name) =>
    app(name).replace('}', ", annotations: {config.kubernetes.io/function: 'exec: {path: ../theirs}'}}");
  const cwd = folderWith({
    'a/one.yaml': outside('one'),
    'a/two.yaml': outside('two'),
    'b/three.yaml': outside('three'),
  });
  symlinkSync(executable('example-app'), join(cwd, 'theirs'));
  const run = 'run . --enable-alpha-plugins --enable-exec';
  expect(fleet(cwd, `${run} --write`)).toMatchObject(CLEAN);
  writeFileSync(join(cwd, 'a/two.yaml'), outside('four'));
  expect(fleet(cwd, `${run} --write`)).toMatchObject(CLEAN);
  expect(generatedIn(cwd)).toEqual({
    'a/one.generated.yaml': ['Deployment/one-mail'],
    'a/four.generated.yaml': ['Deployment/four-mail'],
    'b/three.generated.yaml': ['Deployment/three-mail'],
  });
});

test('warns of a config that is no app', () => {
  const { status, stderr } = fleet(folderWith({ 'a.yaml': app('a'), 'b.yaml': PREFIX }), 'run .');
  expect([status, stderr]).toEqual([0, expect.stringContaining('b.yaml:1: PrefixTransformer/eu: is no app')]);
});

test.each([
  [app('a', 'b-c'), 'would overwrite this, but it belongs to ExampleApp/a-b'],
  [app('a-b', 'd'), 'b.yaml:1: ExampleApp/a-b: is also in a.yaml:1'],
  [app('b').replace('ExampleApp', 'ExampleAp'), 'did you mean "ExampleApp"?'],
  [app('b').replace('v1beta1', 'v2'), 'does not know the config platform.example.com/v2'],
  [`${app('b')}  - [`, 'b.yaml:7'],
])('writes nothing after fault %#', (second, message) => {
  const cwd = folderWith({ 'a.yaml': app('a-b', 'c'), 'b.yaml': second });
  expect(fleet(cwd, 'run . --write')).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(generatedIn(cwd)).toEqual({});
});

test('a folder with no app is an error', () => {
  expect(fleet(folderWith({ 'apps/a.yaml': configMap('a') }), 'run apps')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('apps: holds no app'),
  });
});
