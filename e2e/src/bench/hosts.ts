import { join } from 'node:path';
import type { Resource } from '@krm-fleet/kubernetes';
import { executable, kustomization, ours } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import { KUSTOMIZE_BUILD, forKustomize, imageOf, podmanEnvironment, type Way } from '../support/hosts.ts';
import { printTable, seconds, sideBySide, type Command } from './measure.ts';
import { JOB, apps, asStream, writeFolder } from './workload.ts';

const RESOURCES = 1000;
type Step = [name: string, config: Resource];

const FIVE: Step[] = [
  ['set-namespace', ours('NamespaceTransformer', { namespace: JOB.namespace })],
  ['prefix-suffix', ours('PrefixTransformer', { prefix: JOB.namePrefix })],
  ['set-labels', ours('LabelTransformer', { labels: JOB.labels[0]?.pairs })],
  ['set-annotations', ours('AnnotationsTransformer', { annotations: JOB.commonAnnotations })],
  ['set-image', ours('ImageTagTransformer', { imageTag: JOB.images[0] })],
];
const ONE: Step[] = [['pipeline', ours('Pipeline', { steps: FIVE.map(([, config]) => config) })]];
const CAT: Step[] = [['cat', ours('Nothing')]];

const pathOf = (name: string): string => (name === 'cat' ? '/bin/cat' : executable(name));

function kustomizeFiles(steps: Step[], way: Way): Record<string, string> {
  return {
    'steps.yaml': steps.map(([name, config]) => forKustomize(config, name, way, pathOf(name))).join('---\n'),
    'kustomization.yaml': toYaml(kustomization({ resources: ['input.yaml'], transformers: ['steps.yaml'] })),
  };
}

function kptFiles(steps: Step[], way: Way): Record<string, string> {
  const mutators = steps.map(([name]) => ({
    [way]: way === 'exec' ? pathOf(name) : imageOf(name),
    configPath: `${name}.yaml`,
  }));
  const local = (name: string) => ({ name, annotations: { 'config.kubernetes.io/local-config': 'true' } });
  return {
    ...Object.fromEntries(
      steps.map(([name, config]) => [`${name}.yaml`, toYaml({ ...config, metadata: local(name) })]),
    ),
    Kptfile: toYaml({
      apiVersion: 'kpt.dev/v1',
      kind: 'Kptfile',
      metadata: local('bench'),
      pipeline: { mutators },
    }),
  };
}

/** The same job under each host, beside the host running `cat`, which is the host's own cost. */
export function benchHosts(scratch: string): void {
  const env = podmanEnvironment(writeFolder(join(scratch, 'path'), {}));
  const input = asStream(apps(RESOURCES));
  const hosts = {
    'kustomize build': { argv: ['kustomize', ...KUSTOMIZE_BUILD], files: kustomizeFiles },
    'kpt fn render': { argv: ['kpt', 'fn', 'render', '--allow-exec', '-o', 'unwrap'], files: kptFiles },
  } as const;

  const rows = Object.entries(hosts).map(([host, { argv, files }]) => {
    const command = (steps: Step[], way: Way): Command => {
      const cwd = writeFolder(join(scratch, `${argv[0]}-${steps[0]?.[0]}-${way}`), {
        'input.yaml': input,
        ...files(steps, way),
      });
      return { argv: [...argv], cwd, env };
    };
    const commands = {
      cat: command(CAT, 'exec'),
      one: command(ONE, 'exec'),
      five: command(FIVE, 'exec'),
      oneImage: command(ONE, 'image'),
      fiveImages: command(FIVE, 'image'),
    };
    return [
      host,
      ...Object.values(sideBySide(3, commands, ['one', 'five', 'oneImage', 'fiveImages'])).map(
        ({ wallSeconds }) => seconds(wallSeconds),
      ),
    ];
  });
  printTable(
    [
      `${RESOURCES.toLocaleString('en')} resources under`,
      '`cat`',
      '`pipeline`, exec',
      'five functions, exec',
      '`pipeline`, image',
      'five functions, image',
    ],
    rows,
  );
}
