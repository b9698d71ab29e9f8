import { applies } from '../facts/conditions.ts';
import { parseKind, type Facts } from '../facts/facts.ts';
import { fillTemplate } from '../facts/name-templates.ts';
import type { ResourceId } from '../resource.ts';
import type { BaseUse } from '../history.ts';
import type { Move } from './resolver.ts';

/** The objects that controllers will make. One that many resources share, such as a governing Service, is listed once. */
export function madeFor(makers: readonly Move[], facts: Facts): Move[] {
  const seen = new Set<string>();
  return makers.flatMap((maker) =>
    madeBy(maker, facts).filter(({ before, earlier, after, history }) => {
      const ids = [before, ...earlier, after].map(({ namespace, name }) => `${namespace}/${name}`);
      return seen.size < seen.add(`${after.kind} ${ids.join()} ${usesOf(history?.use).join()}`).size;
    }),
  );
}

/** What a field that now holds this text held before it took prefixes and suffixes. */
function formerTexts({ history }: Move, text: string): string[] {
  const texts = [text];
  for (const { from, to } of [...(history?.affixedTexts ?? [])].reverse())
    if (to === texts[0]) texts.unshift(from);
  return texts.slice(0, -1);
}

/** Each has the ids that its maker's ids give it. */
function madeBy(maker: Move, facts: Facts): Move[] {
  const { resource } = maker;
  if (!resource) return [];
  return facts.of(resource).makes.flatMap((fact) => {
    if (!fact.names || !applies(fact, resource)) return [];
    const { group = '', kind } = parseKind(fact.kind);
    return fact.names.flatMap((template) =>
      fillTemplate(template, resource, maker.after.name).map((_, index): Move => {
        const idFor = ({ name, namespace }: ResourceId): ResourceId => ({
          group,
          version: '',
          kind,
          name: fillTemplate(template, resource, name)[index] ?? '',
          namespace,
        });
        const before = idFor(maker.before);
        const unaffixed = template.includes('{name}') ? [] : formerTexts(maker, before.name);
        return {
          ...maker,
          resource: undefined,
          made: { maker: resource, fact },
          before,
          after: idFor(maker.after),
          earlier: [...unaffixed.map((name) => ({ ...before, name })), ...maker.earlier.map(idFor)],
        };
      }),
    );
  });
}

function usesOf(outermost: BaseUse | undefined): number[] {
  const numbers: number[] = [];
  for (let use = outermost; use; use = use.inner) numbers.push(use.number);
  return numbers;
}
