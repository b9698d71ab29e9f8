import { child, valueAt, type Scalar } from '@krm-fleet/yaml';
import type { Member } from './family.ts';
import { placeholdersOf, type Placeholder } from './locate.ts';
import { swapSegments } from './recipe.ts';
import { fieldKey, printed, type Declaration, type Template } from './trace.ts';
import { fill, isInSecret, isWholeVar, type Use } from './uses.ts';

/** What is written in the place of a placeholder. */
export interface Sample {
  placeholder: Placeholder;
  value: Scalar;
}

/** One field of one build that holds a placeholder. */
export interface Occurrence {
  member: Member;
  template: Template;
  use: Use | undefined;
}

export interface Samples {
  samples: Sample[];
  /** Where a base, built alone, printed a `$(NAME)` that only its overlays resolve, and now prints a value. */
  filled: Occurrence[];
}

const LONGEST_SAMPLE = 200;

/**
 * Gives each `$(NAME)` the value that it has in the lowest build, so that the file can be applied as it is.
 * A string stays as written if any build needs it so, or if it has a var in `pinned`.
 */
export function chooseSamples(uses: ReadonlyMap<Member, Use[]>, pinned: ReadonlySet<Declaration>): Samples {
  const chosen = new Map<string, Sample>();
  const filled: Occurrence[] = [];
  for (const [key, { placeholder, occurrences }] of occurrencesByPlaceholder(uses)) {
    const varCount = ({ use }: Occurrence): number => use?.vars.length ?? -1;
    const fullest = occurrences.reduce((best, each) => (varCount(each) > varCount(best) ? each : best));
    const { member, template, use } = fullest;
    if (!use || use.vars.some(({ declaration }) => pinned.has(declaration))) continue;

    const odd = occurrences.filter((each) => shapeOf(each) !== shapeOf(fullest));
    const isUnresolved = (each: Occurrence): boolean => Math.max(varCount(each), 0) < use.vars.length;
    if (!odd.every((each) => isUnresolved(each) && isUnusableAlone(each, use))) continue;

    const repeated = placeholdersOf(template, member.workspace)
      .map((other) => chosen.get(JSON.stringify(other)))
      .find(Boolean);
    chosen.set(key, { placeholder, value: repeated ? repeated.value : sampleFor(member, use, placeholder) });
    filled.push(...odd);
  }
  return { samples: [...chosen.values()], filled };
}

type Occurrences = Map<string, { placeholder: Placeholder; occurrences: Occurrence[] }>;

function occurrencesByPlaceholder(uses: ReadonlyMap<Member, Use[]>): Occurrences {
  const found: Occurrences = new Map();
  // Locating a string parses its file, and the descriptions of big CRDs are full of `$(VAR_NAME)`.
  const usedTexts = new Set([...uses.values()].flat().map(({ template }) => template.text.trimEnd()));
  for (const [member, own] of uses) {
    const useAt = new Map(own.map((use) => [fieldKey(use), use]));
    for (const template of member.templates.flat().filter(({ text }) => usedTexts.has(text.trimEnd())))
      for (const placeholder of placeholdersOf(template, member.workspace)) {
        const known = found.get(JSON.stringify(placeholder)) ?? { placeholder, occurrences: [] };
        known.occurrences.push({ member, template, use: useAt.get(fieldKey(template)) });
        found.set(JSON.stringify(placeholder), known);
      }
  }
  return found;
}

function shapeOf({ use, template }: Occurrence): string {
  return JSON.stringify([use?.literals ?? [template.text], use?.vars.map(({ name }) => name) ?? []]);
}

/** False wherever something else may resolve `$(NAME)` later: the kubelet, or a shell that reads a ConfigMap. */
function isUnusableAlone({ member, template: { resource, path } }: Occurrence, { vars }: Use): boolean {
  if (!member.isBase || member.gaps.length > 0 || path[0] === 'data' || path[0] === 'stringData')
    return false;
  const depth = path.findLastIndex((key) => key === 'args' || key === 'command' || key === 'env');
  if (depth < 0) return true;
  const container = valueAt(member.stages.beforeVars[resource]?.value, path.slice(0, depth));
  const names = [child(container, 'env') ?? []].flat().map((item) => child(item, 'name'));
  // An env value sees only the entries before its own.
  const visible = path[depth] === 'env' ? names.slice(0, Number(path[depth + 1])) : names;
  return child(container, 'envFrom') === undefined && !vars.some(({ name }) => visible.includes(name));
}

function sampleFor(member: Member, use: Use, placeholder: Placeholder): Scalar {
  const [first] = use.vars;
  // A replacement keeps the type of the field that it writes, so the placeholder has to have the var's.
  if (first && isWholeVar(use) && typeof first.value.value !== 'string' && mayBeTyped(use, placeholder))
    return first.value.value as Scalar;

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
function mayBeTyped({ path }: Use, { hops, prefix }: Placeholder): boolean {
  const isSetting =
    hops.length === 1 &&
    /^(?:commonLabels|commonAnnotations|labels|generatorOptions|\w+Generator)$/i.test(
      String(hops[0]?.path[0]),
    );
  return prefix === undefined && !isSetting && !(path[0] === 'metadata' && path[1] === 'annotations');
}
