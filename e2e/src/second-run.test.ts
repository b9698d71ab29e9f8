import { describeWith, executable, folderWith, ours, output } from '@krm-fleet/testing';
import { PREFIX, configMap, filesIn, fleet } from './support/cli.ts';
import { KUSTOMIZE_BUILD, forKustomize } from './support/hosts.ts';

const FUNCTION = executable('prefix-suffix');

test('--write adds a prefix once, and printing adds it always', () => {
  const cwd = folderWith({ 'prefix.yaml': PREFIX, 'm/a.yaml': configMap('db') });
  expect(fleet(cwd, 'run prefix.yaml m --write').status).toBe(0);
  expect(fleet(cwd, 'run prefix.yaml m --check --diff')).toMatchObject({ status: 0, stdout: '' });
  expect(fleet(cwd, 'run prefix.yaml m').stdout).toBe(configMap('eu-eu-db'));
});

describeWith(['kpt', 'kustomize'], 'the hosts are told apart', () => {
  test('kpt adds each prefix of a Kptfile once, in render and in eval', () => {
    const steps = ['a-', 'b-'].map((prefix) => `  - {exec: ${FUNCTION}, configMap: {prefix: ${prefix}}}\n`);
    const Kptfile = `apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: shop}\npipeline:\n  mutators:\n${steps.join('')}`;
    const cwd = folderWith({ Kptfile, 'a.yaml': configMap('db') });
    for (const args of [
      ['render', '--allow-exec'],
      ['render', '--allow-exec'],
      ['eval', '--exec', FUNCTION, '--', 'prefix=b-'],
    ]) {
      output('kpt', ['fn', ...args], { cwd });
      expect(filesIn(cwd)['a.yaml']).toBe(configMap('b-a-db'));
    }
  });

  test('kustomize adds it in every function, even to what a function has generated', () => {
    const app = {
      apiVersion: 'platform.example.com/v1alpha1',
      kind: 'ExampleApp',
      env: 'staging',
      workloads: { jobWorkers: [{ name: 'eu-mailer', queues: ['mail'] }] },
    };
    const prefix = (name) =>
      forKustomize(ours('PrefixTransformer', { metadata: { name }, prefix: 'eu-' }), 'prefix-suffix', 'exec');
    const cwd = folderWith({
      'kustomization.yaml':
        'resources: [a.yaml]\ngenerators: [app.yaml]\ntransformers: [first.yaml, second.yaml]\n',
      'a.yaml': configMap('eu-db'),
      'app.yaml': forKustomize(app, 'example-app', 'exec'),
      'first.yaml': prefix('first'),
      'second.yaml': prefix('second'),
    });
    expect(output('kustomize', KUSTOMIZE_BUILD, { cwd }).match(/^ {2}name: .*/gm)).toEqual([
      '  name: eu-eu-eu-db',
      '  name: eu-eu-eu-mailer',
    ]);
  });
});
