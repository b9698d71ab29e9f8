import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deployment, describeWith, exec, executable, folderWith, ours, output } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import { PREFIX, configMap, filesIn, fleet } from './support/cli.ts';

const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  password: test\n';
const ONLY_DATA = ['--encrypted-regex', '^(data|stringData)$'];
const everyResource = (fieldPath) =>
  ours('ReplacementTransformer', {
    replacements: [
      { sourceValue: 'x', targets: [{ select: {}, fieldPaths: [fieldPath], options: { create: true } }] },
    ],
  });

describeWith(['sops', 'age-keygen', 'kpt'], 'a file that sops has encrypted', () => {
  function encrypted(config, plain = SECRET, flags = ONLY_DATA) {
    const text = typeof config === 'string' ? config : toYaml(config);
    const cwd = folderWith({ 'config.yaml': text, 'plain.yaml': plain, 'm/other.yaml': configMap('other') });
    output('age-keygen', ['-o', 'key'], { cwd });
    const recipient = output('age-keygen', ['-y', 'key'], { cwd }).trim();
    writeFileSync(
      join(cwd, 'm/db.yaml'),
      output('sops', ['encrypt', '--age', recipient, ...flags, 'plain.yaml'], { cwd }),
    );
    const env = { ...process.env, SOPS_AGE_KEY_FILE: 'key' };
    return {
      cwd,
      files: () => filesIn(join(cwd, 'm')),
      decrypt: () => output('sops', ['decrypt', 'm/db.yaml'], { cwd, env }),
    };
  }

  test.each([
    ['an annotation', ours('AnnotationsTransformer', { annotations: { team: 'x' } }), ONLY_DATA],
    ['a label', ours('LabelTransformer', { labels: { team: 'x' } }), ONLY_DATA],
    ['a label, even if its kind is encrypted', ours('LabelTransformer', { labels: { team: 'x' } }), []],
    ["a replacement's label", everyResource('metadata.labels.team'), ONLY_DATA],
  ])('is passed by by %s', (_, config, flags) => {
    const { cwd, files, decrypt } = encrypted(config, `${SECRET}---\n${toYaml(deployment('web'))}`, flags);
    const before = files();
    expect(fleet(cwd, 'run config.yaml m --write')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/db.yaml.*passed by/),
    });
    expect(files()).toEqual({ ...before, 'other.yaml': expect.stringContaining('team: x') });
    expect(decrypt()).toContain('password: test');
    expect(fleet(cwd, 'run config.yaml m --check').status).toBe(0);
  });

  test.each([
    ['a rename', PREFIX],
    ['a move', ours('NamespaceTransformer', { namespace: 'prod' })],
    ['a new field', everyResource('type')],
  ])('refuses %s, and nothing is written', (_, config) => {
    const { cwd, files } = encrypted(config);
    const before = files();
    expect(fleet(cwd, 'run config.yaml m --write')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/db.yaml.*Secret.*is encrypted/),
    });
    expect(files()).toEqual(before);
  });

  test('protects a plain document in the same file too', () => {
    const { cwd } = encrypted(`${PREFIX}exclude: [{kind: Secret}]\n`);
    expect(fleet(cwd, 'run config.yaml m --write').status).toBe(0);
    appendFileSync(join(cwd, 'm/db.yaml'), `---\n${configMap('plain')}`);
    expect(fleet(cwd, 'run config.yaml m --check').stderr).toMatch(/plain.*is encrypted/);
  });

  test('still decrypts after kpt has run', () => {
    const { cwd, decrypt } = encrypted(PREFIX);
    const evaluate = (name, pair) =>
      exec('kpt', ['fn', 'eval', 'm', '--exec', executable(name), '--', pair], { cwd });
    expect(evaluate('set-labels', 'team=x')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('passed by'),
    });
    expect(evaluate('prefix-suffix', 'prefix=eu-').status).toBe(1);
    expect(decrypt()).toContain('password: test');
  });

  test('is edited when printed, as by kustomize, for Flux to decrypt', () => {
    const { cwd } = encrypted(PREFIX);
    expect(fleet(cwd, 'run config.yaml m')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('name: eu-db'),
    });
  });
});
