import { isMap, valueAt } from '@krm-fleet/yaml';
import { KNOWN_FACTS, type Facts } from './facts/facts.ts';
import builtIn from './generated/kinds.json';
import { groupOf, isKind, isText, type Resource } from './resource.ts';

export interface ServedKind {
  clusterScoped: boolean;
  /** The name that RBAC rules use. */
  plural: string;
}

const BUILT_IN: Record<string, Record<string, ServedKind | undefined> | undefined> = builtIn;

export function isCrd(resource: Resource): boolean {
  return isKind(resource, 'apiextensions.k8s.io', 'CustomResourceDefinition');
}

export function isBuiltInKind(resource: Resource): boolean {
  return builtInKind(groupOf(resource), resource.kind) !== undefined;
}

function builtInKind(group: string, kind: string): ServedKind | undefined {
  const kinds = Object.hasOwn(BUILT_IN, group) ? BUILT_IN[group] : undefined;
  return kinds && Object.hasOwn(kinds, kind) ? kinds[kind] : undefined;
}

/** The built-in kind that differs from this one in letter case alone. */
export function builtInSpelling(group: string, kind: string): string | undefined {
  const kinds = Object.hasOwn(BUILT_IN, group) ? Object.keys(BUILT_IN[group] ?? {}) : [];
  return kinds.find((known) => known !== kind && known.toLowerCase() === kind.toLowerCase());
}

/** What is known of each kind, from the API server's own list, the CRDs in the input and `facts`. */
export class Kinds {
  private readonly custom = new Map<string, ServedKind>();

  constructor(
    resources: readonly Resource[],
    readonly facts: Facts = KNOWN_FACTS,
  ) {
    for (const crd of resources.filter(isCrd)) {
      const [group, names] = [valueAt(crd, ['spec', 'group']), valueAt(crd, ['spec', 'names'])];
      if (!isText(group) || !isMap(names) || !isText(names.kind)) continue;
      this.custom.set(`${group}/${names.kind}`, {
        clusterScoped: valueAt(crd, ['spec', 'scope']) === 'Cluster',
        plural: isText(names.plural) ? names.plural : guessPlural(names.kind),
      });
    }
  }

  /** An unknown kind counts as namespaced. */
  isClusterScoped(group: string, kind: string): boolean {
    return (this.served(group, kind) ?? this.facts.ofKind({ group, kind })).clusterScoped === true;
  }

  pluralOf(group: string, kind: string): string {
    return this.served(group, kind)?.plural ?? guessPlural(kind);
  }

  private served(group: string, kind: string): ServedKind | undefined {
    return (
      builtInKind(group, kind) ?? (this.custom.size === 0 ? undefined : this.custom.get(`${group}/${kind}`))
    );
  }
}

function guessPlural(kind: string): string {
  const singular = kind.toLowerCase();
  if (/(?:s|x|ch|sh)$/.test(singular)) return `${singular}es`;
  return /[^aeiou]y$/.test(singular) ? `${singular.slice(0, -1)}ies` : `${singular}s`;
}
