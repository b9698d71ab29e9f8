import { wrongType, type Context, type Resource, type Value } from '@krm-fleet/sdk';
import type { Targets } from '@krm-fleet/transform';
import { addTo, child, isContainer, setChild, type Container, type Key } from '@krm-fleet/yaml';
import type { ChartImage } from './helm-values.ts';
import { parseImage } from './image.ts';
import { compileRule, lastPartOf, requiredLastPart, type ImageRule } from './rule.ts';
import { unmatchedMessage } from './unmatched.ts';

interface Entry {
  rule: ImageRule;
  index: number;
  apply: (reference: string) => string | undefined;
  hasMatched: boolean;
}

/** Applies the rules to each field once, in their order. */
export class Updater {
  private readonly rules: Entry[];
  /** How often each field has been reached. */
  private readonly visits = new Map<Key, Map<Container, number>>();
  private readonly pending: [Container, Key][] = [];
  private readonly byLastPart = new Map<string | undefined, Entry[]>();

  constructor(
    rules: ImageRule[],
    private readonly targets: Targets,
    private readonly context: Context,
    private readonly seen = new Set<string>(),
  ) {
    const compile = context.dialect.compileImageRule ?? compileRule;
    this.rules = rules.map((rule, index) => ({ rule, index, apply: compile(rule), hasMatched: false }));
    for (const entry of this.rules) {
      const part = requiredLastPart(entry.rule);
      addTo(this.byLastPart, part, entry);
    }
  }

  update(resource: Resource, holder: Container, key: Key): void {
    const value = child(holder, key);
    if (this.context.dialect.refusesScalars && isContainer(value))
      throw wrongType(resource, holder, key, 'a string, to hold an image');
    if (typeof value === 'string' && this.take(resource, holder, key)) this.pending.push([holder, key]);
  }

  finish(): void {
    for (const [holder, key] of this.pending) {
      const times = this.context.dialect.repeatsFields ? (this.visits.get(key)?.get(holder) ?? 1) : 1;
      for (const entry of this.rulesFor(() => [child(holder, key) as string]))
        for (let count = 0; count < times; count++) this.apply(entry, holder, key);
    }
  }

  /** The rules that may match a field, in order. Each may give the field another name. */
  private *rulesFor(current: () => string[]): Generator<Entry> {
    for (let last = -1; ;) {
      const references = current();
      for (const reference of references) this.seen.add(reference);
      const lists = [undefined, ...references.map(lastPartOf)].map((part) => this.byLastPart.get(part) ?? []);
      const [next] = lists.flatMap((list) => firstAfter(list, last) ?? []).sort((a, b) => a.index - b.index);
      if (!next) return;
      last = next.index;
      yield next;
    }
  }

  private apply(entry: Entry, holder: Container, key: Key): void {
    const reference = child(holder, key) as string;
    const updated = this.match(entry, reference, child(holder, 'name'));
    if (updated === undefined) return;
    if (updated !== reference) setChild(holder, key, updated);
    this.context.because(holder, key, `image ${entry.rule.name}`, [entry.rule]);
  }

  updateChart(resource: Resource, image: ChartImage): void {
    const { holder, key } = image;
    if (this.targets.excludesField(resource, holder, 'tag') || !this.take(resource, holder, key)) return;
    for (const entry of this.rulesFor(() => image.references())) {
      for (const reference of image.references()) {
        const updated = this.match(entry, reference, image.container);
        if (updated === undefined) continue;
        for (const changed of updated === reference ? [] : image.write(updated, reference))
          this.context.because(holder, changed, `image ${entry.rule.name}`, [entry.rule]);
        break;
      }
    }
  }

  reportUnmatched(): void {
    const unmatched = this.rules.filter(({ hasMatched }) => !hasMatched);
    const names = new Set(unmatched.length > 0 ? [...this.seen].map((image) => parseImage(image).name) : []);
    for (const { rule } of unmatched) {
      const message = unmatchedMessage(rule, names);
      if (message) this.context.report.warning(message, rule, ['name'], { code: 'unmatched-image' });
    }
  }

  private take(resource: Resource, holder: Container, key: Key): boolean {
    const visits = this.visits.get(key) ?? new Map<Container, number>();
    const count = (visits.get(holder) ?? 0) + 1;
    this.visits.set(key, visits.set(holder, count));
    return count === 1 && !this.targets.excludesField(resource, holder, key);
  }

  /** Another rule's suffix may have come after this one's in the last run. */
  private hasSuffixAlready({ tagSuffix }: ImageRule, reference: string): boolean {
    const { inPlace, workspace } = this.context;
    return (
      inPlace && !!tagSuffix && workspace.affixes.isOn(parseImage(reference).tag ?? '', 'tag', tagSuffix)
    );
  }

  private match(entry: Entry, reference: string, container: Value | undefined) {
    if (entry.rule.container && entry.rule.container !== container) return undefined;
    const updated = entry.apply(reference);
    if (updated !== undefined && this.hasSuffixAlready(entry.rule, reference)) {
      entry.hasMatched = true;
      return compileRule({ ...entry.rule, tagSuffix: undefined })(reference);
    }
    entry.hasMatched ||= updated !== undefined;
    return updated;
  }
}

function firstAfter(entries: readonly Entry[], index: number): Entry | undefined {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle]?.index ?? 0) > index) high = middle;
    else low = middle + 1;
  }
  return entries[low];
}
