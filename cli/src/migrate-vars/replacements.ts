import { textOfWritten } from '@krm-fleet/kubernetes/types';
import { ResourceSet, type Item } from '@krm-fleet/runtime';
import { equal, formatPath, type Mapping, type Path } from '@krm-fleet/yaml';
import { fieldPathFor, selectorFor, type Role } from './address.ts';
import type { Member } from './family.ts';
import { placeholdersOf } from './locate.ts';
import { rebuild, swapSegments, type PartWrite } from './recipe.ts';
import { fieldKey, follows, scalarIn, traceIn, type BuildField } from './trace.ts';
import { expanded, fieldsSharing, isInSecret, isWholeVar, type Use } from './uses.ts';
import { DIALECT } from './workspace.ts';

interface Target extends Mapping {
  select: Mapping;
  fieldPaths: string[];
  options?: Mapping;
}

interface Address {
  selector: Mapping;
  fieldPath: string;
}

/** The replacements that one kustomization needs, given its resources as its own replacements leave them. */
export class NewReplacements {
  /** Uses whose fixed text is now repeated in the kustomization. */
  readonly rebuilt: Use[] = [];
  readonly refused = new Map<Use, string>();
  private readonly entries: { from: Mapping; targets: Map<string, Target> }[] = [];
  private readonly resources = new ResourceSet(DIALECT);
  private readonly written: Set<string>;
  private readonly selectors = new Map<string, Mapping | undefined>();

  constructor(
    private readonly member: Member,
    private readonly items: readonly Item[],
    uses: readonly Use[],
    /** The comments that follow a `name` field in the files. */
    private readonly commentsOnNames: string,
  ) {
    for (const item of items) this.resources.add(item);
    this.written = new Set(uses.map(fieldKey));
    // A selector by name stops matching once the name is replaced, so those replacements come last.
    const renames = (use: Use): boolean => /^metadata\.name(?:space)?$/.test(formatPath(use.path));
    for (const use of [...uses.filter((other) => !renames(other)), ...uses.filter(renames)]) {
      const refusal = this.connect(use, renames(use) ? this.entries.length - 1 : -1);
      if (refusal) this.refused.set(use, refusal);
    }
  }

  get list(): Mapping[] {
    return this.entries.map(({ from, targets }) => ({ ...from, targets: [...targets.values()] }));
  }

  /** Returns why it cannot be done, if so. */
  private connect(use: Use, after: number): string | undefined {
    const { items, member } = this;
    const current = scalarIn(items, use);
    if (!current || use.vars.some((variable) => !scalarIn(items, variable)))
      return 'the field, or the one that it reads, is not there when replacements run';
    const type = isWholeVar(use) ? typeof use.vars[0]?.value.value : 'string';
    if (typeof current.value !== type && !(use.path[0] === 'metadata' && use.path[1] === 'annotations'))
      return `it makes this field a ${type}, and a replacement keeps the type that the field has`;
    const text = textOfWritten(current) ?? '';
    if (
      text === expanded(use) &&
      use.vars.every((variable) => follows(traceIn(items, use), traceIn(items, variable)))
    )
      return undefined;

    const isSecret = isInSecret(this.member, use);
    // If the node is shared, only steps that start afresh, and run undisturbed, can be repeated on it.
    const isShared = !isWholeVar(use) && fieldsSharing(member, use.template).length > 1;
    const swaps = isShared ? undefined : swapSegments(text, use.literals, isSecret ? 1 : undefined);
    if (!swaps && isSecret)
      return "replacements would have to repeat some of this Secret's data in the kustomization";
    const isComposed =
      use.template.trace.sources && placeholdersOf(use.template, member.workspace).length === 0;
    if (!swaps && isComposed)
      return 'another replacement writes into this text, and fixed text would have to take the place of its value';
    const [target, ...origins] = [
      this.address(use, 'target'),
      ...use.vars.map((variable) => this.address(variable, 'source')),
    ];
    if (!target || origins.includes(undefined))
      return 'a replacement cannot single out this field, or the one that it reads';

    if (!swaps) this.rebuilt.push(use);
    let position = isShared ? this.entries.length - 1 : after;
    for (const step of swaps ?? rebuild(use.literals)) {
      const origin = typeof step.value === 'number' ? origins[step.value] : undefined;
      const from = origin
        ? { source: { ...origin.selector, fieldPath: origin.fieldPath } }
        : { sourceValue: step.value };
      position = this.schedule(from, target, step, position);
    }
    return undefined;
  }

  /** Joins the first entry past `after` that has this source, and returns its position. */
  private schedule(
    from: Mapping,
    { selector, fieldPath }: Address,
    { delimiter, index }: PartWrite,
    after: number,
  ): number {
    let entry = this.entries.slice(after + 1).find((other) => equal(other.from, from));
    if (!entry) this.entries.push((entry = { from, targets: new Map() }));
    const options = delimiter === undefined ? undefined : { delimiter, index };
    const key = JSON.stringify([selector, options]);
    const target = entry.targets.get(key);
    if (target) target.fieldPaths.push(fieldPath);
    else
      entry.targets.set(key, {
        select: { ...selector },
        fieldPaths: [fieldPath],
        ...(options && { options }),
      });
    return this.entries.indexOf(entry);
  }

  private address({ resource: index, path }: BuildField, role: Role): Address | undefined {
    const resource = this.items[index]?.value;
    if (!resource) return undefined;
    const changes = (other: Path): boolean => this.written.has(fieldKey({ resource: index, path: other }));
    // kustomize matches `[name=app]` against each name together with the comment on its line.
    const isUnsafe = (namePath: Path, name: string): boolean =>
      changes(namePath) || this.commentsOnNames.includes(name);
    const key = `${role} ${index}`;
    if (!this.selectors.has(key))
      this.selectors.set(key, selectorFor(this.resources, resource, role, changes(['metadata', 'name'])));
    const [selector, fieldPath] = [this.selectors.get(key), fieldPathFor(resource, path, role, isUnsafe)];
    return selector && fieldPath !== undefined ? { selector, fieldPath } : undefined;
  }
}
