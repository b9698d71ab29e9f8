import { DEFAULT_NAMESPACE, isPattern, type ResourceId, type Selector } from '@krm-fleet/kubernetes';
import { keysOf, textOf, type Mapping } from '@krm-fleet/yaml';

/** All that a selector can tell of a resource. */
export interface Identity {
  /** Oldest first, with the current one last. */
  ids: readonly ResourceId[];
  labelSelector: Mapping;
  annotationSelector: Mapping;
}

type Move = readonly [before: Identity, after: Identity];

/** Changes to a selector that may make it follow the resources that have left it, the smallest first. */
export function respellings(selector: Selector, moves: readonly Move[], takesPatterns: boolean): Selector[] {
  const choices = [
    ...(['name', 'namespace'] as const).map((field) => ({
      field,
      texts: spellings(selector[field], idChanges(moves, field), takesPatterns, field === 'namespace'),
    })),
    ...(['labelSelector', 'annotationSelector'] as const).map((field) => ({
      field,
      texts: withNewValues(selector[field], moves, field),
    })),
  ];
  return choices
    .reduce<Selector[]>(
      (all, { field, texts }) => [
        ...all,
        ...texts.flatMap((text) => all.map((each) => ({ ...each, [field]: text }))),
      ],
      [{}],
    )
    .slice(1)
    .sort((a, b) => Object.keys(a).length - Object.keys(b).length);
}

/** For each stage of the resources' histories, the old and the new texts. */
function idChanges(moves: readonly Move[], field: 'name' | 'namespace'): [string, string][][] {
  const stages: [string, string][][] = [];
  const add = (stage: number, before?: ResourceId, after?: ResourceId): void => {
    const [old = DEFAULT_NAMESPACE, now = DEFAULT_NAMESPACE] = [before?.[field], after?.[field]];
    if (before && after && old !== now) (stages[stage] ??= []).push([old, now]);
  };
  for (const [before, after] of moves) {
    add(0, before.ids.at(-1), after.ids.at(-1));
    for (const [index, id] of before.ids.entries()) add(index + 1, id, after.ids[index]);
  }
  return stages.filter(Boolean);
}

function spellings(
  written: string | undefined,
  stages: [string, string][][],
  takesPatterns: boolean,
  mayBeAdded: boolean,
): string[] {
  if (!written && (takesPatterns || !mayBeAdded)) return [];
  const text = written || DEFAULT_NAMESPACE;
  const isMeant = (stage: [string, string][]): number => Number(stage.some(([old]) => old === text));
  const texts = stages
    .toSorted((a, b) => isMeant(b) - isMeant(a))
    .flatMap((stage) => {
      const news = [...new Set(stage.map(([, now]) => now))];
      if (!takesPatterns) return news.length === 1 ? news : [];
      const [old = '', now = ''] = stage[0] ?? [];
      const at = now.indexOf(old);
      const body = text.replace(/^\^|\$$/g, '');
      const grouped = body.replace(/\([^()]*\)/g, '').includes('|') ? `(?:${body})` : body;
      const affixed = at < 0 ? [] : [now.slice(0, at) + grouped + now.slice(at + old.length)];
      const renamed = new Map(stage);
      const listed = text.split('|').map((each) => renamed.get(each) ?? each);
      return [listed.join('|'), ...(isPattern(text) ? affixed : []), [text, ...news].join('|')];
    });
  return [...new Set(texts)].filter((each) => each !== text);
}

function withNewValues(
  written: string | undefined,
  moves: readonly Move[],
  field: 'labelSelector' | 'annotationSelector',
): string[] {
  const [before, after] = moves[0] ?? [];
  if (!written || !before || !after) return [];
  const changed = (key: string, value: string): string =>
    keysOf(before[field]).includes(key) && textOf(before[field], key) === value
      ? (textOf(after[field], key) ?? value)
      : value;
  const text = written
    .replace(/([\w./-]+)(\s*==?\s*)([\w.-]+)/g, (_, key: string, sign: string, value: string) => {
      return key + sign + changed(key, value);
    })
    .replace(/([\w./-]+)(\s+in\s*\()([^)]*)/g, (_, key: string, sign: string, values: string) => {
      const added = values.split(',').flatMap((each) => {
        const now = changed(key, each.trim());
        return now === each.trim() ? [] : [now];
      });
      return key + sign + [values, ...added].join(',');
    });
  return text === written ? [] : [text];
}
