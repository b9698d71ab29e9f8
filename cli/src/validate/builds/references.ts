import {
  describeId,
  idOf,
  matchLabelsOf,
  namespaceOf,
  type Links,
  type ResolvedReference,
  type ResolvedSelector,
} from '@krm-fleet/kubernetes';
import { didYouMean, type Item, type ResourceSet } from '@krm-fleet/runtime';
import { keysOf, textOf } from '@krm-fleet/yaml';
import { textsIn } from '../../deployments/texts.ts';
import { isUnknown } from '../unknown-values.ts';
import { isInEveryCluster, isOfPlatform } from './every-cluster.ts';
import type { Observation } from './observation.ts';
import type { Supplied, Supply } from './supply.ts';

/** Something that a build lacks. It is an observation unless the rest of the repository supplies it. */
export interface Lack extends Pick<Observation, 'index' | 'path'> {
  unless: (supply: Supply) => Observation | undefined;
}

export interface Build {
  items: readonly Item[];
  resources: ResourceSet;
  links: Links;
  /** For the resources that state none. */
  namespace: string | undefined;
  isPartial: boolean;
}

/** The references and selectors that find nothing within a build. */
export function lacksOf(build: Build): Lack[] {
  const { items, links } = build;
  const own = new Map<string, Supplied[]>();
  for (const { id, resource } of [
    ...items.map(({ value }) => ({ id: idOf(value), resource: value })),
    ...links.madeObjects,
  ]) {
    const supplied = { ...id, item: build.resources.itemOf(resource) };
    if (!own.get(id.kind)?.push(supplied)) own.set(id.kind, [supplied]);
  }
  return items.flatMap((item, index) => [
    ...links.referencesOf(item.value).flatMap((reference) => {
      const { optional, referents, to } = reference;
      return optional || referents.length > 0 || !('kind' in to)
        ? []
        : (missingReferent(reference, to, item, index, build, own.get(to.kind) ?? []) ?? []);
    }),
    ...links
      .selectorsOf(item.value)
      .flatMap((selector) =>
        selector.optional || selector.selected.length > 0
          ? []
          : (emptySelection(selector, item, index, build) ?? []),
      ),
  ]);
}

/** Whether a name may be that of an object whose own has `{n}` or a variable in it. */
function mayBe(name: string, pattern: string): boolean {
  if (!pattern.includes('{')) return name === pattern;
  const parts = pattern.split(/\$\{.*\}|\{n\}/);
  return name.startsWith(parts[0] ?? '') && name.endsWith(parts.at(-1) ?? '');
}

function missingReferent(
  { name, namespace: stated, path: pathOf }: ResolvedReference,
  { group, kind }: { group?: string | undefined; kind: string },
  item: Item,
  index: number,
  { resources, namespace: fallback, isPartial }: Build,
  own: readonly Supplied[],
): Lack | undefined {
  if (name === '' || [name, stated].some(isUnknown) || isInEveryCluster(kind, name)) return undefined;
  const isClusterScoped = resources.kinds.isClusterScoped(group ?? '', kind);
  const namespace = isClusterScoped ? undefined : (stated ?? namespaceOf(item.value) ?? fallback);
  const isOfGroup = (other: Supplied): boolean => group === undefined || other.group === group;
  const isThere = (other: Supplied): boolean =>
    isOfGroup(other) &&
    (!namespace || !other.namespace || other.namespace === namespace || isUnknown(other.namespace));
  const near = own.filter(isThere).map((other) => other.name);
  if (near.some((other) => mayBe(name, other))) return undefined;
  const inOtherNamespace = own.find((other) => isOfGroup(other) && other.name === name)?.namespace;
  const path = pathOf();
  // The key that opens the repository's secrets cannot be among them.
  if (path.includes('decryption')) return undefined;
  // The sources spell a name without the prefix or hash that the build adds.
  const formerNames = own
    .filter(isThere)
    .flatMap((other) => other.item.previousIds.map((id) => id.name))
    .filter((other) => other !== name);

  const unless: Lack['unless'] = (supply) => {
    const others = [...supply.ofKind(kind)].filter(([, list]) => list.some(isThere));
    const serves = (other: Supplied): boolean => isThere(other) && supply.serves(other.item.value, item);
    if (others.some(([other, list]) => mayBe(name, other) && list.some(serves))) return undefined;
    const names = [...near, ...others.filter(([, list]) => list.some(serves)).map(([other]) => other)];
    const hint = inOtherNamespace
      ? `; the build has one in the namespace ${inOtherNamespace}`
      : didYouMean(name, [...formerNames, ...names]) ||
        (near.length > 0 ? `; the build has ${near.slice(0, 3).join(', ')}` : '');
    // Where not all is in sight, only a slip of the finger is evidence.
    const isOpen = isPartial || isOfPlatform(kind, namespace) || supply.mayLack(namespace);
    if (isOpen && ![...formerNames, ...names].some((other) => isSlip(name, other))) return undefined;
    const message = `nothing that is deployed with it supplies ${describeId({ kind, name, namespace })}${hint}`;
    return { index, path, severity: 'warning', code: 'missing-reference', message };
  };
  return { index, path, unless };
}

/** One letter added, lost or changed, or two swapped. Names that differ in a digit are siblings. */
function isSlip(a: string, b: string): boolean {
  let [start, endA, endB] = [0, a.length, b.length];
  while (start < endA && a[start] === b[start]) start++;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) [endA, endB] = [endA - 1, endB - 1];
  const [x, y] = [a.slice(start, endA), b.slice(start, endB)];
  const isSwap = x.length === 2 && y === `${x[1]}${x[0]}`;
  return a.length > 3 && a !== b && !/\d/.test(x + y) && (isSwap || Math.max(x.length, y.length) === 1);
}

function emptySelection(
  selector: ResolvedSelector,
  item: Item,
  index: number,
  { namespace: fallback, isPartial, items }: Build,
): Lack | undefined {
  const { value, fact, resource } = selector;
  const labels = matchLabelsOf(selector) ?? {};
  const isEverything = keysOf(labels).length === 0 && !value.matchExpressions;
  if (isEverything || isPartial || textsIn(value, /\$\{/).length > 0) return undefined;
  if (
    items.some((other) =>
      textsIn(other.value.spec ?? null, /\$\{/).some(({ path }) => path.includes('labels')),
    )
  )
    return undefined;
  const { selects = 'Pod' } = fact;
  const namespace = namespaceOf(resource) ?? fallback;
  const path = selector.path();
  const pairs = keysOf(labels)
    .map((key) => `${key}=${textOf(labels, key)}`)
    .join(', ');
  const unless: Lack['unless'] = (supply) => {
    if (isOfPlatform(selects, namespace) || supply.mayLack(namespace)) return undefined;
    if (supply.select(selector).some((other) => supply.serves(other.resource, item))) return undefined;
    const message = `selects no ${selects.replace(/\..*/, '')} ${pairs && `; none that is deployed with it has ${pairs}`}`;
    return { index, path, severity: 'warning', code: 'unmatched-selector', message };
  };
  return { index, path, unless };
}
