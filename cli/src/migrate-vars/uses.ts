import { isSecret, refOf } from '@krm-fleet/kubernetes';
import type { Written } from '@krm-fleet/kubernetes/types';
import { MENTION } from '@krm-fleet/var-reference/engine';
import { formatPath } from '@krm-fleet/yaml';
import type { Member, Reason } from './family.ts';
import { locate, placeholdersOf } from './locate.ts';
import { fieldKey, printed, type BuildField, type Declaration, type Template, type Var } from './trace.ts';
import { shown } from './workspace.ts';

export type ScalarVar = Var & { value: Written };

/** A string that has to change. It is `literals[0]`, `vars[0]`, `literals[1]` and so on. */
export interface Use extends BuildField {
  template: Template;
  literals: string[];
  vars: ScalarVar[];
}

/** Why some vars cannot go. */
export interface Obstacle extends Reason {
  vars: Var[];
  /** It may vanish if their placeholders stay as they are written. */
  mayBePlaceholder?: boolean;
}

export function leavingVars({ vars }: Member, leaving: ReadonlySet<Declaration>): Var[] {
  return vars.filter(({ declaration }) => leaving.has(declaration));
}

export function usesIn(member: Member, leaving: ReadonlySet<Declaration>): Use[] {
  const gone = new Map(leavingVars(member, leaving).map((variable) => [variable.name, variable]));
  // kustomize turns `$$` into `$` only while the build has a var.
  const escaped = gone.size === member.vars.length ? '$' : '$$';
  return member.expanded.flatMap((template) => {
    const { resource, path, text } = template;
    const use: Use = { resource, path, template, literals: [''], vars: [] };
    let done = 0;
    for (const { 0: mention, 1: name, index } of text.matchAll(MENTION)) {
      const variable = name === undefined ? undefined : gone.get(name);
      use.literals[use.vars.length] += text.slice(done, index);
      done = index + mention.length;
      if (variable?.value) {
        use.vars.push({ ...variable, value: variable.value });
        use.literals.push('');
      } else use.literals[use.vars.length] += name === undefined ? escaped : mention;
    }
    use.literals[use.vars.length] += text.slice(done);
    return use.literals[0] === text ? [] : [use];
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

export function isInSecret({ stages }: Member, { resource, path }: BuildField): boolean {
  const item = stages.accumulated[resource];
  return item !== undefined && isSecret(item.value) && path[0] !== 'metadata';
}

function templateAt({ templates }: Member, field: BuildField): Template | undefined {
  return templates[field.resource]?.find((template) => fieldKey(template) === fieldKey(field));
}

/** Names the field, and the line that its text came from. */
export function reasonAt(member: Member, field: BuildField, message: string): Reason {
  const { stages, workspace, file } = member;
  const [item, template] = [stages.accumulated[field.resource], templateAt(member, field)];
  const placeholder = template && placeholdersOf(template, workspace).at(-1);
  return {
    ...(placeholder ? locate(placeholder, workspace) : { file: shown(file) }),
    resource: item && refOf(item.value),
    field: formatPath(field.path),
    message,
  };
}

/** A use without vars is there for its `$$`, and one var that stays is enough for that. */
export function obstacleAt(
  member: Member,
  use: Use,
  leaving: ReadonlySet<Declaration>,
  message: string,
): Obstacle {
  if (use.vars.length > 0) return { ...reasonAt(member, use, message), vars: use.vars };
  const reason = reasonAt(member, use, `$$ here gives $ only while the build has a var, and ${message}`);
  return { ...reason, vars: leavingVars(member, leaving).slice(0, 1) };
}

/**
 * The fields of its resource that one entry of a config has filled. kustomize shares one node between a label's
 * or an annotation's places until some step happens to copy it, so a write to one may reach the others.
 */
export function fieldsSharing({ templates, workspace }: Member, template: Template): Template[] {
  const entryOf = (each: Template): string | undefined =>
    each.trace.sources ? undefined : JSON.stringify(placeholdersOf(each, workspace).at(-1));
  const alike = (templates[template.resource] ?? []).filter(({ text }) => text === template.text);
  const entry = alike.length > 1 ? entryOf(template) : undefined;
  return entry === undefined ? [template] : alike.filter((other) => entryOf(other) === entry);
}
