import { join } from 'node:path';
import { REPOSITORY, executable, ours } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import type { Series } from './chart.ts';
import { sideBySide, type Command, type Timing } from './measure.ts';
import type { Results } from './results.ts';
import { apps, asStream, writeFolder, writeWorkload } from './workload.ts';

const pipeline = (cwd: string): Command => ({
  argv: [executable('pipeline'), 'config.yaml', 'input.yaml'],
  cwd,
});
const kustomize = (cwd: string): Command => ({ argv: ['kustomize', 'build', '.'], cwd });
const LOAD_ALL = 'require(process.argv[1]).loadAll(require("fs").readFileSync("input.yaml", "utf8"))';
const bareParse = (cwd: string): Command => ({
  argv: ['node', '-e', LOAD_ALL, join(REPOSITORY, 'node_modules/js-yaml')],
  cwd,
});

/** The functions beside their peers. Returns time against size. */
export function benchFunctions(scratch: string, results: Results): Series[] {
  const workload = (size: number): string => writeWorkload(join(scratch, String(size)), apps(size));
  const versus = (rounds: number, cwd: string) =>
    sideBySide(rounds, { ours: pipeline(cwd), kustomize: kustomize(cwd) }, ['ours', 'kustomize']);

  const tiny = workload(20);
  const at20 = sideBySide(
    31,
    { ours: pipeline(tiny), kustomize: kustomize(tiny), node: { argv: ['node', '-e', '0'], cwd: tiny } },
    ['ours', 'kustomize'],
  );
  results.atMost('20 resources', at20.ours, ['node -e 0', at20.node], 2);
  const at200 = versus(15, workload(200));
  const at1000 = versus(5, workload(1000));
  results.faster('1,000 resources', at1000, 10);

  const big = workload(10_000);
  const validate: Command = { argv: [executable('krm-fleet'), 'validate', 'input.yaml'], cwd: big };
  const at10000 = sideBySide(7, { ours: pipeline(big), parse: bareParse(big), validate });
  results.atMost('10,000 resources', at10000.ours, ['js-yaml loadAll', at10000.parse], 3, 300);
  const huge = workload(100_000);
  const at100000 = sideBySide(3, { ours: pipeline(huge), parse: bareParse(huge) });
  results.atMost('100,000 resources', at100000.ours, ['10,000 resources', at10000.ours], 12, 1500);
  results.atMost(
    '`krm-fleet validate`, 10,000 resources',
    at10000.validate,
    ['js-yaml loadAll', at10000.parse],
    2,
  );

  benchScaling(scratch, big, results);

  const sizes = [20, 200, 1000, 10_000, 100_000];
  const series = (name: string, timings: Timing[], from = 0): Series => ({
    name,
    points: timings.map((timing, index) => [sizes[from + index] ?? 0, timing.seconds]),
  });
  return [
    series(
      'pipeline',
      [at20, at200, at1000, at10000, at100000].map((timings) => timings.ours),
    ),
    series(
      'kustomize build',
      [at20, at200, at1000].map((timings) => timings.kustomize),
    ),
    series('js-yaml loadAll', [at10000.parse, at100000.parse], 3),
  ];
}

/** Work that must not grow with the number of rules, workers or files. */
function benchScaling(scratch: string, big: string, results: Results): void {
  const replacing = (count: number): Command => {
    const replacements = Array.from({ length: count }, (_, n) => ({
      source: { kind: 'ConfigMap', name: `settings-${n}`, fieldPath: 'data.PORT' },
      targets: [{ select: { kind: 'Service', name: `front-${n}` }, fieldPaths: ['spec.ports.0.port'] }],
    }));
    writeFolder(big, { [`replace-${count}.yaml`]: toYaml(ours('ReplacementTransformer', { replacements })) });
    return { argv: [executable('apply-replacements'), `replace-${count}.yaml`, 'input.yaml'], cwd: big };
  };
  const replaced = sideBySide(5, { many: replacing(1000), one: replacing(1) });
  results.atMost('1,000 replacements, 10,000 resources', replaced.many, ['one replacement', replaced.one], 2);

  const expanding = (count: number): Command => {
    const webWorkers = Array.from({ length: count }, (_, n) => ({
      name: `web-${n}`,
      domains: [`shop-${n}.example.com`],
    }));
    const app = {
      apiVersion: 'platform.example.com/v1alpha1',
      kind: 'ExampleApp',
      metadata: { name: 'shop' },
      env: 'staging',
      workloads: { webWorkers },
    };
    return {
      argv: [executable('example-app'), 'app.yaml'],
      cwd: writeFolder(join(scratch, `app-${count}`), { 'app.yaml': toYaml(app) }),
    };
  };
  const expanded = sideBySide(5, { many: expanding(1000), few: expanding(100) });
  results.atMost('ExampleApp, 1,000 workers', expanded.many, ['100 workers', expanded.few], 10);

  const resources = apps(2000);
  const cwd = writeFolder(join(scratch, 'check'), {
    'one.yaml': asStream(resources),
    'config.yaml': toYaml(ours('ImageTagTransformer', { imageTag: { name: 'unused', newTag: 'v2' } })),
  });
  writeFolder(
    join(cwd, 'many'),
    Object.fromEntries(resources.map((resource, n) => [`${n}.yaml`, toYaml(resource)])),
  );
  const checking = (path: string): Command => ({
    argv: [executable('krm-fleet'), 'run', 'config.yaml', path, '--check'],
    cwd,
  });
  const checked = sideBySide(7, { many: checking('many'), one: checking('one.yaml') });
  results.atMost('`--check`, 2,000 files', checked.many, ['one file', checked.one], 2);
}
