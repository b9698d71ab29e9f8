// Hashed names, and what lets a later run find a generated resource again whatever its name has become.
import { GENERATED_AS, annotationOf, describeId } from '@krm-fleet/kubernetes';
import { ensureMap, nameOf, namespaceOf, type Context, type Resource } from '@krm-fleet/sdk';
import type { Generator } from './generator.ts';
import { hashOf } from './hash.ts';

const HASH = /-[2456789bcdfghkmt]{10}$/;

/** For a name in which a later step has put a suffix after the hash. */
const innerHashes = new WeakMap<Resource, string>();

function setName(resource: Resource, name: string, { resources }: Context): void {
  resources.rememberId(resource);
  ensureMap(resource, resource, 'metadata').name = name;
}

/** Records, in place, what the resource is: `ConfigMap/shop/settings`. The hash is added to that later. */
export function mark(resource: Resource, generatedAs: string): void {
  ensureMap(resource, ensureMap(resource, resource, 'metadata'), 'annotations')[GENERATED_AS] = generatedAs;
}

/** The resources that an earlier run or step made of this generator, by their mark or by their hash. */
export function earlierResults(generator: Generator, { resources }: Context): Resource[] {
  const { kind, name, namespace } = generator;
  return resources.editable.filter((resource) => {
    if (resource.kind !== kind || resource.apiVersion !== 'v1') return false;
    const marked = annotationOf(resource, GENERATED_AS);
    if (marked !== undefined) return [marked, marked.replace(HASH, '')].includes(describeId(generator));
    const own = nameOf(resource);
    return (
      own.replace(HASH, '') === name &&
      namespaceOf(resource) === namespace &&
      own === `${name}-${hashOf(resource)}`
    );
  });
}

/** Takes the hash off a name, since the content is about to change. */
export function removeHash(resource: Resource, generator: Generator, context: Context): void {
  const [name, item] = [nameOf(resource), context.resources.itemOf(resource)];
  const [hash] = HASH.exec(annotationOf(resource, GENERATED_AS) ?? name) ?? [];
  if (item.needsHash || hash === undefined || generator.name.endsWith(hash)) return;
  item.needsHash = true;
  if (name.endsWith(hash) || generator.options.disableNameSuffixHash)
    setName(resource, name.replace(hash, ''), context);
  else innerHashes.set(resource, hash);
}

/** Ends each name that is waiting for it with the hash of its content. References are the caller's to repair. */
export function addHashes(context: Context, early = false): void {
  const { resources } = context;
  for (const resource of resources.editable) {
    const item = resources.itemOf(resource);
    if (!item.needsHash) continue;
    const [name, hash, inner] = [nameOf(resource), `-${hashOf(resource)}`, innerHashes.get(resource)];
    setName(resource, inner === undefined ? name + hash : name.replace(inner, hash), context);
    const marked = annotationOf(resource, GENERATED_AS);
    if (context.inPlace && marked !== undefined) mark(resource, marked + hash);
    item.needsHash = early;
  }
}
