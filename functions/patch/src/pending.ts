// In place, a JSON patch meets its own result on the next run. This tells which operations have already been done.
import { describeResource } from '@krm-fleet/kubernetes';
import {
  DEFAULT_OPERATIONS,
  applyOperations,
  locate,
  type Operation,
  type Pointer,
} from '@krm-fleet/kubernetes/json-patch';
import { isUnique, keyOf, type MergeRule } from '@krm-fleet/kubernetes/strategic-merge';
import { InputError, isMap, type Resource, type Value } from '@krm-fleet/sdk';
import { clone, equal } from '@krm-fleet/yaml';

/** Lists that go by name in custom kinds too. */
const NAMED_LISTS = new Set(['containers', 'initContainers', 'env', 'volumes']);

type Keys = readonly string[];

const startsWith = (keys: Keys, start: Keys): boolean => start.every((key, depth) => key === keys[depth]);

function valueIn(root: Value, keys: Keys): Value | undefined {
  const { value, path } = locate(root, keys);
  return path.length === keys.length ? value : undefined;
}

/** The operations that are still to do. Throws InputError for one that cannot be told to have run. */
export function pendingOperations(
  resource: Resource,
  operations: readonly Operation[],
  rule: MergeRule | undefined,
): Operation[] {
  return new Rehearsal(resource, operations, rule).run();
}

/** Goes through the operations on a copy, since each is about what the last one left. */
class Rehearsal {
  private readonly copy: Resource;
  private pending: Operation[] = [];
  private readonly done = new Set<Operation>();
  /** How often the patch has asked for the same items in the same list. */
  private readonly asked = new Map<string, number>();
  /** The later values of an option that is being added. */
  private readonly following = new Set<Operation>();

  constructor(
    private readonly resource: Resource,
    private readonly operations: readonly Operation[],
    private readonly rule: MergeRule | undefined,
  ) {
    this.copy = clone(resource);
  }

  run(): Operation[] {
    for (const [index, written] of this.operations.entries()) {
      const operation = this.done.has(written) ? undefined : this.remainderOf(written, index);
      if (!operation) continue;
      this.pending.push(operation);
      try {
        applyOperations(this.copy, [operation]);
      } catch (error) {
        // The real run reports it, unless a later operation shows that this one was done.
        if (!(error instanceof InputError)) throw error;
      }
    }
    return this.pending;
  }

  private keysOf(pointer: Pointer): Keys {
    return DEFAULT_OPERATIONS.keysOf(pointer, this.copy, undefined);
  }

  /** What an operation removes or moves. */
  private takenBy({ op, path, from }: Operation): Keys | undefined {
    return op === 'remove' ? this.keysOf(path) : op === 'move' && from ? this.keysOf(from) : undefined;
  }

  private listAround(keys: Keys): Value[] | undefined {
    const parent = valueIn(this.copy, keys.slice(0, -1));
    return Array.isArray(parent) ? parent : undefined;
  }

  private remainderOf(operation: Operation, index: number): Operation | undefined {
    const { op, from } = operation;
    const keys = this.keysOf(operation.path);
    if (op === 'test') return this.isOutdated(operation, index) ? undefined : operation;
    const parent = keys.slice(0, -1);
    if (valueIn(this.copy, parent) === undefined && this.isTakenLater(parent, index)) return undefined;
    const taken = this.takenBy(operation);
    if (taken && this.listAround(taken)) this.requireTest(operation, taken, index);
    else if (taken && valueIn(this.copy, taken) === undefined)
      return op === 'move' && !this.listAround(keys) && valueIn(this.copy, keys) === undefined
        ? operation
        : undefined;
    else if (
      op === 'copy' &&
      from &&
      valueIn(this.copy, this.keysOf(from)) === undefined &&
      this.isTakenLater(this.keysOf(from), index)
    )
      return undefined;
    const list = op === 'add' || op === 'copy' ? this.listAround(keys) : undefined;
    return list && !this.following.has(operation)
      ? this.remainderOfInsertion(operation, index, list)
      : operation;
  }

  private isTakenLater(keys: Keys, index: number): boolean {
    return this.operations.slice(index + 1).some((later) => startsWith(keys, this.takenBy(later) ?? ['']));
  }

  private requireTest({ op, path, from, source }: Operation, taken: Keys, index: number): void {
    const isSafe = this.operations.slice(0, index).some((earlier) => {
      const keys = this.keysOf(earlier.path);
      if (earlier.op === 'test') return startsWith(keys, taken) || equal([...keys], taken.slice(0, -1));
      // A list that the patch itself has just written is the same on every run.
      return (
        (earlier.op === 'add' || earlier.op === 'replace') &&
        keys.length < taken.length &&
        startsWith(taken, keys)
      );
    });
    if (isSafe) return;
    const { text } = from ?? path;
    const test = isMap(valueIn(this.copy, taken)) ? `${text}/name, value: NAME` : `${text}, value: VALUE`;
    throw new InputError(
      `cannot ${op} ${text} of ${describeResource(this.copy)} in place, because the next run would take another item; put a test before it, such as {op: test, path: ${test}}`,
      source,
    );
  }

  /** Whether a test fails only because a later operation has done its work. */
  private isOutdated(test: Operation, index: number): boolean {
    const keys = this.keysOf(test.path);
    const holds = (root: Value | undefined, rest: Keys): boolean =>
      root !== undefined && equal(valueIn(root, rest) ?? null, test.source.value ?? null);
    if (holds(this.copy, keys)) return false;
    for (const later of this.operations.slice(index + 1)) {
      if (later.op === 'test' || this.done.has(later)) continue;
      const [taken, written] = [this.takenBy(later), this.keysOf(later.path)];
      const list = taken && this.listAround(taken);
      if (taken && list && (startsWith(keys, taken) || equal([...keys], taken.slice(0, -1)))) {
        const rest = keys.slice(taken.length);
        const landed =
          later.op === 'move' &&
          (written.at(-1) === '-' ? this.listAround(written)?.at(-1) : valueIn(this.copy, written));
        // If the item is elsewhere in the list, the index is wrong.
        if (later.op === 'move' ? !holds(landed || undefined, rest) : list.some((item) => holds(item, rest)))
          return false;
        this.done.add(later);
        this.forgetIndexes(taken);
        return true;
      }
      if (taken && startsWith(keys, taken)) return valueIn(this.copy, taken) === undefined;
      if (later.op === 'remove' || !(startsWith(keys, written) || startsWith(written, keys))) continue;
      const now = valueIn(this.copy, written);
      if (later.from ? now !== undefined : equal(now, later.source.value ?? null)) return true;
    }
    return false;
  }

  /** The list around `keys` has shifted since the earlier operations addressed its items. */
  private forgetIndexes(keys: Keys): void {
    const list = keys.slice(0, -1);
    this.pending = this.pending.filter((earlier) => {
      const path = this.keysOf(earlier.path);
      const isInsertion = path.length === keys.length && (earlier.op === 'add' || earlier.op === 'copy');
      return isInsertion || path.length < keys.length || !startsWith(path, list);
    });
  }

  private remainderOfInsertion(operation: Operation, index: number, list: Value[]): Operation | undefined {
    const keys = this.keysOf(operation.path);
    const unit = this.unitAt(index);
    const values = unit.map(
      ({ from, source }) => (from ? valueIn(this.copy, this.keysOf(from)) : source.value) ?? null,
    );
    const request = JSON.stringify([keys.slice(0, -1), values], (_, value: unknown) =>
      typeof value === 'bigint' ? String(value) : value,
    );
    const asked = (this.asked.get(request) ?? 0) + 1;
    this.asked.set(request, asked);

    const isIn = (items: Value | undefined): boolean =>
      Array.isArray(items) &&
      items.filter((_, start) => values.every((value, offset) => equal(items[start + offset], value)))
        .length >= asked;
    // On a second run, an earlier operation may have changed the inserted item in the place of its neighbour.
    const editsItems = this.pending.every(
      ({ op, path }) => op === 'test' || this.keysOf(path).length > keys.length,
    );
    const isThere =
      isIn(list) || (editsItems && keys.at(-1) !== '-' && isIn(valueIn(this.resource, keys.slice(0, -1))));
    const namesake = isThere || operation.from ? -1 : this.namesakeIn(list, keys, values[0]);
    for (const part of unit) (isThere ? this.done : this.following).add(part);
    if (!isThere && namesake < 0) return operation;
    if (keys.at(-1) !== '-' && keys.at(-1) !== '-1') this.forgetIndexes(keys);
    // The item is there, but something has changed it since, or it had another value to begin with.
    const path = { ...operation.path, prefix: '', keys: [...keys.slice(0, -1), String(namesake)] };
    return isThere ? undefined : { ...operation, op: 'replace', path };
  }

  /** `--set` and `a=b`, added one after the other, are one thing: either may well be in the list already. */
  private unitAt(index: number): Operation[] {
    const isOption = (operation: Operation | undefined, pattern: RegExp): boolean =>
      typeof operation?.source.value === 'string' && pattern.test(operation.source.value);
    const unit = this.operations.slice(index, index + 1);
    const [first] = unit;
    if (first?.op !== 'add' || !isOption(first, /^-[^=]*$/)) return unit;
    const last = first.path.keys.at(-1);
    for (let next; (next = this.operations[index + unit.length]); unit.push(next)) {
      const place = [
        ...first.path.keys.slice(0, -1),
        last === '-' ? last : String(Number(last) + unit.length),
      ];
      if (next.op !== 'add' || isOption(next, /^-/) || !equal([...next.path.keys], place)) break;
    }
    return unit;
  }

  /** The index of the item with the same merge key, in a list that has no use for one key twice. */
  private namesakeIn(list: readonly Value[], keys: Keys, value: Value | undefined): number {
    const fields = locate(this.copy, keys.slice(0, -1)).path.filter((key) => typeof key === 'string');
    const rule = fields.reduce((outer, field) => outer?.field(field), this.rule);
    const mergeKeys = rule?.keys ?? (NAMED_LISTS.has(fields.at(-1) ?? '') ? ['name'] : []);
    if (!isUnique(mergeKeys) || keyOf(value, mergeKeys[0] ?? '') === undefined) return -1;
    return list.findLastIndex((item) => mergeKeys.every((key) => keyOf(item, key) === keyOf(value, key)));
  }
}
