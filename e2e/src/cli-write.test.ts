import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@krm-fleet/testing';
import { APP, KRM_FLEET, PREFIX, configMap, filesIn, fleet, inShell } from './support/cli.ts';
import { SMALL_HEAP } from './support/entrances.ts';

const WRITE = 'run c.yaml app --write';
const twoFiles = (more = {}) =>
  folderWith({ 'c.yaml': PREFIX, 'app/a.yaml': configMap('a'), 'app/b.yaml': configMap('b'), ...more });

test('keeps encoding, BOM, line ends, JSON, mode and links, and touches no other file', () => {
  const crlf = (name) => `\uFEFF${configMap(name).replaceAll('\n', '\r\n')}`;
  const saved = (prefix) => ({
    'app/bom.yaml': Buffer.from(crlf(`${prefix}bom`)),
    'app/le.yaml': Buffer.from(crlf(`${prefix}le`), 'utf16le'),
    'app/be.yaml': Buffer.from(crlf(`${prefix}be`), 'utf16le').swap16(),
    'app/c.json': Buffer.from(
      `{\n\t"apiVersion": "v1", "kind": "Pod",\n\t"metadata": {"name": "${prefix}c"}\n}`,
    ),
    'common/target.yaml': Buffer.from(configMap(`${prefix}target`)),
    'app/same.yaml': Buffer.from('apiVersion: v1\nkind: Namespace\nmetadata: {name: same}\n'),
  });
  const cwd = twoFiles(saved(''));
  const stat = (name) => fs.lstatSync(join(cwd, 'app', name));
  fs.symlinkSync('../common/target.yaml', join(cwd, 'app/link.yaml'));
  fs.chmodSync(join(cwd, 'app/a.yaml'), 0o660);
  const untouched = stat('same.yaml');

  expect(fleet(cwd, WRITE)).toMatchObject({ status: 0, stderr: '' });
  for (const [name, bytes] of Object.entries(saved('eu-')))
    expect(fs.readFileSync(join(cwd, name))).toEqual(bytes);
  expect(stat('link.yaml').isSymbolicLink()).toBe(true);
  expect(stat('a.yaml').mode & 0o777).toBe(0o660);
  expect(stat('same.yaml')).toMatchObject({ ino: untouched.ino, mtimeMs: untouched.mtimeMs });
});

describe('faults', () => {
  function expectNothingWritten(cwd, run, message) {
    const before = filesIn(cwd);
    expect(run()).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
    expect(filesIn(cwd)).toEqual(before);
  }

  test('a step that fails after one that worked', () => {
    const failing = 'apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: Validate\n';
    const cwd = twoFiles({
      'c.yaml': `${PREFIX}---\n${failing}`,
      'app/b.yaml': `${configMap('b')}dta: {}\n`,
    });
    expectNothingWritten(cwd, () => fleet(cwd, WRITE), /app\/b.yaml:5/);
  });

  test('a read-only file', () => {
    const cwd = twoFiles();
    fs.chmodSync(join(cwd, 'app/b.yaml'), 0o444);
    expectNothingWritten(cwd, () => fleet(cwd, WRITE), /b.yaml: .*read-only\n.*nothing was written/);
  });

  test('a write that is cut short, as on a full disk', () => {
    const cwd = twoFiles({ 'app/b.yaml': `${configMap('b')}# ${'x'.repeat(20_000)}\n` });
    expectNothingWritten(
      cwd,
      () => inShell(cwd, `ulimit -f 8; "$0" ${WRITE}`),
      /b.yaml: cannot be written.*\n.*nothing was written/,
    );
  });

  const names = Array.from({ length: 200 }, (_, index) => `n${index}`);
  const manyFiles = (more = {}) =>
    folderWith({
      'c.yaml': PREFIX,
      ...Object.fromEntries(names.map((name) => [`app/${name}.yaml`, configMap(name)])),
      ...more,
    });
  const RENAMED = Object.fromEntries(names.map((name) => [`${name}.yaml`, configMap(`eu-${name}`)]));

  async function signalledWhileWriting(signal, isMoment, cwd = manyFiles(), env = process.env) {
    const child = spawn(KRM_FLEET, WRITE.split(' '), { cwd, env, stdio: 'ignore' });
    const watcher = fs.watch(join(cwd, 'app'), (_, name) => {
      if (!isMoment(name)) return;
      watcher.close();
      child.kill(signal);
    });
    const [, endedBy] = await once(child, 'exit');
    watcher.close();
    return { cwd, endedBy, files: filesIn(join(cwd, 'app')) };
  }

  test.each(['.tmp', '.yaml'])(
    'a kill at the first %s file leaves each file wholly old or wholly new',
    async (ending) => {
      const { files } = await signalledWhileWriting('SIGKILL', (name) => name.endsWith(ending));
      for (const name of names)
        expect([configMap(name), configMap(`eu-${name}`)]).toContain(files[`${name}.yaml`]);
      expect(Object.keys(files).filter((name) => !name.endsWith('.tmp'))).toHaveLength(names.length);
    },
  );

  test('what a killed run leaves does not block the next, which removes it', async () => {
    const { cwd } = await signalledWhileWriting('SIGKILL', (name) => name.endsWith('.lock.tmp'));
    fs.writeFileSync(
      join(cwd, 'c.yaml'),
      'apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: SuffixTransformer\nsuffix: -a\n',
    );
    expect(fleet(cwd, WRITE).status).toBe(0);
    expect(fs.readdirSync(join(cwd, 'app'))).toHaveLength(names.length);
  });

  test.each(['SIGHUP', 'SIGINT', 'SIGTERM'])(
    '%s lets the write finish, and then ends the process',
    async (signal) => {
      const { endedBy, files } = await signalledWhileWriting(signal, () => true);
      expect([endedBy, files]).toEqual([signal, RENAMED]);
    },
  );

  test('so it does in a run that is large enough for a worker thread', async () => {
    const padding = { 'app/big.json': `"${'x'.repeat(2 ** 20)}"` };
    const { endedBy, files } = await signalledWhileWriting(
      'SIGTERM',
      () => true,
      manyFiles(padding),
      SMALL_HEAP,
    );
    delete files['big.json'];
    expect([endedBy, files]).toEqual(['SIGTERM', RENAMED]);
  });

  test('of runs at once, each that exits with 0 has all its changes on disk, and the others none', async () => {
    const keys = ['first', 'second', 'third'];
    const config = (key) =>
      `apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: LabelTransformer\nlabels: {${key}: x}\n`;
    const cwd = manyFiles(Object.fromEntries(keys.map((key) => [`${key}.yaml`, config(key)])));
    const exits = await Promise.all(
      keys.map((key) =>
        once(spawn(KRM_FLEET, ['run', `${key}.yaml`, 'app', '-w'], { cwd, stdio: 'ignore' }), 'exit'),
      ),
    );
    const texts = Object.values(filesIn(join(cwd, 'app')));
    const counts = keys.map((key) => texts.filter((text) => text.includes(key)).length);
    expect(counts).toEqual(exits.map(([status]) => (status === 0 ? names.length : 0)));
    expect(counts).toContain(names.length);
  });
});

describe('generated resources', () => {
  const GENERATED = 'app/shop.generated.yaml';
  const withPath = (path) =>
    `${APP}overrides:\n  additionalResources:\n  - {apiVersion: v1, kind: ConfigMap, metadata: {name: x, annotations: {config.kubernetes.io/path: ${path}}}}\n`;

  test.each(['app', '', 'app/a.yaml'])('are saved, updated and removed with the paths "%s"', (paths) => {
    const cwd = twoFiles({ 'app/shop.yaml': `${APP}  - {name: billing, queues: [bills]}\n` });
    const run = (flag) => fleet(cwd, `run app/shop.yaml ${paths} ${flag}`);
    expect(run('--check').stdout).toContain(`${GENERATED}:1: would be created`);
    expect(run('--write').stdout).toBe(`info: ${GENERATED}:1: created\n`);
    expect(filesIn(cwd)[GENERATED]).toContain('billing');
    expect(run('--check')).toEqual({ status: 0, stdout: '', stderr: '' });

    fs.writeFileSync(join(cwd, 'app/shop.yaml'), APP.replace('mailer', 'sender'));
    expect(run('--write').status).toBe(0);
    expect(filesIn(cwd)[GENERATED]).toContain('sender');
    expect(filesIn(cwd)[GENERATED]).not.toMatch(/billing|mailer/);
  });

  test("a file that the config names is the config's, not the folder's", () => {
    const config = `${APP}overrides:\n  additionalResources: [a.yaml]\n`;
    const cwd = twoFiles({ 'app/shop.yaml': config });
    expect(fleet(cwd, 'run app/shop.yaml app').stdout.match(/^ {2}name: a\b/gm)).toHaveLength(1);
  });

  test('stay in their file whatever path annotation they have', () => {
    const cwd = folderWith({ 'app/c.yaml': withPath('../x.yaml') });
    expect(fleet(cwd, 'run app/c.yaml app --write').status).toBe(0);
    expect(Object.keys(filesIn(cwd)).sort()).toEqual(['app/c.yaml', GENERATED]);
  });

  test('take their file with them when they go', () => {
    const cwd = twoFiles({ 'c.yaml': `${APP}  - {name: billing, queues: [bills]}\n` });
    fleet(cwd, WRITE);
    const documents = filesIn(cwd)[GENERATED].split('---\n');
    fs.writeFileSync(join(cwd, GENERATED), documents.filter((text) => text.includes('mailer')).join('---\n'));
    fs.writeFileSync(
      join(cwd, 'app/billing.yaml'),
      documents.filter((text) => text.includes('billing')).join('---\n'),
    );
    fs.writeFileSync(join(cwd, 'c.yaml'), APP);
    expect(fleet(cwd, WRITE).stdout).toBe('info: app/billing.yaml:1: removed\n');
    expect(Object.keys(filesIn(cwd))).not.toContain('app/billing.yaml');
  });

  test.each([
    ['a link out of the folder', (path) => fs.symlinkSync('../outside.yaml', path)],
    ['a broken link', (path) => fs.symlinkSync('../nowhere.yaml', path)],
    ["someone's values", (path) => fs.writeFileSync(path, 'a: 1\n')],
    ["someone's notes", (path) => fs.writeFileSync(path, '# mine\n')],
  ])('do not overwrite %s', (_, putInTheWay) => {
    const cwd = twoFiles({ 'c.yaml': APP, 'outside.yaml': '' });
    putInTheWay(join(cwd, GENERATED));
    const before = filesIn(cwd);
    expect(fleet(cwd, 'run c.yaml app/a.yaml --write')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('shop.generated.yaml'),
    });
    expect(filesIn(cwd)).toEqual(before);
  });

  test("an input's own path annotation does not decide where it is written", () => {
    const annotated = (name) => `${configMap(name)}  annotations: {config.kubernetes.io/path: ../x.yaml}\n`;
    const cwd = folderWith({ 'c.yaml': PREFIX, 'app/a.yaml': annotated('a') });
    fleet(cwd, WRITE);
    expect(filesIn(cwd)).toEqual({ 'c.yaml': PREFIX, 'app/a.yaml': annotated('eu-a') });
  });
});
