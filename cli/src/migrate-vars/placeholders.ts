import type { Scalar } from '@krm-fleet/yaml';
import { varKey, type Member } from './family.ts';
import { fieldKey, printed, type Site } from './model/finish.ts';
import { at, items, text, visitLeaves, type Origin } from './model/tree.ts';
import { swapSegments } from './recipe.ts';
import { fill, isInSecret, isWholeVar, type Use } from './uses.ts';

export interface Placeholder {
  origin: Origin;
  value: Scalar;
}

/** One place in one build where a string from the files ends up. */
export interface Landing extends Site {
  member: Member;
  use: Use | undefined;
}

export interface Placeholders {
  rewritten: Placeholder[];
  /** Where a base, built alone, printed a `$(NAME)` that only its overlays resolve, and now prints a value. */
  filled: Landing[];
}

const LONGEST_SAMPLE = 200;

/**
 * Gives each `$(NAME)` the value that it has in the lowest build, so that the file can be applied as it is.
 * A string stays as written if any build needs it so, or if it has a var in `pinned`.
 */
export function choosePlaceholders(
  uses: ReadonlyMap<Member, Use[]>,
  pinned: ReadonlySet<string>,
): Placeholders {
  const chosen = new Map<string, Placeholder>();
  const filled: Landing[] = [];
  for (const [key, { origin, landings }] of landingsByOrigin(uses)) {
    const varCount = ({ use }: Landing): number => use?.vars.length ?? -1;
    const model = landings.reduce((best, landing) => (varCount(landing) > varCount(best) ? landing : best));
    if (!model.use || model.use.vars.some(({ entry }) => pinned.has(varKey(entry)))) continue;

    const { use } = model;
    const odd = landings.filter((landing) => shapeOf(landing) !== shapeOf(model));
    const isUnresolved = (landing: Landing): boolean => Math.max(varCount(landing), 0) < use.vars.length;
    if (!odd.every((landing) => isUnresolved(landing) && isUnusableAlone(landing, use))) continue;

    const twin = model.leaf.origins.map((other) => chosen.get(JSON.stringify(other))).find(Boolean);
    chosen.set(key, { origin, value: twin ? twin.value : sampleFor(model.member, use, origin) });
    filled.push(...odd);
  }
  return { rewritten: [...chosen.values()], filled };
}

function landingsByOrigin(
  uses: ReadonlyMap<Member, Use[]>,
): Map<string, { origin: Origin; landings: Landing[] }> {
  const byOrigin = new Map<string, { origin: Origin; landings: Landing[] }>();
  for (const [member, own] of uses) {
    const useAt = new Map(own.map((use) => [fieldKey(use), use]));
    for (const [resource, { tree }] of member.build.resources.entries())
      visitLeaves(tree, (leaf, path) => {
        for (const origin of leaf.origins) {
          const site = { resource, path: [...path], leaf };
          const known = byOrigin.get(JSON.stringify(origin)) ?? { origin, landings: [] };
          known.landings.push({ ...site, member, use: useAt.get(fieldKey(site)) });
          byOrigin.set(JSON.stringify(origin), known);
        }
      });
  }
  return byOrigin;
}

function shapeOf({ use, leaf }: Landing): string {
  return JSON.stringify([use?.literals ?? [leaf.text], use?.vars.map(({ name }) => name) ?? []]);
}

/** False wherever something else may resolve `$(NAME)` later: the kubelet, or a shell that reads a ConfigMap. */
function isUnusableAlone({ member, resource, path }: Landing, { vars }: Use): boolean {
  const tree = member.build.resources[resource]?.tree;
  if (!member.isBase || member.state.gaps.length > 0 || path[0] === 'data' || path[0] === 'stringData')
    return false;
  const depth = path.findLastIndex((key) => key === 'args' || key === 'command' || key === 'env');
  if (depth < 0) return true;
  const container = at(tree, ...path.slice(0, depth));
  const names = items(at(container, 'env')).map((item) => text(at(item, 'name')));
  // An env value sees only the entries before its own.
  const visible = path[depth] === 'env' ? names.slice(0, Number(path[depth + 1])) : names;
  return !at(container, 'envFrom') && !vars.some(({ name }) => visible.includes(name));
}

function sampleFor(member: Member, use: Use, origin: Origin): Scalar {
  const [first] = use.vars;
  // A replacement keeps the type of the field that it writes, so the placeholder has to have the var's.
  if (first && isWholeVar(use) && typeof first.value.value !== 'string' && mayBeTyped(use, origin))
    return first.value.value;

  const names = use.vars.map(({ name }) => name.replace(/[^a-z\d]/gi, '_'));
  const values = use.vars.map((variable, index) => {
    const value = printed(variable.value);
    const isShowable =
      !isInSecret(member, variable) && value.length <= LONGEST_SAMPLE && !/[\n$]/.test(value);
    return isShowable ? value : (names[index] ?? '');
  });
  const [real, named] = [fill(use.literals, values), fill(use.literals, names)];
  return swapSegments(real, use.literals) || !swapSegments(named, use.literals) ? real : named;
}

/** Annotations are text, and so is all that a kustomization holds outside its patches. */
function mayBeTyped({ path }: Use, { hops, prefix }: Origin): boolean {
  const isSetting =
    hops.length === 1 &&
    /^(?:commonLabels|commonAnnotations|labels|generatorOptions|\w+Generator)$/i.test(
      String(hops[0]?.path[0]),
    );
  return prefix === undefined && !isSetting && !(path[0] === 'metadata' && path[1] === 'annotations');
}
