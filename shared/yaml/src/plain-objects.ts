import { MAX_DEPTH } from './errors.ts';
import { editMarks, forgetMarks, markOf, marksOf, shareMarks } from './marks.ts';
import { overwrite } from './overwrite.ts';
import type { Path } from './path.ts';
import { SpellingTracker, setData, unobserved, type Field } from './spelling-tracker.ts';
import {
  NOTHING,
  child,
  isContainer,
  isIndexLike,
  newMap,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from './value.ts';
import { eachContainer } from './walk.ts';

/** Says that what stands at `path` cannot be written as YAML. */
export type Refusal = (message: string, path: Path) => never;

/** What ties the result of a loan to what was lent. */
interface Trail {
  /** The lent maps and lists that have changed or hold a change, each with what it held before. */
  changed: Map<Container, Container>;
  /** From the copy of a list's item to that item. */
  originals: Map<Container, Container>;
}

/** Gives the maps in `value` the methods of any object, in place. */
export function asPlainObjects<T>(value: T): T {
  if (isContainer(value)) unobserved(() => eachContainer(value, (each) => inherit(each, Object.prototype)));
  return value;
}

/**
 * Lends data to code that treats it as any JavaScript value, and takes it back as if that code had changed
 * only what differs, in place, and had copied each value with its spelling.
 */
export class PlainObjects {
  private readonly tracker = new SpellingTracker();
  /** For each lent root, its maps and lists, children first, each with a shallow copy. */
  private readonly lent = new Map<Mapping, [live: Container, before: Container][]>();
  /** The values that some field spells unusually. */
  private readonly spelt = new Set<unknown>();
  /** The written order of the maps that have numeric keys, by their signatures. */
  private readonly orders = new Map<string, string[]>();
  private readonly bigIntegers = new Map<string, bigint>();

  /** For a config, which is only read. */
  show<T>(root: T): T {
    if (isContainer(root)) this.watch([root], (field) => this.tracker.watch(field, true));
    return root;
  }

  lend(roots: readonly Mapping[]): void {
    this.tracker.start();
    this.watch(roots, (field) => this.tracker.watch(field, false));
    unobserved(() => {
      for (const root of roots) this.lent.set(root, shallowCopies(root));
    });
  }

  /** For a root that is made during the loan. Its values that have no spelling are still to be traced. */
  lendNew<T extends Mapping>(root: T): T {
    this.watch([root], (field) => markOf(field.container, field.key) && this.tracker.watch(field, false));
    return root;
  }

  /** JSON has no big integers, so they travel as text. `copy` knows them again. */
  bigIntegerAsJson(value: bigint): string {
    this.bigIntegers.set(String(value), value);
    return String(value);
  }

  /** `roots` are the lent ones that are left, and any new ones. Returns those that are new or have changed. */
  takeBack<T extends Mapping>(roots: readonly T[], refusalFor: (root: T) => Refusal): T[] {
    this.tracker.stop();
    const trail: Trail = { changed: this.changedContainers(), originals: new Map() };
    // All are copied first, since one may hold a part of another.
    const results = roots
      .filter((root) => trail.changed.has(root) || !this.lent.has(root))
      .map((root) => [root, this.copy(root, refusalFor(root), trail) as Mapping] as const);
    for (const copies of this.lent.values()) for (const [live] of copies) inherit(live, NOTHING);
    for (const [live, before] of trail.changed) restore(live, before);

    const unmarked: Field[] = [];
    for (const [root, result] of results) {
      if (!this.lent.has(root)) restore(root, {});
      overwrite(root, result, {
        originals: trail.originals,
        isMisread: isRounded,
        onKept: this.tracker.explain,
      });
      for (const field of this.speltFields(root))
        if (!markOf(field.container, field.key)) unmarked.push(field);
    }
    this.tracker.respell(unmarked);
    this.lent.clear();
    return results.map(([root]) => root);
  }

  /** A deep copy that is data alone, as `JSON.stringify` would see it. With `trail`, untouched parts are not copied. */
  copy(root: object, refuse: Refusal, trail?: Trail): Value {
    const path: Key[] = [];
    const ancestors: unknown[] = [];
    /** `former` is what was lent at this place. */
    const visit = (given: unknown, former: Value | undefined): Value => {
      if (given === former && !(isContainer(given) && trail?.changed.has(given))) return former ?? null;
      if (typeof given === 'string') return this.bigIntegers.get(given) ?? given;
      if (typeof given === 'number' && !Number.isFinite(given) && !this.spelt.has(given))
        refuse(
          `is ${given}, which Kubernetes cannot hold; check the sum or the text that it came from`,
          path,
        );
      const value =
        isContainer(given) && typeof given['toJSON' as never] === 'function' ? toJson(given) : given;
      const type = foreignType(value);
      if (type)
        refuse(
          `${/^[AEIO]/.test(type) ? 'an' : 'a'} ${type} cannot be written as YAML; use maps, lists and scalars`,
          path,
        );
      if (!isContainer(value)) return (value ?? null) as Value;
      if (ancestors.includes(value)) refuse('this holds itself, which cannot be written as YAML', path);
      if (path.length >= MAX_DEPTH) refuse(`this is nested more than ${MAX_DEPTH} levels deep`, path);

      ancestors.push(value);
      const before = isContainer(former) ? (trail?.changed.get(former) ?? former) : undefined;
      const copy: Container = Array.isArray(value) ? [] : newMap();
      for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
        const [inner, old] = [(value as Mapping)[key], child(before, key)];
        path.push(key);
        // Only for an item that is still the same object is it known which one it will be written over.
        if (typeof key === 'number') (copy as Value[])[key] = visit(inner, inner === old ? old : undefined);
        else if (inner !== undefined) (copy as Mapping)[key] = visit(inner, old);
        path.pop();
      }
      ancestors.pop();
      shareMarks(copy, value);
      const signatures = this.orders.size > 0 && !marksOf(copy)?.order ? signaturesOf(copy) : [];
      const order = signatures.map((each) => this.orders.get(each)).find(Boolean);
      if (order) editMarks(copy).order = [...order];
      if (typeof path.at(-1) === 'number') trail?.originals.set(copy, value);
      return copy;
    };
    const isLent = trail?.changed.has(root as Mapping);
    return unobserved(() => visit(root, isLent ? (root as Mapping) : undefined));
  }

  private changedContainers(): Trail['changed'] {
    const changed: Trail['changed'] = new Map();
    for (const copies of this.lent.values()) {
      const sizeBefore = changed.size;
      for (const [live, before] of copies) {
        const holdsChange = changed.size > sizeBefore && holdsAny(before, changed);
        if (holdsChange || !isSame(live, before)) changed.set(live, before);
      }
    }
    return changed;
  }

  private watch(roots: readonly Container[], watchField: (field: Field) => void): void {
    const learn = (container: Container): void => {
      inherit(container, Object.prototype);
      const { scalars, order } = marksOf(container) ?? {};
      for (const { value, spelling } of scalars?.values() ?? []) if (spelling) this.spelt.add(value);
      if (order) for (const each of signaturesOf(container)) this.orders.set(each, order);
    };
    unobserved(() => {
      for (const root of roots) eachContainer(root, learn);
      for (const root of roots) this.speltFields(root).forEach(watchField);
    });
  }

  private speltFields(owner: Container): Field[] {
    const fields: Field[] = [];
    const visit = (container: Container): void => {
      for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
        const value = (container as Mapping)[key];
        if (isContainer(value)) visit(value);
        else if (value !== undefined && this.spelt.has(value)) fields.push({ owner, container, key, value });
      }
    };
    if (this.spelt.size > 0) visit(owner);
    return fields;
  }
}

/** The type's name, if it is none of YAML's. */
function foreignType(value: unknown): string | undefined {
  if (typeof value === 'function') return 'Function';
  if (typeof value === 'symbol') return 'Symbol';
  if (!isContainer(value) || Array.isArray(value)) return undefined;
  const tag = Object.prototype.toString.call(value);
  return tag === '[object Object]' ? undefined : tag.slice(8, -1);
}

/** A library that knows no big integers hands back the nearest number. */
function isRounded(before: Container, after: Container, key: Key): boolean {
  const old = child(before, key);
  return typeof old === 'bigint' && Number(old) === child(after, key);
}

const toJson = (value: object): unknown => (value as { toJSON(): unknown }).toJSON();

/** What a map with numeric keys shares with a copy, from an exact one to one that has been changed much. */
function signaturesOf(container: Container): string[] {
  const keys = Array.isArray(container) ? [] : Object.keys(container);
  if (!isIndexLike(keys[0] ?? '')) return [];
  const scalars = Object.values(container).map((value) => (isContainer(value) ? '' : String(value)));
  return [[keys, scalars], [keys], keys.filter(isIndexLike)].map((each) => JSON.stringify(each));
}

function shallowCopies(root: Mapping): [Container, Container][] {
  const copies: [Container, Container][] = [];
  eachContainer(root, (live) => {
    const before = Array.isArray(live) ? [...live] : { ...live };
    shareMarks(before, live);
    copies.push([live, before]);
  });
  return copies;
}

function inherit(container: Container, prototype: object): void {
  if (!Array.isArray(container)) Reflect.setPrototypeOf(container, prototype);
}

function holdsAny(container: Container, wanted: ReadonlyMap<Container, unknown>): boolean {
  return Object.values(container).some((inner) => isContainer(inner) && wanted.has(inner));
}

function isSame(live: Container, before: Container): boolean {
  if (Array.isArray(before))
    return (
      live.length === before.length && before.every((item, at) => Object.is(item, (live as Value[])[at]))
    );
  const map = live as Mapping;
  let count = 0;
  for (const key in map) {
    if (!Object.hasOwn(before, key) || !Object.is(map[key], before[key])) return false;
    count++;
  }
  return count === Object.keys(before).length;
}

function restore(live: Container, before: Container): void {
  inherit(live, NOTHING);
  if (isSame(live, before)) return;
  if (Array.isArray(live)) live.length = 0;
  else for (const key of Object.keys(live)) delete live[key];
  for (const [key, value] of Object.entries(before)) setData(live, key, value);
  forgetMarks(live);
  shareMarks(live, before);
}
