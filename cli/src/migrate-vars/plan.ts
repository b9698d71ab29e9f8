import { join } from 'node:path';
import type { Problem } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import { lineBreakOf, toYaml, type Mapping, type Value } from '@krm-fleet/yaml';
import { Blame } from './blame.ts';
import { appendTo, removeVars, rewriteScalars, type Rewrite } from './edit.ts';
import { varKey, type Family, type Member, type Reason } from './family.ts';
import { limitsOf } from './limits.ts';
import { accumulate, type Accumulation } from './model/accumulate.ts';
import { fieldKey, finish, type Field } from './model/finish.ts';
import { at } from './model/tree.ts';
import { shown, type Workspace } from './model/workspace.ts';
import { choosePlaceholders, type Landing } from './placeholders.ts';
import { obstacleAt, reasonAt, usesIn, type Obstacle, type Use } from './uses.ts';
import { Wiring } from './wiring.ts';

export interface Plan {
  /** The vars that stay, by `varKey`. */
  kept: Map<string, Reason>;
  /** The vars that no build uses. */
  unused: Set<string>;
  filled: Landing[];
  notes: Problem[];
}

/**
 * Leaves the edits in the workspace. It tries to remove every var, checks each build against the model,
 * and gives up on as little as it must: first on a var's new placeholders, then on the var.
 */
export function planMigration(workspace: Workspace, family: Family): Plan {
  const kept = new Map(family.unsafe);
  const pinned = new Set<string>();
  for (;;) {
    const leaving = new Set([...family.candidates.keys()].filter((key) => !kept.has(key)));
    const draft = new Draft(workspace, family, leaving);
    const obstacles = draft.write(pinned);
    if (obstacles.length === 0)
      return { kept, unused: draft.unused(), filled: draft.filled, notes: draft.notes };

    const wasPinned = new Set(pinned);
    for (const { vars, mayBePlaceholder, ...reason } of obstacles) {
      const keys = vars.map(({ entry }) => varKey(entry));
      if (keys.length === 0) throw InputError.of([{ severity: 'error', code: 'migrate-vars', ...reason }]);
      const retries = mayBePlaceholder && keys.some((key) => !wasPinned.has(key));
      for (const key of keys) {
        if (retries) pinned.add(key);
        else if (!kept.has(key)) kept.set(key, reason);
      }
    }
  }
}

function isSetByTransformer(
  { resources, afterReplacements }: Accumulation,
  { resource, path }: Field,
): boolean {
  return at(resources[resource]?.tree, ...path) !== at(afterReplacements[resource], ...path);
}

/** One try at removing a set of vars. */
class Draft {
  readonly notes: Problem[] = [];
  filled: Landing[] = [];
  private readonly uses: Map<Member, Use[]>;
  private readonly rewrites = new Map<string, Rewrite[]>();

  constructor(
    private readonly workspace: Workspace,
    private readonly family: Family,
    private readonly leaving: ReadonlySet<string>,
  ) {
    this.uses = new Map(family.members.map((member) => [member, usesIn(member, leaving)]));
  }

  unused(): Set<string> {
    const used = new Set(
      [...this.uses.values()].flat().flatMap(({ vars }) => vars.map(({ entry }) => varKey(entry))),
    );
    return new Set([...this.leaving].filter((key) => !used.has(key)));
  }

  write(pinned: ReadonlySet<string>): Obstacle[] {
    const limits = [...this.uses].flatMap(([member, uses]) => limitsOf(member, uses, this.leaving));
    if (limits.length > 0) return limits;

    const { rewritten, filled } = choosePlaceholders(this.uses, pinned);
    this.filled = filled;
    for (const { origin, value } of rewritten) {
      const rewrites = this.rewrites.get(origin.file) ?? [];
      rewrites.push({
        hops: origin.hops,
        value: origin.prefix === undefined ? value : origin.prefix + String(value),
      });
      this.rewrites.set(origin.file, rewrites);
    }
    this.workspace.edits.clear();
    for (const file of new Set([
      ...this.rewrites.keys(),
      ...this.family.own.map(({ origin }) => origin.file),
    ]))
      this.edit(file);

    for (const member of this.family.members) {
      const obstacles = this.migrate(member);
      if (obstacles.length > 0) return obstacles;
    }
    return [];
  }

  private edit(file: string, field = '', added: Value[] = []): void {
    const original = this.workspace.original(file).text;
    const rewrites = this.rewrites.get(file);
    let text = rewrites ? rewriteScalars(original, rewrites) : original;
    if (added.length > 0) text = appendTo(text, field, added);
    const kustomization = this.family.own.find(({ origin }) => origin.file === file);
    if (kustomization?.get('vars').tree) {
      const vars = kustomization.list('vars');
      const names = vars
        .filter((entry) => this.leaving.has(varKey(entry)))
        .map((entry) => entry.get('name').text);
      if (names.length > 0 || vars.length === 0) text = removeVars(text, new Set(names));
    }
    if (text !== original) this.workspace.edits.set(file, text);
  }

  /** Only a file at the end of `transformers` runs after the other transformers. */
  private addTransformer({ kustomization: { folder, origin } }: Member, replacements: Mapping[]): void {
    let name = 'former-vars';
    while (this.workspace.find(folder, `${name}.yaml`)) name += '-2';
    const config = {
      apiVersion: 'builtin',
      kind: 'ReplacementTransformer',
      metadata: { name },
      replacements,
    };
    const lineBreak = lineBreakOf(this.workspace.original(origin.file).text);
    this.workspace.edits.set(join(folder, `${name}.yaml`), toYaml(config, lineBreak));
    this.edit(origin.file, 'transformers', [`${name}.yaml`]);
  }

  private migrate(member: Member): Obstacle[] {
    const { folder, origin } = member.kustomization;
    const excused = new Set(this.filled.filter((landing) => landing.member === member).map(fieldKey));
    const uses = (this.uses.get(member) ?? []).filter((use) => !excused.has(fieldKey(use)));
    const blame = new Blame(member, uses, this.leaving, [...this.uses.values()].flat());
    try {
      let state = accumulate(this.workspace, folder);
      if (state.resources.length !== member.state.resources.length)
        return [blame.forAnything('the build would have other resources')];
      const wiring = new Wiring(member, state.resources, uses);
      if (wiring.refused.size > 0)
        return [...wiring.refused].map(([use, why]) => ({
          ...obstacleAt(member, use, this.leaving, why),
          mayBePlaceholder: true,
        }));
      if (wiring.replacements.length > 0) {
        const fields = uses.flatMap((use) => [use, ...use.vars]);
        if (fields.some((field) => isSetByTransformer(state, field)))
          this.addTransformer(member, wiring.replacements);
        else this.edit(origin.file, 'replacements', wiring.replacements);
        state = accumulate(this.workspace, folder);
      }
      const message = `replacements in ${shown(origin.file)} now put this text together, so change it there`;
      for (const use of wiring.rebuilt)
        this.notes.push({ severity: 'info', code: 'migrate-vars', ...reasonAt(member, use, message) });
      return blame.forDifferences(finish(state).output, excused);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return blame.forFailure(error);
    }
  }
}
