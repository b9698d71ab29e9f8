import {
  acceptValues,
  describeResource,
  expressionsOf,
  isBuiltInKind,
  matchLabelsOf,
  requirementsOf,
  textsIn,
  type LabelSelector,
  type Labelled,
  type Selections,
} from '@krm-fleet/kubernetes';
import { InputError, textOf, type Context, type Mapping, type Resource } from '@krm-fleet/sdk';
import type { Targets } from '@krm-fleet/transform';
import { child, pathTo, setChild } from '@krm-fleet/yaml';

export type Entries = readonly [key: string, value: string][];

/** What a label's new value did to the things that a selector selects. */
interface Outcome {
  allHaveIt: boolean;
  someHaveIt: boolean;
  /** The values that it replaced. */
  replaced: Set<string>;
  /** One that does not have it, for each value that is still in use. */
  remaining: Map<string | undefined, Labelled>;
}

/** Remembers a result for each list of selected things, since many selectors share one. */
class PerList<T> {
  private readonly known = new Map<readonly Labelled[], Map<unknown, T>>();

  get(list: readonly Labelled[], key: unknown, compute: () => T): T {
    const byKey = this.known.get(list) ?? new Map<unknown, T>();
    this.known.set(list, byKey);
    if (!byKey.has(key)) byKey.set(key, compute());
    return byKey.get(key) as T;
  }
}

/** Changes selectors to suit the labels that the things they selected have now. */
export class Relabelling {
  private readonly outcomes = new PerList<Outcome>();
  private readonly differences = new PerList<Resource[]>();

  constructor(
    private readonly context: Context,
    private readonly targets: Targets,
    private readonly before: Selections,
    private readonly after: Selections,
    private readonly entries: Entries,
  ) {}

  /** It gains those of the `offered` labels that all of `selected` have. */
  keep(selector: LabelSelector, selected: readonly Labelled[], offered: Entries): void {
    const requirements = requirementsOf(selector);
    const labels = matchLabelsOf(selector);
    let isMentioned = false;
    for (const [key, value] of this.entries) {
      const outcome = this.outcomeOf(selected, key, value);
      const terms = expressionsOf(selector).filter((term) => term.key === key);
      for (const term of terms) this.followInExpression(selector, term, value, outcome);
      if (labels && child(labels, key) !== undefined)
        this.followInLabels(selector, labels, [key, value], outcome);
      else if (labels && outcome.allHaveIt && offered.some(([name]) => name === key))
        setChild(labels, key, value);
      isMentioned ||= requirements.some((requirement) => requirement.key === key);
    }
    if (isMentioned) this.reportChange(selector, selected);
  }

  private outcomeOf(selected: readonly Labelled[], key: string, value: string): Outcome {
    return this.outcomes.get(selected, key, () => {
      const outcome: Outcome = {
        allHaveIt: false,
        someHaveIt: false,
        replaced: new Set(),
        remaining: new Map(),
      };
      for (const labelled of selected) {
        const [was, is] = [labelled.labels.get(key), this.labelNow(labelled, key)];
        if (is !== value) outcome.remaining.set(is, labelled);
        else outcome.someHaveIt = true;
        if (is !== was && was !== undefined) outcome.replaced.add(was);
      }
      outcome.allHaveIt = outcome.someHaveIt && outcome.remaining.size === 0;
      return outcome;
    });
  }

  private labelNow(labelled: Labelled, key: string): string | undefined {
    const { resource, selects, index, written, labels, controlled = {} } = labelled;
    if (Object.hasOwn(controlled, key)) return labels.get(key);
    if (written) return child(written, key) === undefined ? undefined : (textOf(written, key) ?? '');
    return this.after.labelledIn(resource, selects)[index]?.labels.get(key);
  }

  private followInLabels(
    selector: LabelSelector,
    labels: Mapping,
    [key, value]: Entries[number],
    outcome: Outcome,
  ): void {
    const { resource } = selector;
    const old = textOf(labels, key) ?? '';
    if (!outcome.someHaveIt || labels[key] === value || this.targets.excludesField(resource, labels, key))
      return;
    const [left] = outcome.remaining.values();
    if (acceptValues(selector, key, left ? [old, value] : [value])) return this.explain(labels, key, key);
    // An add-on's selector may reach less than it seems to, so there the change is only reported.
    if (!isBuiltInKind(resource)) return;
    const message = `selects pods that now have "${value}", and those of ${describeResource(left?.resource ?? resource)}, which keep "${old}"; use another key, or exclude the others too`;
    throw new InputError(message, resource, [...(pathTo(resource, labels) ?? []), key], 'selector-changed');
  }

  private followInExpression(selector: LabelSelector, term: Mapping, value: string, outcome: Outcome): void {
    const [key, values] = [textOf(term, 'key') ?? '', textsIn(term.values)];
    if (values.includes(value) || this.targets.excludesField(selector.resource, term, 'values')) return;
    let listed = outcome;
    if (term.operator === 'NotIn' && !outcome.someHaveIt) {
      // Its values are those of the things that it leaves out.
      const requirements = requirementsOf(selector).map((one) =>
        one.key === key && one.operator === 'notin' ? { ...one, operator: 'in' as const } : one,
      );
      listed = this.outcomeOf(this.before.select(selector, requirements), key, value);
    } else if (term.operator !== 'In') return;
    if (!listed.someHaveIt) return;
    const isInUse = (old: string): boolean => !listed.replaced.has(old) || listed.remaining.has(old);
    term.values = [...new Set([...values.map((old) => (isInUse(old) ? old : value)), value])];
    this.explain(term, 'values', key);
  }

  private explain(holder: Mapping, field: string, key: string): void {
    this.context.because(holder, field, `follows the label ${key}`);
  }

  /** One value for all can leave a selector nothing to tell things apart by. */
  private reportChange(selector: LabelSelector, selected: readonly Labelled[]): void {
    const { resource } = selector;
    const now = this.after.select(selector);
    const missingFrom = (list: readonly Labelled[], others: readonly Labelled[]): Resource | undefined =>
      this.differences
        .get(list, others, () => {
          const present = new Set(list.map((labelled) => labelled.resource));
          return others.map((labelled) => labelled.resource).filter((other) => !present.has(other));
        })
        .find((other) => other !== resource);
    const lost = missingFrom(now, selected);
    const other = lost ?? missingFrom(selected, now);
    if (!other) return;
    const message = `${lost ? 'no longer selects' : 'now also selects'} ${describeResource(other)}, because of the new labels; if that is not meant, use another key`;
    this.context.report.warning(message, resource, pathTo(resource, selector.value), {
      code: 'selector-changed',
    });
  }
}
