import { join } from 'node:path';
import type { Problem } from '@krm-fleet/kubernetes';
import { inputsOf } from '@krm-fleet/kustomize';
import { InputError } from '@krm-fleet/runtime';
import { lineBreakOf, toYaml, type Mapping, type Value } from '@krm-fleet/yaml';
import { Blame } from './blame.ts';
import { appendTo, rewriteScalars, type Rewrite } from '../files/edit.ts';
import { removeVars } from './edit.ts';
import type { Family, Member, Reason } from './family.ts';
import { limitsOf } from './limits.ts';
import { chooseSamples, type Occurrence } from './placeholders.ts';
import { NewReplacements } from './replacements.ts';
import { fieldKey, isSameWrite, traceIn, type BuildField, type Declaration } from './trace.ts';
import { obstacleAt, reasonAt, usesIn, type Obstacle, type Use } from './uses.ts';
import { shown, type Stages, type Workspace } from './workspace.ts';

export interface MigrationPlan {
  /** The vars that stay. */
  kept: Map<Declaration, Reason>;
  /** The vars that no build uses. */
  unused: Set<Declaration>;
  filled: Occurrence[];
  notes: Problem[];
}

/**
 * Leaves the edits in the workspace. It tries to remove every var, builds each member with the edits,
 * and gives up on as little as it must: first on a var's new placeholders, then on the var.
 */
export async function planMigration(workspace: Workspace, family: Family): Promise<MigrationPlan> {
  const kept = new Map(family.unsafe);
  const pinned = new Set<Declaration>();
  for (;;) {
    const leaving = new Set([...family.candidates.keys()].filter((key) => !kept.has(key)));
    const draft = new Draft(workspace, family, leaving);
    const obstacles = await draft.write(pinned);
    if (obstacles.length === 0)
      return { kept, unused: draft.unused(), filled: draft.filled, notes: draft.notes };

    const wasPinned = new Set(pinned);
    for (const { vars, mayBePlaceholder, ...reason } of obstacles) {
      const keys = vars.map(({ declaration }) => declaration);
      if (keys.length === 0) throw InputError.of([{ severity: 'error', code: 'migrate-vars', ...reason }]);
      const retries = mayBePlaceholder && keys.some((key) => !wasPinned.has(key));
      for (const key of keys) {
        if (retries) pinned.add(key);
        else if (!kept.has(key)) kept.set(key, reason);
      }
    }
  }
}

function isSetByTransformer({ beforeTransformers, accumulated }: Stages, field: BuildField): boolean {
  return !isSameWrite(traceIn(beforeTransformers, field), traceIn(accumulated, field));
}

/** One try at removing a set of vars. */
class Draft {
  readonly notes: Problem[] = [];
  filled: Occurrence[] = [];
  private readonly uses: Map<Member, Use[]>;
  private readonly rewrites = new Map<string, Rewrite[]>();

  constructor(
    private readonly workspace: Workspace,
    private readonly family: Family,
    private readonly leaving: ReadonlySet<Declaration>,
  ) {
    this.uses = new Map(family.members.map((member) => [member, usesIn(member, leaving)]));
  }

  unused(): Set<Declaration> {
    const used = new Set(
      [...this.uses.values()].flat().flatMap(({ vars }) => vars.map(({ declaration }) => declaration)),
    );
    return new Set([...this.leaving].filter((key) => !used.has(key)));
  }

  async write(pinned: ReadonlySet<Declaration>): Promise<Obstacle[]> {
    const limits = [...this.uses].flatMap(([member, uses]) => limitsOf(member, uses, this.leaving));
    if (limits.length > 0) return limits;

    const { samples, filled } = chooseSamples(this.uses, pinned);
    this.filled = filled;
    for (const { placeholder, value } of samples) {
      const { file, hops, prefix } = placeholder;
      const rewrites = this.rewrites.get(file) ?? [];
      rewrites.push({ hops, value: prefix === undefined ? value : prefix + String(value) });
      this.rewrites.set(file, rewrites);
    }
    this.workspace.edits.clear();
    for (const file of new Set([...this.rewrites.keys(), ...this.family.own.keys()])) this.edit(file);

    for (const member of this.family.members) {
      const obstacles = await this.migrate(member);
      if (obstacles.length > 0) return obstacles;
    }
    return [];
  }

  private edit(file: string, field = '', added: Value[] = []): void {
    const original = this.workspace.original(file).text;
    // A build takes a key that is given twice, but an edit would not know which one to change.
    this.workspace.documents(file);
    const rewrites = this.rewrites.get(file);
    let text = rewrites ? rewriteScalars(original, rewrites) : original;
    if (added.length > 0) text = appendTo(text, field, added);
    const own = this.family.own.get(file);
    const vars = own?.config.vars ?? [];
    const names = vars.filter((declaration) => this.leaving.has(declaration)).map(({ name }) => name);
    if (own && (names.length > 0 || vars.length === 0)) text = removeVars(text, new Set(names));
    if (text !== original) this.workspace.edits.set(file, text);
  }

  /** Only a file at the end of `transformers` runs after the other transformers. */
  private addTransformer({ kustomization: { root }, file }: Member, replacements: Mapping[]): void {
    let name = 'former-vars';
    while (this.workspace.find(join(root, `${name}.yaml`))) name += '-2';
    const config = {
      apiVersion: 'builtin',
      kind: 'ReplacementTransformer',
      metadata: { name },
      replacements,
    };
    const lineBreak = lineBreakOf(this.workspace.original(file).text);
    this.workspace.edits.set(join(root, `${name}.yaml`), toYaml(config, lineBreak));
    this.edit(file, 'transformers', [`${name}.yaml`]);
  }

  private async migrate(member: Member): Promise<Obstacle[]> {
    const { kustomization, file } = member;
    const { workspace } = this;
    const { files } = inputsOf(kustomization);
    if (![...workspace.edits.keys()].some((edited) => files.has(edited))) return [];
    const excused = new Set(
      this.filled.filter((each) => each.member === member).map(({ template }) => fieldKey(template)),
    );
    const uses = (this.uses.get(member) ?? []).filter((use) => !excused.has(fieldKey(use)));
    const blame = new Blame(member, uses, this.leaving, [...this.uses.values()].flat());
    try {
      let stages = await workspace.buildWithEdits(kustomization);
      if (stages.accumulated.length !== member.stages.accumulated.length)
        return [blame.forAnything('the build would have other resources')];
      const added = new NewReplacements(member, stages.accumulated, uses, this.family.commentsOnNames);
      if (added.refused.size > 0)
        return [...added.refused].map(([use, why]) => ({
          ...obstacleAt(member, use, this.leaving, why),
          mayBePlaceholder: true,
        }));
      if (added.list.length > 0) {
        const fields = uses.flatMap((use) => [use, ...use.vars]);
        if (fields.some((field) => isSetByTransformer(stages, field)))
          this.addTransformer(member, added.list);
        else this.edit(file, 'replacements', added.list);
        stages = await workspace.buildWithEdits(kustomization);
      }
      const message = `replacements in ${shown(file)} now put this text together, so change it there`;
      for (const use of added.rebuilt)
        this.notes.push({ severity: 'info', code: 'migrate-vars', ...reasonAt(member, use, message) });
      return blame.forDifferences(stages.finished, excused);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return blame.forFailure(error);
    }
  }
}
