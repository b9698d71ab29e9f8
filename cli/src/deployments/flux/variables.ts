import type { Item } from '@krm-fleet/runtime';
import { isMap, keysOf, textOf, valueAt, type Path } from '@krm-fleet/yaml';
import type { Cluster } from '../cluster.ts';
import { mapsAt } from '../deployer.ts';
import { CIPHERTEXT } from '../texts.ts';

export interface Variable {
  /** Undefined if it is encrypted. */
  text: string | undefined;
  isSecret: boolean;
  /** The Flux Kustomization, ConfigMap or Secret that sets it, and where in that. */
  item: Item;
  path: Path;
}

export interface Variables {
  known: ReadonlyMap<string, Variable>;
  /** False if some come from an object that is not in the repository. */
  isComplete: boolean;
}

/** A later source wins over an earlier one, and `substitute` over all. Undefined if Flux substitutes nothing. */
export function variablesOf(kustomization: Item, cluster: Cluster): Variables | undefined {
  const known = new Map<string, Variable>();
  let isComplete = true;
  const take = (item: Item, path: Path, read: (text: string) => string = String): void => {
    const map = valueAt(item.value, path);
    if (!isMap(map)) return;
    for (const name of keysOf(map)) {
      const written = textOf(map, name) ?? '';
      // A generator encodes the values of an encrypted file once more.
      const text = [written, read(written)].some((each) => CIPHERTEXT.test(each))
        ? undefined
        : read(written).replaceAll('\n', '');
      known.set(name, { text, isSecret: item.value.kind === 'Secret', item, path: [...path, name] });
    }
  };

  for (const source of mapsAt(kustomization.value, ['spec', 'postBuild', 'substituteFrom'])) {
    const item = cluster.find(source, kustomization.value);
    if (!item) isComplete = false;
    else if (item.value.kind !== 'Secret') take(item, ['data']);
    else {
      take(item, ['data'], (text) => Buffer.from(text, 'base64').toString());
      take(item, ['stringData']);
    }
  }
  take(kustomization, ['spec', 'postBuild', 'substitute']);
  const always = valueAt(kustomization.value, ['spec', 'postBuild', 'substituteStrategy']) === 'Always';
  return known.size > 0 || !isComplete || always ? { known, isComplete } : undefined;
}
