import { join } from 'node:path';
import { ensureMap, isText } from '@krm-fleet/kubernetes';
import { innerTrace, traceAt, type Item, type Trace } from '@krm-fleet/runtime';
import { child, isMap, keysOf, type Mapping, type Path, type Value } from '@krm-fleet/yaml';
import type { FolderHost } from '../../files/folder-host.ts';
import type { Amendment } from '../amendment.ts';
import { mapAt } from '../deployer.ts';

/** Flux edits the folder's own kustomization, and does not wrap it in another. */
export function amendAsFlux(amendment: Amendment, folder: string, host: FolderHost): void {
  amendment.config.resources ??= [];
  amendment.set('namespace', ['spec', 'targetNamespace']);
  for (const field of ['namePrefix', 'nameSuffix', 'buildMetadata']) amendment.set(field, ['spec', field]);
  for (const path of amendment.itemsOf(['spec', 'patches'])) amendment.add('patches', path);
  addComponents(amendment, ['spec'], folder, host);
  for (const path of amendment.itemsOf(['spec', 'images'])) {
    const image = amendment.read(path);
    amendment.add('images', path, image, (old) => mergeImages(old, image));
  }
}

/** Flux and Argo CD spell these alike. */
export function addComponents(amendment: Amendment, options: Path, folder: string, host: FolderHost): void {
  const mayBeMissing = amendment.read([...options, 'ignoreMissingComponents']) === true;
  for (const path of amendment.itemsOf([...options, 'components'])) {
    const name = amendment.read(path);
    if (!mayBeMissing || (isText(name) && host.stat(join(folder, name)))) amendment.add('components', path);
  }
}

/** A tag or a digest replaces both. */
function mergeImages(old: Value, image: Value | undefined): Value {
  if (!isMap(old) || !isMap(image)) return old;
  const kept: Mapping = image.newTag || image.digest ? { newTag: undefined, digest: undefined } : {};
  return Object.assign(old, kept, image);
}

/** Flux gives these to each built resource, and not to its templates. */
export function addCommonMetadata(item: Item, kustomization: Item): void {
  for (const field of ['labels', 'annotations']) {
    const from = ['spec', 'commonMetadata', field];
    const pairs = mapAt(kustomization.value, from);
    for (const key of keysOf(pairs)) {
      const { value } = item;
      ensureMap(value, ensureMap(value, value, 'metadata'), field)[key] = child(pairs, key);
      item.trace = withTrace(
        traceAt(item, []),
        ['metadata', field, key],
        traceAt(kustomization, [...from, key]),
      );
    }
  }
}

function withTrace(outer: Trace, [key, ...rest]: Path, trace: Trace): Trace {
  if (key === undefined) return trace;
  return { ...outer, fields: new Map(outer.fields).set(key, withTrace(innerTrace(outer, key), rest, trace)) };
}
