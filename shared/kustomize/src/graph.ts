import { KustomizationFiles } from './load/files.ts';
import { basesOf, type Kustomization } from './load/kustomization.ts';

/** All that a build of one kustomization reads. */
export interface Inputs {
  /** Its bases and components at any depth, each after those that it uses, and then itself. */
  kustomizations: ReadonlySet<Kustomization>;
  /** The real paths of their files, and of each file that one of them names. */
  files: ReadonlySet<string>;
}

const known = new WeakMap<Kustomization, Inputs>();

/** It builds nothing, and leaves out what could not be loaded. */
export function inputsOf(top: Kustomization): Inputs {
  let inputs = known.get(top);
  if (inputs) return inputs;
  const bases = basesOf(top).map(({ base }) => inputsOf(base));
  const pluginFolders = Object.values(top.plugins)
    .flat()
    .flatMap((entry) => ('base' in entry ? inputsOf(entry.base) : []));
  const own = top.context.files instanceof KustomizationFiles ? top.context.files.named : [];
  inputs = {
    kustomizations: new Set([...bases.flatMap(({ kustomizations }) => [...kustomizations]), top]),
    files: new Set([...[...bases, ...pluginFolders].flatMap(({ files }) => [...files]), ...own]),
  };
  known.set(top, inputs);
  return inputs;
}
