import { applies } from '../facts/conditions.ts';
import { parseKind, type Facts } from '../facts/facts.ts';
import { fillTemplate } from '../facts/name-templates.ts';
import type { ResourceId } from '../resource.ts';
import type { Move } from './resolver.ts';

/** The objects that a controller will make for a resource, each with the ids that its maker's ids give it. */
export function madeBy(maker: Move, facts: Facts): Move[] {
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
        return {
          ...maker,
          resource: undefined,
          made: { maker: resource, fact },
          before: idFor(maker.before),
          after: idFor(maker.after),
          earlier: maker.earlier.map(idFor),
        };
      }),
    );
  });
}
