import { existsSync, readFileSync, readdirSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import {
  REPOSITORY,
  describeWith,
  exec,
  folderWith,
  keys,
  kustomization,
  ours,
  output,
  resource,
  resourceList,
} from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import { PREFIX, configMap } from './support/cli.ts';
import {
  STATIC_FUNCTIONS,
  describeStatic,
  execBoth,
  staticExecutable,
  withBothEngines,
} from './support/engines.ts';
import { KUSTOMIZE_BUILD, forKustomize } from './support/hosts.ts';

const FILES = { 'c.yaml': PREFIX, 'a.yaml': configMap('a') };
const holding = (data) => `${configMap('a')}data:\n  a: ${data}\n`;

/** Runs a shell command in which `$0` is prefix-suffix, on both engines. */
function inShell(command, files = {}) {
  const cwd = folderWith({ ...FILES, ...files });
  return withBothEngines('prefix-suffix', (path) => exec('bash', ['-c', command, path], { cwd }));
}

describeStatic('the static executables', () => {
  describe.each(STATIC_FUNCTIONS)('%s', (name) => {
    const examples = join(REPOSITORY, 'functions', name, 'examples');

    test.each(readdirSync(examples))('gives the same as Node for the example %s', (example) => {
      const cwd = join(examples, example);
      const read = (file) => readFileSync(join(cwd, file), 'utf8');
      const { status, stdout } = execBoth(name, ['config.yaml', 'input.yaml'], { cwd });
      expect([status, stdout]).toEqual(
        existsSync(join(cwd, 'expected.yaml')) ? [0, read('expected.yaml')] : [1, ''],
      );
      const input = resourceList(read('config.yaml'), read('input.yaml'));
      expect(execBoth(name, [], { cwd, input }).status).toBe(status);
    });

    test('is one small file, with the same help and with its licence notices', () => {
      expect(statSync(staticExecutable(name)).size).toBeLessThan(4_500_000);
      expect(execBoth(name, ['--help']).stdout).toContain(`${name}: `);
      const notices = output(staticExecutable(name), ['--licenses'], { env: {} });
      expect(notices).toMatch(/== js-yaml .*Vitaly Puzrin.*== QuickJS.*Bellard.*LESSER GENERAL PUBLIC/s);
      expect(notices).not.toContain('== pino');
    });
  });

  describe('nesting that would fill the stack of one engine', () => {
    const run = (name, config, input) =>
      execBoth(name, ['c.yaml', '-'], { cwd: folderWith({ 'c.yaml': config }), input });

    test.each([1500, 20_000])('is refused in a file and in a field spec, at %d levels', (depth) => {
      expect(run('prefix-suffix', PREFIX, holding('['.repeat(depth) + ']'.repeat(depth))).stderr).toContain(
        'limit of 200 levels',
      );
      const config = ours('LabelTransformer', {
        labels: { a: 'b' },
        fieldSpecs: [{ path: 'a/'.repeat(depth), create: true }],
      });
      expect(run('set-labels', toYaml(config), configMap('a')).stderr).toContain(
        'fieldSpecs[0].path: a path may have at most 100 parts',
      );
    });

    test.each([
      ['cannot convert', { transforms: [{ type: 'convert', convert: { toType: 'array', format: 'json' } }] }],
      ['at most 100 parts', { toFieldPath: `spec${'.a'.repeat(1500)}` }],
    ])('is refused in a Composition: %s', (text, patch) => {
      const composite = resource('example.org/v1 XBucket logs', {
        spec: { rules: '['.repeat(1500) + ']'.repeat(1500) },
      });
      const bucket = {
        name: 'bucket',
        base: { apiVersion: 'example.org/v1', kind: 'Bucket' },
        patches: [{ type: 'FromCompositeFieldPath', fromFieldPath: 'spec.rules', ...patch }],
      };
      const input = { apiVersion: 'pt.fn.crossplane.io/v1beta1', kind: 'Resources', resources: [bucket] };
      const composition = resource('apiextensions.crossplane.io/v1 Composition bucket', {
        spec: {
          compositeTypeRef: { apiVersion: 'example.org/v1', kind: 'XBucket' },
          mode: 'Pipeline',
          pipeline: [{ step: 'patch', functionRef: { name: 'function-patch-and-transform' }, input }],
        },
      });
      const stream = `${toYaml(composite)}---\n${toYaml(composition)}`;
      expect(run('render-composition', toYaml(keys({})), stream).stderr).toContain(text);
    });
  });

  describe('the host', () => {
    const refusal = (text, status = 1) => ({ status, stdout: '', stderr: expect.stringContaining(text) });

    test.each([
      ['"$0" < /dev/null', 'no input', 2],
      ['"$0" <&-', 'no input', 2],
      ['"$0" --prefix a', 'unknown option --prefix', 2],
      ['"$0" c.yaml né.yaml', 'né.yaml: cannot be read: no such file', 1],
      ['"$0" c.yaml .', 'it is a folder', 1],
      ['"$0" < .', 'stdin: cannot be read: it is a folder', 1],
      ['"$0" 0> out', 'stdin: cannot be read: the stream is not open', 1],
      ['"$0" c.yaml a.yaml/b', 'a part of its path is not a folder', 1],
      ['ln -sf loop loop; "$0" c.yaml loop', 'its links lead in a circle', 1],
      [`"$0" c.yaml ${'a'.repeat(5000)}`, 'its name is too long', 1],
      ['"$0" c.yaml a.yaml > /dev/full', 'the output is cut off, so do not use it: the disk is full', 1],
      ['ulimit -f 0; "$0" c.yaml a.yaml > out', 'the output is cut off', 1],
      ['yes | "$0"', 'stdin: the input is larger than the limit of 128 MiB', 1],
      ['"$0" c.yaml /dev/zero', 'the input is larger than the limit', 1],
    ])('refuses %.50s', (command, text, status) => {
      expect(inShell(command)).toEqual(refusal(text, status));
    });

    test('fails without a word when its reader has left, and with standard error closed', () => {
      const files = { 'a.yaml': holding('x'.repeat(200_000)) };
      expect(inShell('set -o pipefail; "$0" c.yaml a.yaml | true', files)).toEqual({
        status: 1,
        stdout: '',
        stderr: '',
      });
      expect(inShell('"$0" c.yaml b.yaml 2>&-')).toEqual({ status: 1, stdout: '', stderr: '' });
    });

    test('reads pipes that are named as files, and a small stack does not stop it', () => {
      const deep = `${'['.repeat(198)}${']'.repeat(198)}`;
      const { stdout } = inShell('ulimit -s 1024; cat c.yaml | "$0" - <(cat a.yaml)', {
        'a.yaml': holding(deep),
      });
      expect(stdout).toBe(holding(deep).replace('name: a', 'name: eu-a'));
    });

    test.each([
      ['an overlong form', 'c0af', 'UTF-8'],
      ['a surrogate', 'eda080', 'UTF-8'],
      ['a point past U+10FFFF', 'f4908080', 'UTF-8'],
      ['a character that is cut off', '61e282', 'UTF-8'],
      ['an odd number of bytes', 'fffe610062', 'UTF-16LE'],
      ['half of a pair', 'feffd83d0061', 'UTF-16BE'],
    ])('refuses %s', (_, hex, encoding) => {
      const files = { 'a.yaml': Buffer.from(hex, 'hex') };
      expect(inShell('"$0" c.yaml a.yaml', files)).toEqual(refusal(`a.yaml: is not valid ${encoding}`));
    });

    test('prints half of a surrogate pair as U+FFFD', () => {
      const files = { 'a.yaml': '"\\ud83d": 1\n'.repeat(2) };
      expect(inShell('"$0" c.yaml a.yaml 2>&1 | od -An -tx1 | tr -d "\\n"', files).stdout).toContain(
        'ef bf bd',
      );
    });

    test('follows no link out of the folder, and takes no NUL for the end of a name', () => {
      const folder = folderWith({ 'secret.txt': 'hunter2', 'in/note.txt': 'hello' });
      symlinkSync('../secret.txt', join(folder, 'in/link.txt'));
      const generate = (file) => {
        const config = ours('ConfigMapGenerator', { metadata: { name: 'a' }, files: [`key=${file}`] });
        return execBoth('generate-config', ['-'], { cwd: join(folder, 'in'), input: toYaml(config) });
      };
      expect(generate('note.txt').stdout).toContain('key: hello');
      expect(generate('link.txt')).toEqual(refusal("is outside the config's folder"));
      expect(generate('note.txt\0.bak').status).toBe(1);
    });

    test.each(['debug', 'WARN', 'loud'])('logs the same lines at the level %s', (level) => {
      const options = { cwd: folderWith(FILES), env: { ...process.env, KRM_FLEET_LOG_LEVEL: level } };
      const log = withBothEngines('prefix-suffix', (path) =>
        exec(path, ['c.yaml', 'a.yaml'], options).stderr.replace(/"(time|ms)":\d+/g, '"$1":0'),
      );
      expect(log.includes('"msg":"step done"')).toBe(level !== 'WARN');
      expect(log.includes('must be one of')).toBe(level === 'loud');
    });

    test('refuses files that are too large together, and too many values', () => {
      const cwd = folderWith({ ...FILES, 'b.yaml': '', 'many.yaml': Buffer.alloc(30_000_002, ',') });
      for (const file of ['a.yaml', 'b.yaml']) truncateSync(join(cwd, file), 65 * 2 ** 20);
      const run = (...files) => execBoth('prefix-suffix', ['c.yaml', ...files], { cwd });
      expect(run('a.yaml', 'b.yaml')).toEqual(refusal('larger than the limit of 128 MiB'));
      expect(run('many.yaml')).toEqual(refusal('more than the limit of 30 million'));
    });

    test('refuses what does not fit in memory', () => {
      const cwd = folderWith({ ...FILES, 'a.yaml': holding(`[${'0,'.repeat(2e6)}0]`) });
      const command = 'ulimit -v 100000; "$0" c.yaml a.yaml';
      expect(exec('bash', ['-c', command, staticExecutable('prefix-suffix')], { cwd })).toEqual(
        refusal('the input is past the limit of what fits in memory'),
      );
    });
  });

  describeWith(['kpt', 'kustomize'], 'with no Node on PATH', () => {
    const path = staticExecutable('set-namespace');
    const pathOf = (program) => output('sh', ['-c', `command -v ${program}`]).trim();
    const PATH = folderWith();
    // kpt does not start without it.
    beforeAll(() => symlinkSync(pathOf('git'), join(PATH, 'git')));
    const run = (program, args, cwd) => output(pathOf(program), args, { cwd, env: { PATH, HOME: PATH } });

    test('kpt runs one', () => {
      const cwd = folderWith({ 'a.yaml': configMap('a') });
      expect(
        run('kpt', ['fn', 'eval', '--exec', path, '-o', 'unwrap', '--', 'namespace=prod'], cwd),
      ).toContain('namespace: prod');
    });

    test('kustomize runs one', () => {
      const cwd = folderWith({
        'a.yaml': configMap('a'),
        'move.yaml': forKustomize(ours('NamespaceTransformer', { namespace: 'prod' }), 'move', 'exec', path),
        'kustomization.yaml': toYaml(kustomization({ resources: ['a.yaml'], transformers: ['move.yaml'] })),
      });
      expect(run('kustomize', KUSTOMIZE_BUILD, cwd)).toContain('namespace: prod');
    });
  });
});
