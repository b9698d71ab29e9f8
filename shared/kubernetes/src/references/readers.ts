import { child, isMap, setChild, type Container, type Key, type Mapping, type Value } from '@krm-fleet/yaml';
import { isText, splitApiVersion } from '../resource.ts';
import { NAMESPACE, type Finder, type Reader, type Reference, type Target } from './reference.ts';

interface NameOptions extends Partial<
  Pick<
    Reference,
    'statesNamespace' | 'matchesByName' | 'anyNamespace' | 'optional' | 'movesWith' | 'isInferred'
  >
> {
  /** The key, beside the name, that may hold a namespace. */
  namespaceKey?: string | undefined;
}

export function mapsIn(value: Value | undefined): Mapping[] {
  return (Array.isArray(value) ? value : [value]).filter(isMap);
}

/** Visits the text at a key, or each text of the list there. */
export function eachText(
  parent: Mapping,
  parentKey: string,
  visit: (holder: Container, key: Key, text: string) => void,
): void {
  const value = child(parent, parentKey);
  if (isText(value)) visit(parent, parentKey, value);
  else if (Array.isArray(value))
    for (const [index, item] of value.entries()) if (isText(item)) visit(value, index, item);
}

/** A name, or a list of names. */
export function nameOf(to: Reference['to'], options: NameOptions = {}): Reader {
  return (holder, key, finder) => emitNames(holder, key, to, options, finder);
}

export function emitNames(
  parent: Mapping,
  parentKey: string,
  to: Reference['to'],
  options: NameOptions,
  finder: Pick<Finder, 'emit'>,
): void {
  const { namespaceKey, matchesByName, anyNamespace, movesWith, isInferred } = options;
  const optional = options.optional ?? parent.optional === true;
  eachText(parent, parentKey, (holder, key, name) => {
    const list = Array.isArray(holder) ? holder : undefined;
    const besideKey = list ? undefined : namespaceKey;
    const written = besideKey === undefined ? undefined : child(parent, besideKey);
    finder.emit({
      to,
      name,
      namespace: isText(written) ? written : undefined,
      statesNamespace: besideKey === undefined ? 'never' : (options.statesNamespace ?? 'ifNeeded'),
      matchesByName: !list && matchesByName,
      anyNamespace,
      optional,
      movesWith,
      isInferred,
      holder,
      key,
      point(renamed, movedTo) {
        setChild(holder, key, renamed);
        if (movedTo !== undefined && besideKey !== undefined) setChild(parent, besideKey, movedTo);
      },
      addName: list && ((other) => (list.includes(other) ? undefined : void list.push(other))),
    });
  });
}

/** The name of a namespace, or a list of them. */
export const namespaceName = nameOf(NAMESPACE, { optional: true });

/** `{name, namespace}`, or a list of those. */
export function objectOf(to: Target, options: NameOptions = {}): Reader {
  const withNamespace = { namespaceKey: 'namespace', ...options };
  return (holder, key, finder) => {
    for (const object of mapsIn(holder[key])) emitNames(object, 'name', to, withNamespace, finder);
  };
}

/** The group that a typed reference states, in any of its three spellings. */
export function statedGroup({ group, apiGroup, apiVersion }: Mapping): string | undefined {
  const stated = group ?? apiGroup;
  if (typeof stated === 'string') return stated === 'core' ? '' : splitGroup(stated);
  return isText(apiVersion) ? splitApiVersion(apiVersion).group : undefined;
}

/** People write `apiGroup: rbac.authorization.k8s.io/v1`, too. */
function splitGroup(text: string): string {
  return text.split('/')[0] ?? text;
}

/** A reference that states its own kind and group, or a list of those. `defaults` fill in what it leaves out. */
export function typed(defaults: Partial<Target> = {}, options: NameOptions = {}): Reader {
  return (holder, key, finder) => {
    for (const object of mapsIn(holder[key])) {
      const kind = isText(object.kind) ? object.kind : defaults.kind;
      if (kind !== undefined)
        emitNames(object, 'name', { group: statedGroup(object) ?? defaults.group, kind }, options, finder);
    }
  };
}

/** The same, where a `namespace` may stand beside the name. */
export function typedAcrossNamespaces(defaults: Partial<Target> = {}): Reader {
  return typed(defaults, { namespaceKey: 'namespace' });
}

/** Applies `read` only where the field's neighbours say that it is a reference. */
export function when(applies: (holder: Mapping) => boolean, read: Reader): Reader {
  return (holder, key, finder) => (applies(holder) ? read(holder, key, finder) : undefined);
}
