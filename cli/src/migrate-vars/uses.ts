import { formatPath } from '@krm-fleet/yaml';
import { varKey, type Member, type Reason } from './family.ts';
import { printed, type Field, type Site, type Var } from './model/finish.ts';
import { NAME, idOf } from './model/resource.ts';
import { tokenize } from './model/template.ts';
import { OPAQUE, at, differences, text, visitLeaves, type Leaf } from './model/tree.ts';

const UNPREDICTABLE = 'patched or replaced in a way whose result is not predicted';

export type ScalarVar = Var & { value: Leaf };

/** A string that has to change. It is `literals[0]`, `vars[0]`, `literals[1]` and so on. */
export interface Use extends Site {
  literals: string[];
  vars: ScalarVar[];
}

/** Why some vars cannot go. */
export interface Obstacle extends Reason {
  vars: Var[];
  /** It may vanish if their placeholders stay as they are written. */
  mayBePlaceholder?: boolean;
}

export function leavingVars({ build }: Member, leaving: ReadonlySet<string>): Var[] {
  return [...build.vars.values()].filter(({ entry }) => leaving.has(varKey(entry)));
}

export function usesIn(member: Member, leaving: ReadonlySet<string>): Use[] {
  const gone = new Map(leavingVars(member, leaving).map((variable) => [variable.name, variable]));
  // kustomize turns `$$` into `$` only while the build has a var.
  const unescape = gone.size === member.build.vars.size;
  return member.build.sites.flatMap((site) => {
    const use: Use = { ...site, literals: [''], vars: [] };
    for (const token of tokenize(site.leaf.text)) {
      const variable = token.name === undefined ? undefined : gone.get(token.name);
      if (variable?.value) {
        use.vars.push({ ...variable, value: variable.value });
        use.literals.push('');
      } else use.literals[use.vars.length] += unescape ? token.text : token.written;
    }
    return use.literals[0] === site.leaf.text ? [] : [use];
  });
}

export function fill(literals: readonly string[], values: readonly string[]): string {
  return literals.map((literal, index) => literal + (values[index] ?? '')).join('');
}

export function expanded({ literals, vars }: Use): string {
  return fill(
    literals,
    vars.map(({ value }) => printed(value)),
  );
}

export function isWholeVar({ literals }: Use): boolean {
  return literals.length === 2 && literals.join('') === '';
}

export function isInSecret({ state }: Member, { resource, path }: Field): boolean {
  return text(at(state.resources[resource]?.tree, 'kind')) === 'Secret' && path[0] !== 'metadata';
}

/** Names the field, and the line that its text came from. */
export function reasonAt(member: Member, field: Field, message: string): Reason {
  const resource = member.state.resources[field.resource];
  const tree = member.build.resources[field.resource]?.tree;
  const leaf = at(tree, ...field.path);
  const origin = leaf && 'origins' in leaf ? leaf.origins.at(-1) : undefined;
  const { kustomization } = member;
  return {
    ...(origin ? kustomization.workspace.locate(origin) : { file: kustomization.location.file }),
    resource: resource && { ...idOf(resource), apiVersion: text(at(tree, 'apiVersion')) },
    field: formatPath(field.path),
    message,
  };
}

/** A use without vars is there for its `$$`, and one var that stays is enough for that. */
export function obstacleAt(
  member: Member,
  use: Use,
  leaving: ReadonlySet<string>,
  message: string,
): Obstacle {
  if (use.vars.length > 0) return { ...reasonAt(member, use, message), vars: use.vars };
  const reason = reasonAt(member, use, `$$ here gives $ only while the build has a var, and ${message}`);
  return { ...reason, vars: leavingVars(member, leaving).slice(0, 1) };
}

/** What no arrangement of replacements can do. */
export function limitsOf(member: Member, use: Use, leaving: ReadonlySet<string>): Obstacle[] {
  const { state, build } = member;
  const refuse = (message: string): Obstacle[] => [obstacleAt(member, use, leaving, message)];
  if (state.resources[use.resource]?.hashed && use.path[0] === 'data')
    return refuse(
      'a replacement here would change the hash in the name; set disableNameSuffixHash to migrate it',
    );
  if (use.leaf.text.includes(OPAQUE)) return refuse(`this field is ${UNPREDICTABLE}`);

  const sites = build.sites.filter(({ resource, leaf }) => resource === use.resource && leaf === use.leaf);
  if (placesOf(member, use) > sites.length)
    return refuse(
      'it is in a label or annotation that kustomize also copies to fields where vars expand only by chance',
    );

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

/**
 * How many fields of its resource hold this very node. kustomize shares one between a label's or an
 * annotation's places until some step happens to copy it, so a write to one may reach the others.
 */
export function placesOf({ build }: Member, use: Use): number {
  let places = 0;
  visitLeaves(build.resources[use.resource]?.tree ?? [], (leaf) => (places += Number(leaf === use.leaf)));
  return places;
}
