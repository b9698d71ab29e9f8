import { formatPath } from '@krm-fleet/yaml';
import type { Member } from './family.ts';
import { fieldKey, printed, type Var } from './model/finish.ts';
import { NAME } from './model/resource.ts';
import { OPAQUE, at, differences } from './model/tree.ts';
import { leavingVars, obstacleAt, placesOf, reasonAt, type Obstacle, type Use } from './uses.ts';

const UNPREDICTABLE = 'patched or replaced in a way whose result is not predicted';

/** What no arrangement of replacements can do. */
export function limitsOf(member: Member, uses: readonly Use[], leaving: ReadonlySet<string>): Obstacle[] {
  const vars = leavingVars(member, leaving);
  // A second pass over a shared node takes `$$(A)`, by then `$(A)`, for a var.
  const twice = member.build.sites.find(
    (site) => /\$\$[$(]/.test(site.leaf.text) && placesOf(member, site) > 1,
  );
  if (twice && vars.length > 0)
    return [{ ...reasonAt(member, twice, 'kustomize may expand this text twice'), vars }];
  return uses.flatMap((use) => limitsOfUse(member, use, leaving));
}

function limitsOfUse(member: Member, use: Use, leaving: ReadonlySet<string>): Obstacle[] {
  const { state, build } = member;
  const refuse = (message: string): Obstacle[] => [obstacleAt(member, use, leaving, message)];
  if (state.resources[use.resource]?.hashed && use.path[0] === 'data')
    return refuse(
      'a replacement here would change the hash in the name; set disableNameSuffixHash to migrate it',
    );
  if (use.leaf.text.includes(OPAQUE)) return refuse(`this field is ${UNPREDICTABLE}`);

  const places = placesOf(member, use);
  if (
    places > 1 &&
    places > build.sites.filter(({ resource, leaf }) => resource === use.resource && leaf === use.leaf).length
  )
    return refuse(
      'it is in a label or annotation that kustomize also copies to fields where vars expand only by chance',
    );

  const isReadHere = (other: Var): boolean =>
    fieldKey(other) === fieldKey(use) &&
    build.sites.some(({ leaf }) => leaf.text.includes(`$(${other.name})`));
  const reader = [...build.vars.values()].find(isReadHere);
  if (reader) return refuse(`var ${reader.name} reads this field as it is written, before vars are expanded`);

  return use.vars.flatMap((variable, index) => {
    const refuseVar = (message: string): Obstacle[] => [
      { ...reasonAt(member, use, message), vars: [variable] },
    ];
    const { resource, path, value } = variable;
    const source = state.resources[resource];
    if (differences(at(source?.tree, ...path), at(build.resources[resource]?.tree, ...path)).length > 0) {
      const isName = formatPath(path) === formatPath(NAME);
      return refuseVar(
        `it reads ${isName ? 'a name whose hash is added' : 'a name reference that is updated'} after all replacements have run`,
      );
    }
    if (value.value === null) return refuseVar('it reads an empty field, which a replacement refuses');
    if (value.text.includes(OPAQUE)) return refuseVar(`it reads a field that is ${UNPREDICTABLE}`);
    if (value.text !== printed(value))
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
