import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Resource } from '@krm-fleet/kubernetes';
import { REPOSITORY, executable, kustomization, ours, output } from '@krm-fleet/testing';
import { toYaml, type Mapping } from '@krm-fleet/yaml';
import { staticExecutable } from '../support/engines.ts';
import { imageOf, podmanEnvironment } from '../support/hosts.ts';
import { printTable, seconds, sideBySide, type Command } from './measure.ts';
import { JOB, apps, asStream, writeFolder } from './workload.ts';

/** A function, its config, and the same job as a field of a kustomization. */
type Step = [name: string, config: Resource, fields: Mapping];

const { namespace, namePrefix, labels, commonAnnotations, images } = JOB;
const MOVE: Step = ['set-namespace', ours('NamespaceTransformer', { namespace }), { namespace }];
const FIVE: Step[] = [
  MOVE,
  ['prefix-suffix', ours('PrefixTransformer', { prefix: namePrefix }), { namePrefix }],
  ['set-labels', ours('LabelTransformer', { labels: labels[0]?.pairs }), { labels }],
  [
    'set-annotations',
    ours('AnnotationsTransformer', { annotations: commonAnnotations }),
    { commonAnnotations },
  ],
  ['set-image', ours('ImageTagTransformer', { imageTag: images[0] }), { images }],
];

const asPipeline = (steps: Step[]): Resource =>
  ours('Pipeline', { steps: steps.map(([, config]) => config) });
const ratio = (ours: number, theirs: number): string => (ours / theirs).toFixed(2);

/** The ways to do one step without a host. */
function commandsFor(scratch: string, step: Step, size: number) {
  const [name, config, fields] = step;
  const cwd = writeFolder(join(scratch, `${name}-${size}`), {
    'input.yaml': asStream(apps(size)),
    'config.yaml': toYaml(config),
    'steps.yaml': toYaml(asPipeline([step])),
    'kustomization.yaml': toYaml(kustomization({ resources: ['input.yaml'], ...fields })),
  });
  return {
    static: { argv: [staticExecutable(name), 'config.yaml', 'input.yaml'], cwd },
    node: { argv: [executable(name), 'config.yaml', 'input.yaml'], cwd },
    pipeline: { argv: [executable('pipeline'), 'steps.yaml', 'input.yaml'], cwd },
    kustomize: { argv: ['kustomize', 'build', '.'], cwd },
  } satisfies Record<string, Command>;
}

function benchStart(scratch: string): void {
  const rows = FIVE.map((step) => {
    const { pipeline: _, ...commands } = commandsFor(scratch, step, 20);
    const timings = sideBySide(15, commands, ['static', 'node', 'kustomize']);
    const cells = Object.values(timings).map((timing) => seconds(timing.seconds));
    return [`\`${step[0]}\``, ...cells, ratio(timings.static.seconds, timings.kustomize.seconds)];
  });
  printTable(
    ['20 resources, CPU time', 'Static', 'On Node', '`kustomize build`', 'Static / kustomize'],
    rows,
  );
}

function benchCrossover(scratch: string): void {
  const rows = [20, 100, 200, 400, 1000].map((size) => {
    const { static: small, pipeline } = commandsFor(scratch, MOVE, size);
    const timings = sideBySide(5, { small, pipeline }, ['small', 'pipeline']);
    return [size.toLocaleString('en'), ...Object.values(timings).map((timing) => seconds(timing.seconds))];
  });
  printTable(['Resources, CPU time', 'Static `set-namespace`', '`pipeline` with that one step'], rows);
}

function kptFiles(steps: [image: string, config: Resource][]): Record<string, string> {
  const local = (name: string) => ({ name, annotations: { 'config.kubernetes.io/local-config': 'true' } });
  const mutators = steps.map(([image], index) => ({ image, configPath: `step-${index}.yaml` }));
  return {
    ...Object.fromEntries(
      steps.map(([, config], index) => [
        `step-${index}.yaml`,
        toYaml({ ...config, metadata: local(`step-${index}`) }),
      ]),
    ),
    Kptfile: toYaml({
      apiVersion: 'kpt.dev/v1',
      kind: 'Kptfile',
      metadata: local('bench'),
      pipeline: { mutators },
    }),
  };
}

/** The time on the clock, since what runs in a container is no child of kpt's. */
function benchKpt(scratch: string): void {
  const env = podmanEnvironment(mkdtempSync(join(scratch, 'path-')));
  const build = ['scripts/images-local.ts', '--no-build', '--on-node', ...FIVE.map(([name]) => name)];
  output('node_modules/.bin/tsx', build, { cwd: REPOSITORY, env });

  const rows = [20, 1000].map((size) => {
    const render = (name: string, steps: [string, Resource][]): Command => ({
      argv: ['kpt', 'fn', 'render', '-o', 'unwrap'],
      cwd: writeFolder(join(scratch, `kpt-${name}-${size}`), {
        'input.yaml': asStream(apps(size)),
        ...kptFiles(steps),
      }),
      env,
    });
    const commands = {
      static: render(
        'static',
        FIVE.map(([name, config]) => [imageOf(name), config]),
      ),
      node: render(
        'node',
        FIVE.map(([name, config]) => [`${imageOf(name)}-node`, config]),
      ),
      pipeline: render('pipeline', [[imageOf('pipeline'), asPipeline(FIVE)]]),
    };
    const timings = sideBySide(3, commands, ['static', 'node', 'pipeline']);
    const cells = Object.values(timings).map(({ wallSeconds }) => seconds(wallSeconds));
    return [size.toLocaleString('en'), ...cells, ratio(timings.static.wallSeconds, timings.node.wallSeconds)];
  });
  printTable(
    [
      'Resources under `kpt fn render`',
      'Five static images',
      'Five Node images',
      'One `pipeline` image',
      'Static / Node',
    ],
    rows,
  );
}

/** The static functions beside kustomize, beside `pipeline`, and under kpt beside the same functions on Node. */
export function benchHosts(scratch: string): void {
  benchStart(scratch);
  benchCrossover(scratch);
  benchKpt(scratch);
}
