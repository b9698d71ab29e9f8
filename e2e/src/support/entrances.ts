import type { Resource } from '@krm-fleet/kubernetes';
import { exec, executable, folderWith, itemsOf, keys, type Exit } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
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

function command(program: string, ...args: string[]): Entrance {
  return {
    place: (file, line) => `${file}:${line}`,
    resources: sortedResources,
    run(input, { config = LABEL, encode = String, file = 'app.yaml', files } = {}) {
      const cwd = folderWith({
        ...files,
        'in/config.yaml': encode(toYaml(steps(config))),
        [file]: encode(input),
      });
      return exec(executable(program), [...args, 'in/config.yaml', file], { cwd, env: SMALL_HEAP });
    },
  };
}

const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** Takes one document, which becomes the list's one item. */
const wire: Entrance = {
  place: (_, line) => `stdin:${line + 4}`,
  resources: itemsOf,
  run(input, { config = LABEL, encode = String, files } = {}) {
    const list = `apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n-\n${indent(input)}\nfunctionConfig:\n${indent(toYaml(steps(config)))}`;
    return exec(executable('pipeline'), [], {
      cwd: `${folderWith({ ...files, 'in/.keep': '' })}/in`,
      input: encode(list),
      env: SMALL_HEAP,
    });
  },
};

/** The three ways into the product. The config's folder is `in/`. */
export const ENTRANCES: [name: string, entrance: Entrance][] = [
  ['the wire protocol', wire],
  ['standalone', command('pipeline')],
  ['krm-fleet run', command('krm-fleet', 'run')],
];
