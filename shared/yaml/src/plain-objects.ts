import { MAX_DEPTH } from './errors.ts';
import { editMarks, forgetMarks, markOf, marksOf, shareMarks } from './marks.ts';
import { overwrite } from './overwrite.ts';
import type { Path } from './path.ts';
import { SpellingTracker, setData, unobserved, type Field } from './spelling-tracker.ts';
import {
  NOTHING,
  isContainer,
  isIndexLike,
  newMap,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from './value.ts';

/** Says that what stands at `path` cannot be written as YAML. */
export type Refusal = (message: string, path: Path) => never;

/** Gives the maps in `value` the methods of any object, in place. */
export function asPlainObjects<T>(value: T): T {
  unobserved(() => eachContainer(value, (container) => inherit(container, Object.prototype)));
  return value;
}

/**
 * Lends data to code that treats it as any JavaScript value, and takes it back as if that code had changed
 * only what differs, in place, and had copied each value with its spelling.
 */
export class PlainObjects {
  private readonly tracker = new SpellingTracker();
  /** For each lent root, its maps and lists, each with a shallow copy. */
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

  /** `roots` are the lent ones that are left, and any new ones. */
  takeBack(roots: readonly Mapping[], refusalFor: (root: Mapping) => Refusal): void {
    this.tracker.stop();
    const originals = new Map<Container, Container>();
    // All are copied first, since one may hold a part of another.
    const changed = roots
      .filter((root) => !this.lent.get(root)?.every(([live, before]) => isSame(live, before)))
      .map((root) => [root, this.copy(root, refusalFor(root), originals) as Mapping] as const);
    for (const copies of this.lent.values()) for (const [live] of copies) inherit(live, NOTHING);

    const unmarked: Field[] = [];
    for (const [root, result] of changed) {
      for (const [live, before] of this.lent.get(root) ?? [[root, {}]]) restore(live, before);
      overwrite(root, result, { originals, onKept: this.tracker.explain });
      if (this.spelt.size === 0 && this.orders.size === 0) continue;
      eachContainer(root, (container) => {
        for (const field of this.speltFields(root, container))
          if (!markOf(container, field.key)) unmarked.push(field);
      });
    }
    this.tracker.respell(unmarked);
    this.lent.clear();
  }

  /** A deep copy that is data alone, as `JSON.stringify` would see it. */
  copy(root: unknown, refuse: Refusal, originals?: Map<Container, Container>): Value {
    const path: Key[] = [];
    const ancestors = new Set<unknown>();
    const visit = (given: unknown): Value => {
      if (typeof given === 'string') return this.bigIntegers.get(given) ?? given;
      const value =
        isContainer(given) && typeof given['toJSON' as never] === 'function' ? toJson(given) : given;
      const type = Object.prototype.toString.call(value).slice(8, -1);
      if (!DATA_TYPES.has(type))
        refuse(`a ${type} cannot be written as YAML; use maps, lists and scalars`, path);
      if (!isContainer(value)) return (value ?? null) as Value;
      if (ancestors.has(value)) refuse('this holds itself, which cannot be written as YAML', path);
      if (path.length >= MAX_DEPTH) refuse(`this is nested more than ${MAX_DEPTH} levels deep`, path);

      ancestors.add(value);
      const copy: Container = Array.isArray(value) ? [] : newMap();
      for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
        path.push(key);
        if (inner !== undefined || typeof key === 'number') (copy as Mapping)[key] = visit(inner);
        path.pop();
      }
      ancestors.delete(value);
      shareMarks(copy, value);
      const signatures = this.orders.size > 0 && !marksOf(copy)?.order ? signaturesOf(copy) : [];
      const order = signatures.map((each) => this.orders.get(each)).find(Boolean);
      if (order) editMarks(copy).order = [...order];
      originals?.set(copy, value);
      return copy;
    };
    return unobserved(() => visit(root));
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
      for (const root of this.spelt.size > 0 ? roots : [])
        eachContainer(root, (container) => this.speltFields(root, container).forEach(watchField));
    });
  }

  private speltFields(owner: object, container: Container): Field[] {
    const fields: Field[] = [];
    for (const [key, value] of Array.isArray(container) ? container.entries() : Object.entries(container))
      if (this.spelt.has(value)) fields.push({ owner, container, key, value: value as Field['value'] });
    return fields;
  }
}

const DATA_TYPES = new Set(['Object', 'Array', 'String', 'Number', 'BigInt', 'Boolean', 'Null', 'Undefined']);

const toJson = (value: object): unknown => (value as { toJSON(): unknown }).toJSON();

/** What a map with numeric keys shares with a copy, from an exact one to one that has been changed much. */
function signaturesOf(container: Container): string[] {
  const keys = Array.isArray(container) ? [] : Object.keys(container);
  if (!isIndexLike(keys[0] ?? '')) return [];
  const scalars = Object.values(container).map((value) => (isContainer(value) ? '' : String(value)));
  return [[keys, scalars], [keys], keys.filter(isIndexLike)].map((each) => JSON.stringify(each));
}

function eachContainer(value: unknown, visit: (container: Container) => void): void {
  if (!isContainer(value)) return;
  visit(value);
  for (const inner of Object.values(value)) eachContainer(inner, visit);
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

function isSame(live: Container, before: Container): boolean {
  const keys = Object.keys(before);
  return (
    keys.length === Object.keys(live).length &&
    keys.every((key) => Object.is((live as Mapping)[key], (before as Mapping)[key]))
  );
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
