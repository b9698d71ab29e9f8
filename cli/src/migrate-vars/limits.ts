import { textOfWritten } from '@krm-fleet/kubernetes/types';
import { equal, formatPath, valueAt } from '@krm-fleet/yaml';
import type { Member } from './family.ts';
import { fieldKey, printed, type Declaration, type Var } from './trace.ts';
import { fieldsSharing, leavingVars, obstacleAt, reasonAt, type Obstacle, type Use } from './uses.ts';

/** What no arrangement of replacements can do. */
export function limitsOf(
  member: Member,
  uses: readonly Use[],
  leaving: ReadonlySet<Declaration>,
): Obstacle[] {
  const vars = leavingVars(member, leaving);
  // A second pass over a shared node takes `$$(A)`, by then `$(A)`, for a var.
  const twice = member.expanded.find(
    (template) => /\$\$[$(]/.test(template.text) && fieldsSharing(member, template).length > 1,
  );
  if (twice && vars.length > 0)
    return [{ ...reasonAt(member, twice, 'kustomize may expand this text twice'), vars }];
  return uses.flatMap((use) => limitsOfUse(member, use, leaving));
}

function limitsOfUse(member: Member, use: Use, leaving: ReadonlySet<Declaration>): Obstacle[] {
  const { accumulated, beforeVars } = member.stages;
  const refuse = (message: string): Obstacle[] => [obstacleAt(member, use, leaving, message)];
  if (accumulated[use.resource]?.needsHash && use.path[0] === 'data')
    return refuse(
      'a replacement here would change the hash in the name; set disableNameSuffixHash to migrate it',
    );
  if (fieldsSharing(member, use.template).some(({ isExpanded }) => !isExpanded))
    return refuse(
      'it is in a label or annotation that kustomize also copies to fields where vars expand only by chance',
    );

  const isReadHere = (other: Var): boolean =>
    fieldKey(other) === fieldKey(use) &&
    member.expanded.some(({ text }) => text.includes(`$(${other.name})`));
  const reader = member.vars.find(isReadHere);
  if (reader) return refuse(`var ${reader.name} reads this field as it is written, before vars are expanded`);

  return use.vars.flatMap((variable, index) => {
    const refuseVar = (message: string): Obstacle[] => [
      { ...reasonAt(member, use, message), vars: [variable] },
    ];
    const { resource, path, value } = variable;
    if (!equal(valueAt(accumulated[resource]?.value, path), valueAt(beforeVars[resource]?.value, path))) {
      const isName = formatPath(path) === 'metadata.name';
      return refuseVar(
        `it reads ${isName ? 'a name whose hash is added' : 'a name reference that is updated'} after all replacements have run`,
      );
    }
    if (value.value === null) return refuseVar('it reads an empty field, which a replacement refuses');
    if (textOfWritten(value) !== printed(value))
      return refuseVar(
        'a var respells the number or boolean that it reads, and a replacement does not; quote it',
      );
    const touches = (side: number): boolean =>
      side > 0 && side < use.vars.length && use.literals[side] === '';
    if (touches(index) || touches(index + 1))
      return refuseVar('it touches another var, and replacements can join values only with a delimiter');
    return [];
  });
}
