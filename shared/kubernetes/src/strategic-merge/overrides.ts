// Patches for resources that a function has just generated. As in `kubectl patch`, old items keep their places.
// New ones go last, so that the first container stays the default one.
import { clone, copyChild, describeType, isContainer, type Mapping } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import type { Resource } from '../resource.ts';
import { DEFAULT_MERGE } from './default-dialect.ts';
import type { MergeDialect } from './dialect.ts';
import { actionOf } from './directives.ts';
import { itemOf, keyOf, pairItems, pairScalars, type Matcher } from './keyed-list.ts';
import { actionOfList, replacement } from './lists.ts';
import { Merger } from './merge.ts';
import { ANY_KIND, ruleOfServedKind, ruleOfType, type MergeRule } from './rules.ts';

/** A patch may name a generated port by its number alone. */
const matchLoosely: Matcher = (patch, candidates, { patches, keys }) =>
  candidates.filter((pair) =>
    keys.every(
      (key) =>
        keyOf(itemOf(pair, patches), key) === keyOf(patch, key) ||
        (patch[key] == null && pair.item !== undefined),
    ),
  );

const OVERRIDES: MergeDialect = {
  ...DEFAULT_MERGE,
  ruleOfKind: (resource) => ruleOfServedKind(resource) ?? ruleOfType(ANY_KIND),
  ruleOfEmbedded: () => undefined,
  // Only for fields that the table knows. A custom kind's field may well take several types.
  intercept({ patch, key, original, rule }) {
    const value = patch[key];
    if (!rule || value == null || actionOf(value) === 'delete') return false;
    const expected = rule.strategy === 'merge' ? [] : original;
    if (!isContainer(expected) || describeType(expected) === describeType(value)) return false;
    throw new InputError(`must be ${describeType(expected)}, but is ${describeType(value)}`, patch, [key]);
  },
  setScalar: ({ map, patch, key }) => copyChild(map, key, patch, key),
  planList(list) {
    const { items = [], patches = [], rule } = list;
    const action = actionOfList(patches);
    if (action === 'delete') return 'delete';
    if (rule?.strategy !== 'merge' || action === 'replace') return replacement(patches, () => false);
    return rule.keys ? pairItems({ items, patches, keys: rule.keys }, matchLoosely) : pairScalars(list);
  },
};

/** A patched copy, or undefined if the patch deletes the resource. Throws InputError at a fault in the patch. */
export function patchResource(resource: Resource, patch: Resource): Resource | undefined {
  return patchCopy(resource, patch, OVERRIDES.ruleOfKind(resource, undefined));
}

/** Like `patchResource`, for one container. */
export function patchContainer(container: Mapping, patch: Mapping): Mapping | undefined {
  return patchCopy(container, patch, ruleOfType('core.v1.Container'));
}

function patchCopy<T extends Mapping>(
  original: T,
  patch: Mapping,
  rule: MergeRule | undefined,
): T | undefined {
  const copy = clone(original);
  return new Merger(copy, OVERRIDES).run(patch, rule) ? copy : undefined;
}
