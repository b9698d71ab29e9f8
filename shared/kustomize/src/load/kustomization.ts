import type { ConfigContext, Part } from '@krm-fleet/runtime';
import type { Configuration } from '@krm-fleet/transform';
import type { Mapping } from '@krm-fleet/yaml';
import type { Steps } from '../engines.ts';
import type { PluginEntry } from './plugin-configs.ts';
import type { Refusals } from './refusals.ts';
import type { ResourceFile } from './resource-file.ts';
import type { KustomizationConfig } from './schema.ts';

/** An entry of `resources` or `components`. */
export type Entry = { from: Part; text: string } & ({ file: ResourceFile } | { base: Kustomization });

/** A kustomization or a Component, read and checked once for all the builds that use it. */
export interface Kustomization extends Steps {
  /** The real path of its folder. */
  root: string;
  /** Its folder and its file, as messages show them. */
  folder: string;
  file: string;
  config: KustomizationConfig;
  context: ConfigContext;
  refusals: Refusals;
  isComponent: boolean;
  /** The file holds a resource of another tool, such as Flux. */
  isForeign?: boolean;
  resources: Entry[];
  components: Entry[];
  configurations: Configuration[];
  crds: Configuration[];
  /** Its `openapi` document. */
  swagger: Mapping | undefined;
  plugins: Record<'generators' | 'transformers' | 'validators', PluginEntry[]>;
  /** How many kustomizations a build of it goes through, and how many bytes of resources, counting each use. */
  uses: number;
  bytes: number;
  /** Whether it or one below it has an `openapi` document or a chart, whose effect depends on who uses it. */
  dependsOnUser: boolean;
}

export function basesOf({ resources, components }: Kustomization): (Entry & { base: Kustomization })[] {
  return [...resources, ...components].filter((entry) => 'base' in entry);
}
