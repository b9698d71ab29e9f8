import { formatPath } from '@krm-fleet/yaml';
import { varKey, type Member, type Reason } from './family.ts';
import { printed, type Field, type Site, type Var } from './model/finish.ts';
import { idOf } from './model/resource.ts';
import { tokenize } from './model/template.ts';
import { at, text, visitLeaves, type Leaf } from './model/tree.ts';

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

/**
 * How many fields of its resource hold this very node. kustomize shares one between a label's or an
 * annotation's places until some step happens to copy it, so a write to one may reach the others.
 */
export function placesOf({ build }: Member, site: Site): number {
  let places = 0;
  visitLeaves(build.resources[site.resource]?.tree ?? [], (leaf) => (places += Number(leaf === site.leaf)));
  return places;
}
