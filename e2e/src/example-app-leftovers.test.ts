import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeResource, isForTools } from '@krm-fleet/kubernetes';
import { describeWith, executable, folderWith, output } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import { filesIn, fleet } from './support/cli.ts';

const app = (namespace, name) => `apiVersion: platform.example.com/v1alpha1
kind: ExampleApp
metadata:
  name: ${name}
  namespace: ${namespace}
  annotations: {config.kubernetes.io/local-config: 'true'}
env: production
workloads:
  jobWorkers: [{name: mailer, queues: [mail]}]
`;

/** Each deployed resource under the folder, with its owner. */
const deployed = (cwd) =>
  Object.values(filesIn(cwd))
    .flatMap((text) => parseValues(text))
    .filter((item) => !isForTools(item))
    .map((item) => `${describeResource(item)} ${item.metadata.annotations['krm-fleet.dev/owner']}`)
    .sort();
const workerOf = (namespace, name) => `Deployment/${namespace}/mailer ExampleApp/${namespace}/${name}`;

const CHANGES = [
  ['r2', 'shop'],
  ['retail', 'store'],
];

describe.each([
  ['beside their configs', 'a.yaml', 'b.yaml', ''],
  ['with configs in other folders', 'a/app.yaml', 'b/app.yaml', 'out'],
  ['with one config in another folder', 'out/app.yaml', 'b/app.yaml', 'out'],
])('two apps of one name that write to one folder, %s', (_, first, second, paths) => {
  test('lose only their own old resources', () => {
    const cwd = folderWith({ [first]: app('retail', 'shop'), [second]: app('us', 'shop'), 'out/.keep': '' });
    const write = (config) =>
      expect(fleet(cwd, `run ${config} ${paths} --write`)).toMatchObject({ status: 0, stderr: '' });
    write(second);
    write(first);
    for (const [namespace, name] of [
      ['r2', 'shop'],
      ['r2', 'store'],
      ['r3', 'mall'],
    ]) {
      writeFileSync(join(cwd, first), app(namespace, name));
      write(first);
      expect(deployed(cwd)).toEqual([workerOf(namespace, name), workerOf('us', 'shop')]);
    }
    for (const config of [first, second]) expect(fleet(cwd, `run ${config} ${paths} --check`).status).toBe(0);
  });
});

describeWith(['kpt'], 'under kpt', () => {
  const kptfile = (...steps) =>
    `apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {name: shop}\npipeline:\n  mutators:\n${steps.map(([name, fields]) => `  - {exec: ${executable(name)}, ${fields}}\n`).join('')}`;
  const EXPAND = ['example-app', 'configPath: app.yaml'];
  const render = (cwd) => output('kpt', ['fn', 'render', '--allow-exec'], { cwd });

  test.each(CHANGES)('retail/shop leaves nothing behind as %s/%s', (namespace, name) => {
    const cwd = folderWith({ Kptfile: kptfile(EXPAND), 'app.yaml': app('retail', 'shop') });
    render(cwd);
    writeFileSync(join(cwd, 'app.yaml'), app(namespace, name));
    render(cwd);
    expect(deployed(cwd)).toEqual([workerOf(namespace, name)]);
  });

  test.each(['', ', selectors: [{namespace: retail}]'])(
    "later steps leave the pipeline's configs alone%s",
    (selectors) => {
      const inputs = {
        'app.yaml': `${app('retail', 'shop')}overrides: {resourcePatches: [patch.yaml]}\n`,
        'patch.yaml': `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: mailer\n  annotations: {config.kubernetes.io/local-config: 'true'}\nspec: {replicas: 7}\n`,
        'move.yaml':
          'apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: NamespaceTransformer\nmetadata: {name: move}\nnamespace: prod\n',
      };
      const cwd = folderWith({
        ...inputs,
        Kptfile: kptfile(
          EXPAND,
          ['prefix-suffix', `configMap: {prefix: eu-}${selectors}`],
          ['set-namespace', 'configPath: move.yaml'],
          ['set-annotations', 'configMap: {team: shop}'],
        ),
      });
      render(cwd);
      const once = filesIn(cwd);
      render(cwd);
      expect(filesIn(cwd)).toEqual(once);
      for (const [name, text] of Object.entries(inputs))
        expect(parseValues(once[name])).toEqual(parseValues(text));
      expect(deployed(cwd)).toEqual(['Deployment/prod/eu-mailer ExampleApp/retail/shop']);
    },
  );
});
