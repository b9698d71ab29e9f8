import { idOf, isHostAnnotation, type Resource, type ResourceId } from '@krm-fleet/kubernetes';
import {
  child,
  childKeys,
  clone,
  equal,
  isContainer,
  isMap,
  keysOf,
  unobserved,
  type Container,
  type Key,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import { innerTrace, traceAt, type Item, type Origin, type Trace } from './item.ts';
import { formerIndexes, snapshotOf } from './snapshot.ts';

/** Why values change. */
export interface Cause {
  step: string;
  rule?: string | undefined;
  /** The part of a config that asks for it. */
  origin?: Origin | undefined;
  sources?: Trace['sources'];
}

/** One changed field or, with an empty path, one resource added or removed. */
export interface Edit {
  item: Item;
  /** As it was after the edit. */
  id: ResourceId;
  path: Path;
  action: 'added' | 'changed' | 'removed';
  before?: Value | undefined;
  after?: Value | undefined;
  step: string;
  rule: string | undefined;
}

interface Scope {
  cause: Cause;
  opened: Set<Item>;
}

/**
 * Records what each step does, and so where each value comes from. Functions edit plain data: the journal
 * compares the resources that a step was handed with copies of them, and looks at no others.
 */
export class Journal {
  readonly edits: Edit[] = [];
  isOn = false;
  private readonly scopes: Scope[] = [];
  private readonly snapshots = new Map<Item, Resource>();
  private fieldCauses = new Map<Container, Map<Key, Partial<Cause>>>();

  /** The innermost cause. */
  get cause(): Cause {
    return this.scopes.at(-1)?.cause ?? { step: '' };
  }

  /** What changes from now until `leave` is credited to `cause`. */
  enter(cause: Cause): void {
    this.record();
    this.scopes.push({ cause, opened: new Set() });
  }

  leave(): void {
    this.record();
    this.scopes.pop();
  }

  /** Call this before the items are changed. */
  open(items: Iterable<Item>): void {
    const scope = this.scopes.at(-1);
    if (!this.isOn || !scope) return;
    for (const item of items) {
      scope.opened.add(item);
      if (!this.snapshots.has(item))
        this.snapshots.set(
          item,
          unobserved(() => snapshotOf(item.value)),
        );
    }
  }

  /** Gives one field a cause of its own. */
  because(container: Container, key: Key, cause: Partial<Cause>): void {
    const causes = this.fieldCauses.get(container) ?? new Map<Key, Partial<Cause>>();
    this.fieldCauses.set(container, causes.set(key, cause));
  }

  added(item: Item): void {
    if (!this.isOn) return;
    item.trace = { origin: item.origin, cause: describeCause(this.cause) };
    this.note(item, [], this.cause, { action: 'added' });
    // The step that made it may go on working on it.
    this.snapshots.delete(item);
    this.open([item]);
  }

  removed(item: Item): void {
    if (!this.isOn) return;
    this.note(item, [], this.cause, { action: 'removed' });
    for (const { opened } of this.scopes) opened.delete(item);
  }

  private record(): void {
    if (this.isOn) unobserved(() => this.compareOpened());
  }

  private compareOpened(): void {
    for (const item of new Set(this.scopes.flatMap(({ opened }) => [...opened]))) {
      const [before, editCount, trace] = [this.snapshots.get(item), this.edits.length, traceAt(item, [])];
      if (!this.isTouched(before, item.value)) continue;
      item.trace = this.compare(item, [], before ?? item.value, item.value, trace, this.cause);
      if (item.trace !== trace || this.edits.length > editCount)
        this.snapshots.set(item, snapshotOf(item.value));
    }
    this.fieldCauses = new Map();
  }

  /** Far cheaper than `compare`, and false for most of what a step is handed. */
  private isTouched(old: Value | undefined, now: Value | undefined): boolean {
    const hasCause = (value: Value | undefined): boolean =>
      isContainer(value) && (this.fieldCauses.has(value) || Object.values(value).some(hasCause));
    return !equal(old, now) || (this.fieldCauses.size > 0 && hasCause(now));
  }

  /** Notes each difference. Returns the trace of `now`, which is `trace` itself if nothing has changed or moved. */
  private compare(item: Item, path: Path, old: Container, now: Container, trace: Trace, outer: Cause): Trace {
    const former = Array.isArray(now) ? formerIndexes(old as Value[], now) : undefined;
    const causes = this.fieldCauses.get(now);
    let fields: Map<Key, Trace> | undefined;

    for (const key of childKeys(now)) {
      const oldKey = former ? former[key as number] : key;
      const [before, after] = [oldKey === undefined ? undefined : child(old, oldKey), child(now, key)];
      const own = causes?.get(key);
      if ((before === after && oldKey === key && !own) || isHostAnnotation(String(key))) continue;

      const cause = own ? { ...outer, ...own } : outer;
      const field = [...path, key];
      const kept = oldKey === undefined || before === undefined ? undefined : innerTrace(trace, oldKey);
      let inner =
        kept ??
        (cause.origin ? writtenBy(cause, key) : { ...innerTrace(trace, key), cause: describeCause(cause) });
      if (Array.isArray(before) && Array.isArray(after))
        inner = this.compare(item, field, before, after, inner, cause);
      else if (isMap(after) && keysOf(after).length > 0 && (isMap(before) || before == null))
        inner = this.compare(item, field, before ?? {}, after, inner, cause);
      else if (!equal(before, after)) {
        const action = before === undefined ? 'added' : 'changed';
        this.note(item, field, cause, { action, before, after: clone(after) });
        // A step with no config of its own, such as the repair of references, adjusts what was written there.
        inner = cause.origin ? writtenBy(cause, key) : { origin: inner.origin, cause: describeCause(cause) };
      } else if (own && cause.origin) inner = writtenBy(cause, key);
      if (own?.origin) {
        const repeats = before === after ? kept : undefined;
        inner = { origin: own.origin, cause: describeCause(cause), sources: own.sources, repeats };
      }
      if (inner !== kept || oldKey !== key) (fields ??= new Map(trace.fields)).set(key, inner);
    }

    const stillThere = former && new Set<Key | undefined>(former);
    for (const key of childKeys(old)) {
      if (stillThere ? stillThere.has(key) : child(now, key) !== undefined || isHostAnnotation(String(key)))
        continue;
      const cause = { ...outer, ...causes?.get(key) };
      this.note(item, [...path, key], cause, { action: 'removed', before: child(old, key) });
    }
    return fields ? { ...trace, fields } : trace;
  }

  private note(
    item: Item,
    path: Path,
    { step, rule }: Cause,
    what: Pick<Edit, 'action' | 'before' | 'after'>,
  ): void {
    this.edits.push({ item, id: idOf(item.value), path, step, rule, ...what });
  }
}

export function describeCause({ step, rule }: Pick<Cause, 'step' | 'rule'>): string {
  return [step, rule].filter(Boolean).join(': ');
}

/** A config's map of labels, say, has the same keys as the map that it is written to. */
function writtenBy(cause: Cause, key: Key): Trace {
  return innerTrace({ origin: cause.origin, cause: describeCause(cause) }, key);
}
