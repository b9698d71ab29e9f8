import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { exec, executable, folderWith, ours, resourceList } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import { filesIn } from './support/cli.ts';

const config = ours('PrefixTransformer', { prefix: 'eu-' });
const secrets = (prefix, count, bytes) =>
  Array.from(
    { length: count },
    (_, n) =>
      `apiVersion: v1\nkind: Secret\nmetadata: {name: ${prefix}s${n}}\nstringData: {a: "${'x'.repeat(bytes)}"}\n`,
  ).join('---\n');

const WAYS = [
  ['the wire protocol', 'prefix-suffix', [], (text) => resourceList(config, text)],
  ['standalone', 'prefix-suffix', ['config.yaml', '-'], String],
  ['krm-fleet run', 'krm-fleet', ['run', 'config.yaml', '-'], String],
];

describe.each(WAYS)('through %s', (_, program, args, wrap) => {
  const setUp = (count, bytes) => {
    const cwd = folderWith({ 'config.yaml': toYaml(config), input: wrap(secrets('', count, bytes)) });
    return { cwd, input: openSync(join(cwd, 'input'), 'r') };
  };
  const start = (count, bytes) => {
    const { cwd, input } = setUp(count, bytes);
    const child = spawn(executable(program), args, { cwd, stdio: [input, 'pipe', 'pipe'] });
    return { cwd, child, status: new Promise((resolve) => child.on('close', resolve)) };
  };

  test('a slow reader gets all of a 100 MB output', async () => {
    const { cwd, child, status } = start(100, 1e6);
    const hash = createHash('sha256');
    let chunks = 0;
    for await (const chunk of child.stdout) {
      hash.update(chunk);
      if (chunks++ % 500 === 0) await setTimeout(300);
    }
    const expected = readFileSync(join(cwd, 'input'), 'latin1').replaceAll('name: s', 'name: eu-s');
    expect([await status, hash.digest('hex')]).toEqual([
      0,
      createHash('sha256').update(expected).digest('hex'),
    ]);
  });

  test('a reader that leaves early causes no noise, and no success', async () => {
    const { child, status } = start(20, 1e5);
    child.stdout.once('data', () => child.stdout.destroy());
    expect([(await child.stderr.toArray()).join(''), await status]).toEqual(['', 1]);
  });

  test('output to a full disk is a failure', () => {
    const { cwd, input } = setUp(1, 1);
    expect(
      exec(executable(program), args, { cwd, stdio: [input, openSync('/dev/full', 'w'), 'pipe'] }),
    ).toMatchObject({
      status: 1,
      stderr: 'error: the output is cut off, so do not use it: the disk is full\n',
    });
  });
});

describe('an executable', () => {
  const input = resourceList(config, secrets('', 1, 1));

  test('runs alone, and beside the code cache of another build', () => {
    const folder = folderWith();
    copyFileSync(executable('prefix-suffix'), join(folder, 'fn'));
    expect(exec(join(folder, 'fn'), [], { input }).stdout).toContain('name: eu-s0');
    writeFileSync(join(folder, '.fn.v8'), readFileSync(executable('.set-labels.v8')));
    expect(exec(join(folder, 'fn'), [], { input }).stdout).toContain('name: eu-s0');
  });

  test('is quiet by default, and logs JSON lines without values when asked', () => {
    expect(exec(executable('prefix-suffix'), [], { input }).stderr).toBe('');
    const { stderr } = exec(executable('prefix-suffix'), [], {
      input,
      env: { ...process.env, KRM_FLEET_LOG_LEVEL: 'debug' },
    });
    expect(JSON.parse(stderr)).toEqual({
      level: 30,
      time: expect.any(Number),
      ms: expect.any(Number),
      step: 'PrefixTransformer',
      resources: 1,
      msg: 'step done',
    });
  });

  test.each([[[]], [['--nope']]])('with the arguments %j and no input, says how to use it', (args) => {
    const exit = exec(executable('prefix-suffix'), args, { stdio: ['ignore', 'pipe', 'pipe'] });
    expect(exit).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--help') });
  });
});

describe('a saved build', () => {
  const files = {
    'kustomization.yaml': 'resources: [all.yaml]\n',
    'all.yaml': secrets('', 1, 1e5),
    'out.yaml': 'old\n',
  };
  const inShell = (cwd, line) => exec('bash', ['-c', line, executable('krm-fleet')], { cwd });

  test('that does not fit leaves the earlier one', () => {
    const cwd = folderWith(files);
    const { status, stderr } = inShell(cwd, 'ulimit -f 8; "$0" build -o out.yaml');
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringContaining('out.yaml: cannot be written'),
    });
    expect(filesIn(cwd)).toEqual(files);
  });

  test('goes through a named pipe, which stays one', () => {
    const line =
      'mkfifo pipe; "$0" build -o pipe & timeout 60 grep -c "kind: Secret" pipe; wait; test -p pipe';
    expect(inShell(folderWith(files), line)).toMatchObject({ status: 0, stdout: '1\n' });
  });
});
