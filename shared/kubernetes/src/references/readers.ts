import { child, isContainer, isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { isText, splitApiVersion } from '../resource.ts';
import { NAMESPACE, type Finder, type Reader, type Reference, type Target } from './reference.ts';

interface NameOptions extends Partial<
  Pick<Reference, 'statesNamespace' | 'loose' | 'optional' | 'occupant'>
> {
  /** The key, beside the name, that may hold a namespace. */
  namespaceKey?: string;
}

export function mapsIn(value: Value | undefined): Mapping[] {
  return (Array.isArray(value) ? value : [value]).filter(isMap);
}

/** A name, or a list of names. */
export function nameOf(to: Reference['to'], options: NameOptions = {}): Reader {
  return (holder, key, finder) => emitNames(holder, key, to, options, finder);
}

export function emitNames(
  holder: Mapping,
  key: string,
  to: Reference['to'],
  options: NameOptions,
  finder: Finder,
): void {
  const { namespaceKey, loose, occupant } = options;
  const value = child(holder, key);
  const written = namespaceKey === undefined ? undefined : holder[namespaceKey];
  const namespace = isText(written) ? written : undefined;
  const statesNamespace = options.statesNamespace ?? (namespaceKey === undefined ? 'never' : 'ifNeeded');
  const optional = options.optional ?? holder.optional === true;

  if (isText(value)) {
    const point = (name: string, movedTo: string | undefined): void => {
      holder[key] = name;
      if (movedTo !== undefined && namespaceKey !== undefined) holder[namespaceKey] = movedTo;
    };
    finder.emit({
      to,
      name: value,
      namespace,
      statesNamespace,
      loose,
      optional,
      occupant,
      holder,
      key,
      point,
    });
  } else if (Array.isArray(value)) {
    const addName = (name: string): void => {
      if (!value.includes(name)) value.push(name);
    };
    for (const [index, name] of value.entries()) {
      const point = (renamed: string): void => void (value[index] = renamed);
      if (isText(name))
        finder.emit({
          to,
          name,
          statesNamespace: 'never',
          optional,
          holder: value,
          key: index,
          point,
          addName,
        });
    }
  }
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

/** Text that is `name` or `namespace/name`. */
export function qualifiedName(to: Target): Reader {
  return (holder, key, finder) => {
    const [, namespace, name] = /^(?:([^/]+)\/)?([^/]+)$/.exec(isText(holder[key]) ? holder[key] : '') ?? [];
    if (name === undefined) return;
    const point = (renamed: string, movedTo = namespace): void => {
      holder[key] = movedTo === undefined ? renamed : `${movedTo}/${renamed}`;
    };
    finder.emit({ to, name, namespace, statesNamespace: 'ifNeeded', holder, key, point });
  };
}

/** Finds references at any depth, in kinds that repeat one shape in dozens of places. */
export function anywhere(targetOf: (key: string, object: Mapping) => Target | undefined): Reader {
  const search = (key: string, value: Value | undefined, finder: Finder): void => {
    if (!isContainer(value)) return;
    if (Array.isArray(value)) return value.forEach((item) => search(key, item, finder));
    const target = targetOf(key, value);
    if (target) emitNames(value, 'name', target, {}, finder);
    else for (const [innerKey, inner] of Object.entries(value)) search(innerKey, inner, finder);
  };
  return (holder, key, finder) => search(key, holder[key], finder);
}

/** Applies `read` only where the field's neighbours say that it is a reference. */
export function when(applies: (holder: Mapping) => boolean, read: Reader): Reader {
  return (holder, key, finder) => (applies(holder) ? read(holder, key, finder) : undefined);
}
