import { differingFields } from '@krm-fleet/kustomize';
import type { InputError, Item } from '@krm-fleet/runtime';
import { formatPath } from '@krm-fleet/yaml';
import type { Member } from './family.ts';
import { fieldKey, type BuildField, type Declaration, type Template } from './trace.ts';
import { isWholeVar, leavingVars, obstacleAt, reasonAt, type Obstacle, type Use } from './uses.ts';
import { shown } from './workspace.ts';

/** Finds the vars that are at fault when a migrated build is wrong. The nearest suspects go first. */
export class Blame {
  constructor(
    private readonly member: Member,
    private readonly uses: readonly Use[],
    private readonly leaving: ReadonlySet<Declaration>,
    /** Those of every build, which may have rewritten a file of this one. */
    private readonly allUses: readonly Use[],
  ) {}

  /** Empty if the output is as it was. */
  forDifferences(output: readonly Item[], excused: ReadonlySet<string>): Obstacle[] {
    const { member, uses } = this;
    const message = `with a replacement, the build of ${shown(member.kustomization.root)} would differ`;
    const changed = member.stages.finished
      .flatMap((before, resource) =>
        differingFields(before.value, output[resource]?.value).map(({ path }) => ({ resource, path })),
      )
      .filter((field) => !excused.has(fieldKey(field)));
    const [first] = changed;
    if (!first) return [];

    const [fields, resources] = [
      new Set(changed.map(fieldKey)),
      new Set(changed.map(({ resource }) => resource)),
    ];
    // A list that has gained or lost items differs as a whole.
    const isChanged = ({ resource, path }: BuildField): boolean =>
      path.some((_, depth) => fields.has(fieldKey({ resource, path: path.slice(0, depth + 1) })));
    const atUse = (use: Use): Obstacle => obstacleAt(member, use, this.leaving, message);
    const templates = member.templates.flat().filter(isChanged);
    // A merge key that is rewritten in a patch but not in its base, or the reverse, gives the list one more item.
    const mergeKeys = templates.filter(
      (template) => template.trace.repeats && !fields.has(fieldKey(template)),
    );
    const suspects = [
      mergeKeys.flatMap((template) => this.usedElsewhere(template, message)),
      uses.filter(isChanged).map(atUse),
      templates.flatMap((template) => this.namedIn(template, message)),
      uses.filter(({ resource }) => resources.has(resource)).map(atUse),
    ].find((found) => found.length > 0) ?? [
      { ...this.forAnything(message), ...reasonAt(member, first, message) },
    ];
    return suspects.map((obstacle) => ({ ...obstacle, mayBePlaceholder: true }));
  }

  forFailure({ problems: [problem] }: InputError): Obstacle[] {
    const message = `the build of ${shown(this.member.kustomization.root)} would fail: ${problem?.message}`;
    const typedItems = this.uses
      .filter((use) => isWholeVar(use) && typeof use.vars[0]?.value.value !== 'string')
      .filter(({ path }) => formatPath(path) === problem?.field);
    if (typedItems.length > 0)
      return typedItems.map((use) => obstacleAt(this.member, use, this.leaving, message));
    return [
      { ...this.forAnything(message), ...(problem?.file && { file: problem.file, line: problem.line }) },
    ];
  }

  /** For a fault that no one use explains: it lies with those that are in resource ids, or else with any. */
  forAnything(message: string): Obstacle {
    const inIds = this.uses.filter(({ path }) => path.length === 2 && path[0] === 'metadata');
    const vars = [inIds, this.uses, this.allUses]
      .map((uses) => uses.flatMap((use) => use.vars))
      .find((found) => found.length > 0);
    const file = shown(this.member.file);
    return { file, message, vars: vars ?? leavingVars(this.member, this.leaving), mayBePlaceholder: true };
  }

  private usedElsewhere(template: Template, message: string): Obstacle[] {
    const vars = this.allUses.filter((use) => use.template.text === template.text).flatMap((use) => use.vars);
    return vars.length > 0 ? [{ ...reasonAt(this.member, template, message), vars }] : [];
  }

  /** A base's replacement can reach a field in which this build expands nothing. */
  private namedIn(template: Template, message: string): Obstacle[] {
    const vars = leavingVars(this.member, this.leaving).filter(({ name }) =>
      template.text.includes(`$(${name})`),
    );
    return vars.length > 0 ? [{ ...reasonAt(this.member, template, message), vars }] : [];
  }
}
