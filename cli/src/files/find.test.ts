import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { folderWith } from '@krm-fleet/testing';
import { findFiles } from './find.ts';
import { readManifests } from './read.ts';

const MAP = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n';
const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));
const find = (root, ...paths) =>
  findFiles(paths.map((path) => join(root, path))).map(({ name }) => relative(root, name));

function read(files) {
  const root = folderWith(files);
  const reading = readManifests(findFiles([root]));
  return {
    taken: reading.files.map(({ name }) => relative(root, name)),
    refused: reading.problems.map(({ file }) => relative(root, file)),
  };
}

test('finds YAML and JSON in order, but not what belongs to other tools, unless it is named', () => {
  const root = folderWith(
    empty(
      'b.yml',
      'a/z.JSON',
      'c.txt',
      '.git/a.yaml',
      'node_modules/a.yaml',
      'templates/a.yaml',
      'chart/Chart.yaml',
      'chart/templates/a.yaml',
    ),
  );
  expect(find(root, '.')).toEqual(['a/z.JSON', 'b.yml', 'chart/Chart.yaml', 'templates/a.yaml']);
  expect(find(root, '.git', 'c.txt')).toEqual(['.git/a.yaml', 'c.txt']);
});

test('the nearest .krmignore decides, as saved on any system', () => {
  const root = folderWith({
    ...empty('a.tmp.yaml', 'old/a.yaml', 'top.yaml', 'sub/top.yaml', 'sub/b.tmp.yaml', 'sub/keep.tmp.yaml'),
    '.krmignore': '\uFEFFold/\r\n*.tmp.yaml\r\n/top.yaml\r\n',
    'sub/.krmignore': '!keep.tmp.yaml\n',
  });
  expect(find(root, '.')).toEqual(['sub/keep.tmp.yaml', 'sub/top.yaml']);
});

test('a file reached twice counts once, under its own name, and loops end', () => {
  const root = folderWith(empty('app/z.yaml', 'common/c.yaml', 'outside.yaml'));
  const links = {
    'a.yaml': 'z.yaml',
    self: '.',
    up: '..',
    common: '../common',
    circle: 'circle',
    stale: 'nowhere',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, 'app', name));
  symlinkSync('../app', join(root, 'common/back'));
  expect(find(root, 'app', 'app/z.yaml', 'common')).toEqual(['app/z.yaml', 'app/common/c.yaml']);
});

test('a missing path and a broken link to a manifest are errors', () => {
  const root = folderWith();
  symlinkSync('gone.yaml', join(root, 'a.yaml'));
  expect(() => find(root, 'nothing')).toThrow('nothing: cannot be read: no such file');
  expect(() => find(root, '.')).toThrow('a.yaml: cannot be read: no such file');
});

test('what holds no resource is left alone, whether it parses or not', () => {
  expect(
    read({
      'app.yaml': MAP,
      'empty.yaml': '',
      'values.yaml': 'kind: Deployment\nimage: {{ nope }}\n',
      'Chart.yaml': 'apiVersion: v2\nname: shop\n',
      'tsconfig.json': '{ // comment\n "a": [,] }',
      'latin1.yaml': Buffer.from('a: é\n', 'latin1'),
      'kubeconfig.yaml': 'apiVersion: v1\nkind: Config\nclusters: []\n',
      'other-config.yaml': 'apiVersion: fn.kpt.dev/v1alpha1\nkind: SetLabels\nmetadata: {name: a}\n',
      'json-patch.yaml': '- {op: add, path: /a, value: {apiVersion: v1, kind: Pod}}\n',
    }),
  ).toEqual({ taken: ['app.yaml'], refused: [] });
});

test('a broken manifest is not passed over', () => {
  expect(
    read({
      'conflict.yaml': `<<<<<<< ours\n${MAP}`,
      'cut-early.yaml': 'apiVersion: "apps/',
      'cut.json': '{"apiVersion":"v1","kind":"Pod',
      'latin1.yaml': Buffer.from(`${MAP}# é\n`, 'latin1'),
      'no-bom.yaml': Buffer.from(MAP, 'utf16le'),
      'no-kind.yaml': MAP.replace('kind', 'knd'),
      'no-metadata.yaml': MAP.replace('metadata', 'metdata'),
      'no-values.yaml': 'apiVersion: v1\nkind:\nmetadata:\n  name: a\n',
      'z-array.json': '[{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}}]',
    }),
  ).toEqual({
    taken: ['no-kind.yaml', 'no-metadata.yaml', 'no-values.yaml', 'z-array.json'],
    refused: ['conflict.yaml', 'cut-early.yaml', 'cut.json', 'latin1.yaml', 'no-bom.yaml'],
  });
});

test('a kustomization and its helpers are left alone', () => {
  const kustomization = `resources: [app.yaml]
patches: [{path: patches/a.yaml}]
patchesStrategicMerge: [b.yaml]
configMapGenerator: [{name: x, files: [key=c.yaml, app.yaml]}]
`;
  const files = { 'app.yaml': MAP, 'patches/a.yaml': MAP, 'b.yaml': MAP, 'c.yaml': MAP };
  expect(read({ ...files, 'kustomization.yaml': kustomization })).toEqual({
    taken: ['app.yaml'],
    refused: [],
  });
});
