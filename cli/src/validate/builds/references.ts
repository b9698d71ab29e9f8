import {
  describeId,
  matchLabelsOf,
  namespaceOf,
  type Links,
  type ResolvedSelector,
} from '@krm-fleet/kubernetes';
import type { Item, ResourceSet } from '@krm-fleet/runtime';
import { keysOf, textOf, type Path } from '@krm-fleet/yaml';
import { textsIn } from '../../deployments/texts.ts';
import { isUnknown } from '../unknown-values.ts';
import { Catalog, suppliedBy, type Wanted } from './catalog.ts';
import { isInEveryCluster, isOfPlatform } from './every-cluster.ts';
import { hintFor, isSlip } from './names.ts';
import type { Supply } from './supply.ts';

/** Something that a build lacks, at a field of the resource at `index`. */
export interface Lack {
  index: number;
  path: Path;
  code: string;
  /** Undefined if the rest of the repository supplies it, or may. */
  messageGiven: (supply: Supply) => string | undefined;
}

export interface Build {
  items: readonly Item[];
  resources: ResourceSet;
  links: Links;
  /** For the resources that state none. */
  namespace: string | undefined;
  isPartial: boolean;
}

/** Charts do not install these. */
const FLUX_KINDS = /^(?:(?:Git|OCI|Helm)Repository|HelmRelease|Kustomization)$/;
const VARIABLE = /\$\{/;

/** The references, namespaces and selectors that find nothing within a build. */
export function lacksOf({ items, resources, links, namespace: fallback, isPartial }: Build): Lack[] {
  const own = new Catalog().add(suppliedBy(items, links));
  const namespaces = new Set<string>();
  let hasOpenLabels: boolean | undefined;
  const mayBeSelected = (): boolean =>
    (hasOpenLabels ??= items.some(({ value }) =>
      textsIn(value, VARIABLE).some(({ path }) => path.includes('labels')),
    ));

  return items.flatMap((item, index) => {
    const lacks: Lack[] = [];
    const stated = namespaceOf(item.value);
    const want = (wanted: Wanted, pathOf: () => Path): void => {
      const { kind, name, namespace } = wanted;
      if (name === '' || [name, namespace].some(isUnknown) || isInEveryCluster(kind, name) || own.has(wanted))
        return;
      const path = pathOf();
      // The key that opens the repository's secrets cannot be among them.
      if (!path.includes('decryption'))
        lacks.push({
          index,
          path,
          code: 'missing-reference',
          messageGiven: missingReferent(wanted, item, own, isPartial),
        });
    };
    if (stated !== undefined && namespaces.size < namespaces.add(stated).size)
      want({ kind: 'Namespace', name: stated, namespace: undefined }, () => ['metadata', 'namespace']);
    for (const { optional, referents, to, name, namespace, path } of links.referencesOf(item.value)) {
      if (optional || referents.length > 0 || !('kind' in to)) continue;
      const isClusterScoped = resources.kinds.isClusterScoped(to.group ?? '', to.kind);
      want({ ...to, name, namespace: isClusterScoped ? undefined : (namespace ?? stated ?? fallback) }, path);
    }
    for (const selector of isPartial ? [] : links.selectorsOf(item.value))
      if (isEmptySelection(selector) && !mayBeSelected())
        lacks.push({
          index,
          path: selector.path(),
          code: 'unmatched-selector',
          messageGiven: emptySelection(selector, item, stated ?? fallback),
        });
    return lacks;
  });
}

function missingReferent(
  wanted: Wanted,
  referrer: Item,
  own: Catalog,
  isPartial: boolean,
): Lack['messageGiven'] {
  return (supply) => {
    if (supply.objects.has(wanted, ({ item }) => supply.serves(item.value, referrer))) return undefined;
    const { kind, name, namespace } = wanted;
    const names = [own, supply.objects].flatMap((catalog) => catalog.namesBeside(wanted));
    const mayBeInstalled =
      !FLUX_KINDS.test(kind) && (isOfPlatform(kind, namespace) || supply.mayLack(namespace));
    // Where not all is in sight, only a slip of the finger is evidence.
    if (
      (isPartial || mayBeInstalled || supply.isBroken(namespace)) &&
      !names.some((other) => isSlip(name, other))
    )
      return undefined;
    const elsewhere = own.namespaceOf(wanted);
    const hint = elsewhere ? `; the build has one in the namespace ${elsewhere}` : hintFor(name, names);
    return `nothing that is deployed with it supplies ${describeId(wanted)}${hint}`;
  };
}

function isEmptySelection(selector: ResolvedSelector): boolean {
  const { optional, selected, value } = selector;
  const isForAll = keysOf(matchLabelsOf(selector) ?? {}).length === 0 && !value.matchExpressions;
  return !optional && selected.length === 0 && !isForAll && textsIn(value, VARIABLE).length === 0;
}

function emptySelection(
  { resource, holder, value, fact }: ResolvedSelector,
  referrer: Item,
  namespace: string | undefined,
): Lack['messageGiven'] {
  const selector = { resource, holder, value, fact };
  return (supply) => {
    const { selects = 'Pod' } = fact;
    if (isOfPlatform(selects, namespace) || supply.mayLack(namespace) || supply.isBroken(namespace))
      return undefined;
    if (supply.select(selector).some((other) => supply.serves(other.resource, referrer))) return undefined;
    const labels = matchLabelsOf(selector) ?? {};
    const pairs = keysOf(labels).map((key) => `${key}=${textOf(labels, key)}`);
    return `selects no ${selects.replace(/\..*/, '')}${pairs.length > 0 ? `; none that is deployed with it has ${pairs.join(', ')}` : ''}`;
  };
}
