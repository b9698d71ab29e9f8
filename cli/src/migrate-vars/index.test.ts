import { chmodSync, cpSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, exec, executable, folderWith } from '@krm-fleet/testing';

const SHOP = join(__dirname, 'fixtures/shop');

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

function migrateShop(args, PATH = '') {
  const cwd = folderWith();
  cpSync(join(SHOP, 'before'), cwd, { recursive: true });
  const exit = exec(process.execPath, [executable('krm-fleet'), 'migrate-vars', ...args], {
    cwd,
    env: { PATH },
  });
  return { ...exit, cwd, files: contentsOf(cwd) };
}

const [before, after] = ['before', 'after'].map((name) => contentsOf(join(SHOP, name)));

describeWith(['git'], 'with git', () => {
  test('shows a diff that gives the migrated files, and writes nothing', () => {
    const { status, stdout, stderr, files, cwd } = migrateShop(['overlays/prod']);
    expect([status, files]).toEqual([0, before]);
    expect(stderr).toContain('4 vars: 3 replaced, 1 unused, 0 kept\nkustomize is not on PATH');
    exec('git', ['apply'], { cwd, input: stdout });
    expect(contentsOf(cwd)).toEqual(after);
  });
});

test.each(['base', 'overlays/prod', 'overlays/istio'])(
  '--write on %s migrates the base and all its overlays',
  (folder) => {
    const { status, stdout, files } = migrateShop([folder, '--write']);
    expect([status, stdout, files]).toEqual([0, '', after]);
  },
);

test('--root limits the search for other overlays', () => {
  const { files } = migrateShop(['base', '--write', '--root', 'overlays/istio']);
  expect(files).toEqual({
    ...after,
    'overlays/prod/kustomization.yaml': before['overlays/prod/kustomization.yaml'],
  });
});

test.each([
  [
    'builds something else',
    'printf "apiVersion: v1\\nkind: Pod\\nmetadata: {name: a}\\nspec: %s\\n" "$2"',
    "Pod/a: spec: kustomize's output would change here",
  ],
  [
    'fails on the new files',
    'case "$2" in *krm-fleet-migrate-*) exit 1;; esac',
    'cannot build the migrated files',
  ],
  ['fails on the old files', 'exit 1', 'cannot build this as it is'],
])('writes nothing if kustomize %s', (_, script, message) => {
  const bin = folderWith({ kustomize: `#!/bin/sh\n${script}\n` });
  chmodSync(join(bin, 'kustomize'), 0o755);
  const { status, stderr, files } = migrateShop(['base', '--write'], bin);
  expect([status, files]).toEqual([1, before]);
  expect(stderr).toContain(message);
});

test.each([
  [['gone'], 1, 'error: gone: no such folder'],
  [['base/kustomization.yaml'], 1, 'is not a folder'],
  [[], 2, 'missing required argument'],
])('refuses the arguments %j', (args, code, message) => {
  expect(migrateShop(args)).toMatchObject({ status: code, stderr: expect.stringContaining(message) });
});

describeWith(['kustomize'], 'with kustomize on PATH', () => {
  test('compares every build that the edits reach', () => {
    const { status, stderr, files } = migrateShop(['overlays/prod', '--write'], process.env.PATH);
    expect([status, files]).toEqual([0, after]);
    expect(stderr).toContain('kustomize compared 3 builds');
  });
});
