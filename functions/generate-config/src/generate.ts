import {
  DEFAULT_NAMESPACE,
  describeId,
  describeResource,
  idOf,
  isSecret,
  type ResourceId,
} from '@krm-fleet/kubernetes';
import { encodeBase64 } from '@krm-fleet/kubernetes/field-path';
import type { Part } from '@krm-fleet/runtime';
import {
  InputError,
  ensureMap,
  isMap,
  nameOf,
  namespaceOf,
  textOf,
  type Context,
  type Mapping,
  type Resource,
} from '@krm-fleet/sdk';
import { child, keysOf, newMap, setChild, setPlainKey } from '@krm-fleet/yaml';
import { makeResource, type Generator } from './generator.ts';
import { earlierResults, mark, removeHash } from './names.ts';

const CHANGES: unknown[] = ['merge', 'replace'];

export interface Arrival {
  /** `merge` and `replace` need a resource of that name; anything else needs there to be none. */
  behavior: string | undefined;
  needsHash: boolean;
  from: Part;
  /** Whether the config states a Secret's type, or leaves it to the default. */
  statesType?: boolean;
}

/** Makes each generator's resource. Names are the caller's to hash, with `addHashes`, and references to repair. */
export function generate(generator: Generator, context: Context): Resource {
  const { entry, options } = generator;
  const [made, sources] = makeResource(generator, context.dialect);
  const isOwn = !CHANGES.includes(entry.behavior);
  const needsHash = !options.disableNameSuffixHash;
  // A build hashes only at its end, and has no earlier run.
  const earlier = context.inPlace || !context.dialect.repairsLater ? earlierResults(generator, context) : [];
  for (const resource of earlier) {
    removeHash(resource, generator, context);
    if (isOwn) context.resources.itemOf(resource).needsHash = needsHash;
  }
  const behavior = isOwn && earlier.length > 0 ? 'replace' : entry.behavior;
  const arrival = { behavior, needsHash, from: [entry] as const, statesType: !!entry.type };
  const resource = absorb(made, arrival, context, earlier.length > 0 ? earlier : undefined);
  if (context.inPlace && (isOwn || earlier.length > 0)) mark(resource, describeId(generator));
  for (const map of [resource.data, resource.binaryData].filter(isMap))
    for (const { key, from, env, file } of sources.values())
      if (key in map) context.because(map, key, env ? `${env.file}:${env.line}` : (file ?? 'literal'), from);
  for (const field of ['labels', 'annotations'] as const) {
    const map = child(resource.metadata, field);
    for (const given of [generator.common, entry.options ?? {}])
      for (const key of keysOf(given[field] ?? {}))
        if (isMap(map)) context.because(map, key, '', [given, field, key]);
  }
  return resource;
}

/** Adds a generated resource, or puts it into the one of its name. Returns the one that is now in the set. */
export function absorb(
  made: Resource,
  arrival: Arrival,
  context: Context,
  namesakes = namesakesOf(made, context),
): Resource {
  const { behavior, needsHash, from } = arrival;
  const [where, ...path] = from;
  const [existing, other] = namesakes;
  const name = describeResource(made);
  const changes = CHANGES.includes(behavior);
  if (!existing && changes)
    throw new InputError(`there is no ${name} to ${behavior}; check its name and namespace`, where, path);
  if (!existing) {
    const added = context.add(made, `${nameOf(made)}.generated.yaml`, from);
    context.resources.itemOf(added).needsHash = needsHash;
    return added;
  }
  if (other) {
    const both = `${describeResource(existing)} and ${describeResource(other)}`;
    throw new InputError(`${name} could mean ${both}; use the name that it has now`, where, path);
  }
  if (!changes) {
    const message = `${name} exists already; set behavior to merge or replace, or choose another name`;
    throw new InputError(message, where, path, 'duplicate-resource');
  }
  update(existing, made, arrival, behavior === 'merge' && context.dialect.mergeKeepsOtherFields);
  context.resources.itemOf(existing).needsHash &&= needsHash;
  return existing;
}

function namesakesOf(made: Resource, { resources }: Context): Resource[] {
  const wanted = idOf(made);
  const isClusterScoped = resources.isClusterScoped(made);
  const isWanted = ({ kind, name, namespace = DEFAULT_NAMESPACE }: ResourceId): boolean =>
    kind === wanted.kind &&
    name === wanted.name &&
    (isClusterScoped || namespace === (wanted.namespace ?? DEFAULT_NAMESPACE));
  return resources.named(
    wanted.name,
    ({ value, previousIds }) =>
      value.apiVersion === made.apiVersion && [idOf(value), ...previousIds].some(isWanted),
  );
}

function update(
  old: Resource,
  made: Resource,
  { behavior, statesType }: Arrival,
  keepsOtherFields: boolean,
): void {
  const [metadata, madeMetadata] = [ensureMap(old, old, 'metadata'), ensureMap(made, made, 'metadata')];
  madeMetadata.name = nameOf(old);
  madeMetadata.namespace = namespaceOf(old);
  if (keepsOtherFields && isSecret(old)) {
    if (!statesType && old.type != null) made.type = old.type;
    moveStringData(old);
  }
  for (const key of ['labels', 'annotations']) mergeTexts(metadata, madeMetadata, key);
  for (const key of behavior === 'merge' ? ['data', 'binaryData'] : []) mergeTexts(old, made, key);
  made.metadata = metadata;
  for (const [target, source] of [
    [metadata, madeMetadata],
    [old, made],
  ] as const) {
    for (const key of keepsOtherFields ? [] : keysOf(target))
      if (source[key] === undefined) delete target[key];
    for (const key of keysOf(source)) target[key] = source[key];
  }
}

/** Leaves the old map, with the new pairs in it, at `made[key]`. An empty one goes. */
function mergeTexts(old: Mapping, made: Mapping, key: string): void {
  const [held, fresh] = [child(old, key), child(made, key)];
  const map = isMap(held) ? held : newMap();
  for (const name of keysOf(map))
    if (typeof map[name] !== 'string') setChild(map, name, textOf(map, name) ?? '');
  for (const name of isMap(fresh) ? keysOf(fresh) : [])
    setChild(map, name, textOf(fresh as Mapping, name) ?? '');
  for (const name of keysOf(map)) setPlainKey(map, name);
  if (keysOf(map).length > 0) made[key] = map;
  else for (const holder of [old, made]) delete holder[key];
}

/** The API server lets `stringData` win over `data`, and so over the merged keys. */
function moveStringData(secret: Resource): void {
  const { stringData } = secret;
  if (!isMap(stringData)) return;
  for (const key of keysOf(stringData))
    setChild(ensureMap(secret, secret, 'data'), key, encodeBase64(textOf(stringData, key) ?? ''));
  delete secret.stringData;
}
