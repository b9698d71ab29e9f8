import { exec, executable, folderWith, resourceList } from '@krm-fleet/testing';
import { KRM_FLEET, PREFIX, configMap } from './support/cli.ts';

// With this heap, a few megabytes are what a hundred are to a real one.
const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' };
const resource = (name, data) => `${configMap(name)}data:\n  a: ${data}\n`;
const ALIASES = `[&a [${'0,'.repeat(999)}0], ${'*a,'.repeat(200)}*a]`;

const TOO_DENSE = {
  'one long list': { 'm/a.yaml': resource('a', `[${'0,'.repeat(2e6)}0]`) },
  'empty lines': { 'm/a.yaml': configMap('a') + '\n'.repeat(4e6) },
  'aliases in many files': Object.fromEntries(
    Array.from({ length: 50 }, (_, index) => [`m/${index}.yaml`, resource(`a${index}`, ALIASES)]),
  ),
};

describe.each(Object.entries(TOO_DENSE))('more than fits in memory, as %s', (_, files) => {
  const cwd = folderWith({ 'c.yaml': PREFIX, ...files });

  test.each([
    ['krm-fleet', 'run', 'c.yaml', 'm', '--diff'],
    ['krm-fleet', 'validate', 'm'],
    ['prefix-suffix', 'c.yaml', ...Object.keys(files)],
  ])('is refused by %s %s', (program, ...args) => {
    expect(exec(executable(program), args, { cwd, env })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^error: m\/\w+\.yaml: the input is past the limit of what fits in memory.*\n$/,
      ),
    });
  });
});

describe('a run that starts again in a worker thread', () => {
  const data = 'x'.repeat(2 ** 20);

  test('still has what its pipes gave, and its exit code', () => {
    const cwd = folderWith({ 'c.yaml': PREFIX, 'a.yaml': resource('a', data) });
    const run = (flag) =>
      exec('bash', ['-c', `cat c.yaml | "$0" run - <(cat a.yaml) ${flag}`, KRM_FLEET], { cwd, env });
    expect(run('')).toEqual({ status: 0, stdout: resource('eu-a', data), stderr: '' });
    expect(run('--check').status).toBe(1);
  });

  test('answers a host', () => {
    const input = resourceList(PREFIX, resource('a', data));
    expect(exec(executable('prefix-suffix'), [], { input, env }).stdout).toBe(
      input.replace(/name: a\b/, 'name: eu-a'),
    );
  });
});
