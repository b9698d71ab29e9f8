import type { SpawnSyncOptions } from 'node:child_process';
import type { Resource } from '@krm-fleet/kubernetes';
import { functionFor } from '@krm-fleet/pipeline';
import { exec, executable, folderWith, itemsOf, keys, type Exit } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import { execBoth } from './engines.ts';
import { sortedResources } from './hosts.ts';

export type Encode = (text: string) => string | Buffer;

export interface Attempt {
  config?: Resource;
  /** How the file, or the ResourceList, is saved. */
  encode?: Encode;
  file?: string;
  files?: Record<string, string>;
}

export interface Entrance {
  isWire?: boolean;
  /** What messages call the input, and the number of lines before it. */
  place(file: string, line: number): string;
  run(input: string, attempt?: Attempt): Exit;
  resources(stdout: string): Resource[];
}

export const SMALL_HEAP = { ...process.env, NODE_OPTIONS: '--max-old-space-size=256' };
const LABEL: Resource = {
  ...keys({ team: 'shop' }),
  metadata: { annotations: { 'krm-fleet.dev/function': 'set-labels' } },
};
const steps = (config: Resource): Resource => ({
  apiVersion: 'fn.krm-fleet.dev/v1alpha1',
  kind: 'Pipeline',
  steps: [config],
});

/** Gives the config that carries out `config`, and what runs that. */
type Runner = (
  config: Resource,
) => [config: Resource, run: (args: string[], options: SpawnSyncOptions) => Exit];

const asStep =
  (program: string, ...first: string[]): Runner =>
  (config) => [steps(config), (args, options) => exec(executable(program), [...first, ...args], options)];

const onBothEngines: Runner = (config) => [
  config,
  (args, options) => execBoth(functionFor(config).name, args, options),
];

function command(runner: Runner): Entrance {
  return {
    place: (file, line) => `${file}:${line}`,
    resources: sortedResources,
    run(input, { config = LABEL, encode = String, file = 'app.yaml', files } = {}) {
      const [given, run] = runner(config);
      const cwd = folderWith({ ...files, 'in/config.yaml': encode(toYaml(given)), [file]: encode(input) });
      return run(['in/config.yaml', file], { cwd, env: SMALL_HEAP });
    },
  };
}

const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** Takes one document, which becomes the list's one item. */
function wire(runner: Runner): Entrance {
  return {
    isWire: true,
    place: (_, line) => `stdin:${line + 4}`,
    resources: itemsOf,
    run(input, { config = LABEL, encode = String, files } = {}) {
      const [given, run] = runner(config);
      const list = `apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n-\n${indent(input)}\nfunctionConfig:\n${indent(toYaml(given))}`;
      return run([], {
        cwd: `${folderWith({ ...files, 'in/.keep': '' })}/in`,
        input: encode(list),
        env: SMALL_HEAP,
      });
    },
  };
}

/** The three ways into the product. The config's folder is `in/`. */
export const ENTRANCES: [name: string, entrance: Entrance][] = [
  ['the wire protocol', wire(asStep('pipeline'))],
  ['standalone', command(asStep('pipeline'))],
  ['krm-fleet run', command(asStep('krm-fleet', 'run'))],
];

/** The two ways into a small function. Each run is made on Node and on QuickJS, and must give the same. */
export const SMALL_ENTRANCES: typeof ENTRANCES = [
  ['the wire protocol', wire(onBothEngines)],
  ['standalone', command(onBothEngines)],
];
