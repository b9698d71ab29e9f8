import { markOf, setMark, type Mark } from './marks.ts';
import { addTo } from './multimap.ts';
import type { Container, Key, Scalar } from './value.ts';

/** A scalar in a resource or a config, which is its `owner`. */
export interface Field {
  owner: object;
  container: Container;
  key: Key;
  value: Scalar;
}

type Read = Field & { mark: Mark; position: number };

let isObserving = true;

/** What `work` reads does not count as read by a function. */
export function unobserved<T>(work: () => T): T {
  const was = isObserving;
  isObserving = false;
  try {
    return work();
  } finally {
    isObserving = was;
  }
}

/**
 * A number carries nothing with it when it is copied. So the few fields that are spelt unusually, and those with
 * the same values, note when they are read: a value that turns up elsewhere can only be a copy of one that was.
 */
export class SpellingTracker {
  private readonly reads: Read[] = [];
  /** How many reads of a field are explained by a copy that has been found. */
  private readonly explained = new Map<Mark, number>();
  private readsOfConfig: number | undefined;
  private watched = 0;
  private getters: [Field, () => Scalar][] = [];

  /** A field that `outlasts` the run, as a config's does, goes on being watched. */
  watch(field: Field, outlasts: boolean): void {
    const { container, key, value } = field;
    const read = { ...field, mark: { ...markOf(container, key), value }, position: this.watched++ };
    setMark(container, key, read.mark);
    const get = (): Scalar => {
      if (isObserving) this.reads.push(read);
      return value;
    };
    const set = (next: unknown): void => setData(container, key, next);
    Reflect.defineProperty(container, key, { get, set, enumerable: true, configurable: true });
    if (!outlasts) this.getters.push([field, get]);
  }

  /** Forgets the run before, but not what was read of the config before any run. */
  start(): void {
    this.reads.length = this.readsOfConfig ??= this.reads.length;
    this.explained.clear();
  }

  /** Makes the watched fields ordinary ones again. */
  stop(): void {
    for (const [{ container, key, value }, get] of this.getters)
      if (Object.getOwnPropertyDescriptor(container, key)?.get === get) setData(container, key, value);
    this.getters = [];
  }

  readonly explain = (mark: Mark): void => void this.explained.set(mark, (this.explained.get(mark) ?? 0) + 1);

  /** Gives each of these fields the spelling of the one that it was copied from, by the best evidence first. */
  respell(fields: Field[]): void {
    // To kustomize `yes` is text, so a `true` that may have been computed must not become one.
    const isNumber = ({ value }: Field): boolean => typeof value === 'number' || typeof value === 'bigint';
    const isFraction = ({ value }: Field): boolean => typeof value === 'number' && !Number.isInteger(value);
    const byKey = ({ key, value }: Field): string => `${value} ${typeof key === 'number' ? '' : key}`;
    const byValue = ({ value }: Field): string => String(value);
    const rounds: [() => Read[], (field: Field) => string][] = [
      [() => inTextOrder(this.unexplained()), byKey],
      [() => this.unexplained().filter(isNumber), byValue],
      [() => inTextOrder(this.reads.filter(isNumber)), byKey],
      [() => this.reads.filter(isFraction), byValue],
    ];
    const left = new Set(fields);
    const owners = new Map(fields.map(({ owner }, index) => [owner, index]));
    for (const [reads, signature] of rounds) {
      this.pair(left, reads(), (field) => `${owners.get(field.owner)} ${signature(field)}`);
      this.pair(left, reads(), signature);
    }
  }

  private unexplained(): Read[] {
    const counts = new Map(this.explained);
    return this.reads.filter(({ mark }) => {
      const count = counts.get(mark) ?? 0;
      counts.set(mark, count - 1);
      return count <= 0;
    });
  }

  private pair(left: Set<Field>, reads: Read[], signature: (field: Field) => string): void {
    const [sources, copies] = [new Map<string, Read[]>(), new Map<string, Field[]>()];
    for (const read of reads) addTo(sources, signature(read), read);
    for (const field of left) addTo(copies, signature(field), field);
    for (const [shared, fields] of copies) {
      const found = sources.get(shared);
      if (!found) continue;
      const agree = found.every(({ mark }) => mark.spelling === found[0]?.mark.spelling);
      for (const [index, field] of fields.entries()) {
        // With several spellings of one value, the copies were most likely made in the order of the reads.
        const source = agree || found.length === fields.length ? (found[index] ?? found[0]) : undefined;
        if (source) this.explain(source.mark);
        setMark(field.container, field.key, source?.mark);
        left.delete(field);
      }
    }
  }
}

/** Each way to copy a map reads it in its own order. This gives each pass over an owner the order of its text. */
function inTextOrder(reads: readonly Read[]): Read[] {
  const [byOwner, counts] = [new Map<object, { read: Read; pass: number }[]>(), new Map<Read, number>()];
  for (const read of reads) {
    const pass = counts.get(read) ?? 0;
    counts.set(read, pass + 1);
    addTo(byOwner, read.owner, { read, pass });
  }
  return [...byOwner.values()].flatMap((own) =>
    own.sort((a, b) => a.pass - b.pass || a.read.position - b.read.position).map(({ read }) => read),
  );
}

export function setData(container: Container, key: Key, value: unknown): void {
  Reflect.defineProperty(container, key, { value, writable: true, enumerable: true, configurable: true });
}
