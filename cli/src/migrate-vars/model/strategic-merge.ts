import { Leaf, OPAQUE, at, isNull, items, put, text, type Branch, type Tree } from './tree.ts';

/** The lists that merge by key, in the kinds whose schema kustomize knows. Every other list is replaced. */
const MERGE_KEYS = new Map<string, string[]>([
  ...'containers initContainers ephemeralContainers env volumes imagePullSecrets secrets webhooks'
    .split(' ')
    .map((list): [string, string[]] => [list, ['name']]),
  ['volumeMounts', ['mountPath']],
  ['volumeDevices', ['devicePath']],
  ['hostAliases', ['ip']],
  ['topologySpreadConstraints', ['topologyKey']],
  ['ownerReferences', ['uid']],
]);

const KNOWN_VERSIONS = /^(?:v1|apps\/v1|(?:batch|admissionregistration\.k8s\.io)\/v1(?:beta1)?)$/;
const DIRECTIVE = '$patch';

/** Undefined if the patch deletes the resource. */
export function strategicMerge(resource: Tree, patch: Tree): Tree | undefined {
  const hasSchema = KNOWN_VERSIONS.test(text(at(resource, 'apiVersion')));
  const isService = text(at(resource, 'kind')) === 'Service';

  const keysOfList = (name: string): string[] | undefined => {
    if (!hasSchema) return undefined;
    if (name === 'ports') return [isService ? 'port' : 'containerPort', 'protocol'];
    return MERGE_KEYS.get(name);
  };

  const merge = (old: Tree | undefined, change: Tree, name: string): Tree | undefined => {
    if (change instanceof Leaf) return isNull(change) ? undefined : mergeLeaf(old, change);
    if (Array.isArray(change)) {
      const keys = keysOfList(name);
      return keys ? mergeList(items(old), change, keys) : change;
    }
    const directive = text(change.get(DIRECTIVE));
    if (directive === 'delete') return undefined;
    const merged: Branch = new Map(old instanceof Map && directive !== 'replace' ? old : []);
    for (const [key, value] of change) {
      const result = key === DIRECTIVE ? undefined : merge(merged.get(key), value, key);
      if (result) merged.set(key, result);
      else merged.delete(key);
    }
    return merged;
  };

  const mergeList = (old: Tree[], changes: Tree[], keys: string[]): Tree[] | undefined => {
    const whole = changes.find((item) => item instanceof Map && item.size === 1 && item.has(DIRECTIVE));
    const directive = text(at(whole, DIRECTIVE));
    const listed = changes.filter((item) => item !== whole);
    if (directive === 'delete') return undefined;
    if (directive === 'replace') return listed;

    const partnerOf = (change: Tree): Tree | undefined =>
      old.find((item) => keys.every((key) => text(at(item, key)) === text(at(change, key))));
    const merged = new Map(
      listed.map((change) => [partnerOf(change) ?? change, merge(partnerOf(change), change, '')]),
    );
    // The patch's items come first, unless a second key is in use: then those that exist keep their place.
    const keyed = [...old, ...listed].map((item) => keys.slice(1).some((key) => at(item, key)));
    const first = [...merged.keys()].filter((item) => !keyed.includes(true) || !old.includes(item));
    const result = [...new Set([...first, ...old])].flatMap((item) => {
      const kept = merged.has(item) ? merged.get(item) : item;
      return kept ? [kept] : [];
    });
    // kustomize drops and doubles items when only some have the second key.
    const isErratic = old.length > 0 && keyed.includes(true) && keyed.includes(false);
    return isErratic || old.some((item) => text(at(item, keys[0] ?? '')).includes(OPAQUE))
      ? result.map(obscure)
      : result;
  };

  return merge(resource, put(patch, ['apiVersion'], undefined), '');
}

/** A placeholder that the patch repeats, as a merge key must, has to be rewritten in both places or in neither. */
function mergeLeaf(old: Tree | undefined, change: Leaf): Tree {
  // kustomize keeps the old quotes, so a number may stay one or become a string.
  if (old instanceof Leaf && typeof old.value === 'string' && typeof change.value !== 'string')
    return obscure(change);
  if (!(old instanceof Leaf) || old.origins.length === 0 || old.value !== change.value) return change;
  return new Leaf(change.value, change.text, [...old.origins, ...change.origins]);
}

function obscure(item: Tree): Tree {
  if (item instanceof Leaf) return new Leaf(item.text + OPAQUE, undefined, item.origins);
  return Array.isArray(item)
    ? item.map(obscure)
    : new Map([...item].map(([key, value]) => [key, obscure(value)]));
}
