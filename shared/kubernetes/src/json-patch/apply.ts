// JSON patches (RFC 6902), in place. They are as lax as kustomize's: `replace` adds a missing key, a missing key
// reads as null, and an index may be negative.
import {
  MAX_DEPTH,
  child,
  copyChild,
  describeType,
  equal,
  formatPath,
  isContainer,
  isMap,
  keysOf,
  measure,
  newMap,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';
import { annotationsOf, describeResource, type Resource } from '../resource.ts';
import { DEFAULT_OPERATIONS, type OperationDialect, type PatchObserver } from './dialect.ts';
import { moveChild, openGap, removeChild } from './edit.ts';
import { indexIn, locate, type Operation, type Pointer } from './operations.ts';

export interface OperationOptions {
  dialect?: OperationDialect | undefined;
  observer?: PatchObserver | undefined;
  /** False if a path may not lead through `/metadata/annotations` of a resource that has none. */
  impliesAnnotations?: boolean | undefined;
}

/** Each `copy` can double a resource. */
const MAX_COPIED_VALUES = 100_000;

interface Place {
  container: Container;
  key: Key;
}

/** Never changes the operations, or shares their values. Throws InputError at the operation that fails. */
export function applyOperations(
  resource: Resource,
  operations: readonly Operation[],
  options: OperationOptions = {},
): void {
  const { dialect = DEFAULT_OPERATIONS, observer, impliesAnnotations = true } = options;
  dialect.normalize?.(resource, observer);
  const { metadata } = resource;
  const implied =
    impliesAnnotations && isMap(metadata) && metadata.annotations == null ? newMap() : undefined;
  const before = metadata?.annotations;
  if (metadata && implied) metadata.annotations = implied;
  try {
    const patcher = new Patcher(resource, dialect, observer);
    for (const operation of operations) patcher.apply(operation);
  } finally {
    if (metadata && implied && annotationsOf(resource) === implied && keysOf(implied).length === 0) {
      if (before === undefined) delete metadata.annotations;
      else metadata.annotations = before;
    }
  }
  dialect.normalize?.(resource, observer);
}

class Patcher {
  private readonly name: string;
  private copied = 0;

  constructor(
    private readonly resource: Resource,
    private readonly dialect: OperationDialect,
    private readonly observer: PatchObserver | undefined,
  ) {
    this.name = describeResource(resource);
  }

  apply(operation: Operation): void {
    const { op, path, from, source } = operation;
    if (path.text === '') return this.applyToRoot(operation);
    if (from) return this.transfer(operation, from);
    const place = this.find(operation, path, op === 'add');
    const { container, key } = place;
    if (op === 'remove') return this.remove(operation, place);
    if (op === 'test') return this.test(operation, child(container, key));
    if (op === 'add' && Array.isArray(container)) openGap(container, Number(key));
    copyChild(container, key, source, 'value');
    this.observer?.wrote?.(container, key, source, 'value');
  }

  private applyToRoot(operation: Operation): void {
    if (operation.op === 'test') return this.test(operation, this.resource);
    const { value } = operation.source;
    if (!isMap(value)) this.fail(operation, `the value must be a resource, but is ${describeType(value)}`);
    const resource: Mapping = this.resource;
    for (const key of keysOf(resource)) if (child(value, key) === undefined) delete resource[key];
    for (const key of keysOf(value)) {
      copyChild(resource, key, value, key);
      this.observer?.wrote?.(resource, key, value, key);
    }
  }

  /** The values are not shown: they may be secrets. */
  private test(operation: Operation, actual: Value | undefined): void {
    const expected = operation.source.value ?? null;
    if (equal(actual ?? null, expected)) return;
    if (actual === undefined) this.fail(operation, 'the field does not exist');
    const [has, wants] = [describeType(actual), describeType(expected)];
    this.fail(operation, has === wants ? 'the field has another value' : `the field is ${has}, not ${wants}`);
  }

  private remove(operation: Operation, { container, key }: Place): void {
    if (child(container, key) === undefined) this.fail(operation, `there is no field "${key}"`);
    removeChild(container, key);
  }

  private transfer(operation: Operation, from: Pointer): void {
    const origin = this.find(operation, from, false);
    const isMissing = child(origin.container, origin.key) === undefined;
    const held: Value[] = [];
    if (operation.op === 'move') {
      moveChild(held, 0, origin.container, origin.key);
      this.remove(operation, origin);
    } else {
      copyChild(held, 0, origin.container, origin.key);
      this.copied += measure(held).size;
      if (this.copied > MAX_COPIED_VALUES)
        this.fail(operation, `a patch may copy at most ${MAX_COPIED_VALUES} values`);
    }
    if (
      operation.path.keys.length > from.keys.length &&
      operation.path.keys.length + measure(held).height > MAX_DEPTH
    )
      this.fail(operation, `the result would be nested more than ${MAX_DEPTH} levels deep`);
    const { container, key } = this.find(operation, operation.path, true);
    const isHarmful = isMissing && (Array.isArray(container) || child(container, key) != null);
    if (isHarmful && !this.dialect.copiesNothing(container, key, this.observer))
      this.fail(operation, `there is no field "${origin.key}" to copy`);
    if (Array.isArray(container)) openGap(container, Number(key));
    moveChild(container, key, held, 0);
    this.observer?.wrote?.(container, key, operation.source, 'from');
  }

  /** In a map, the key need not exist. */
  private find(operation: Operation, pointer: Pointer, inserts: boolean): Place {
    const keys = this.dialect.keysOf(pointer, this.resource, this.observer);
    const last = keys.at(-1) ?? '';
    const { value, path } = locate(this.resource, keys.slice(0, -1));
    const place = formatPath(path) || 'the resource';
    if (!isContainer(value)) this.fail(operation, `${place} is ${describeType(value)}, and has no fields`);
    const isParent = path.length === keys.length - 1;
    const next = keys[path.length] ?? '';
    if (isMap(value)) {
      if (isParent) return { container: value, key: last };
      this.fail(operation, `${place} has no field "${next}"${inserts ? '; add that first' : ''}`);
    }
    const index = inserts && last === '-' ? value.length : indexIn(value.length + Number(inserts), last);
    if (isParent && index !== undefined) return { container: value, key: index };
    this.fail(operation, `${place} is a list of ${value.length}, and has no item "${next}"`);
  }

  private fail({ op, path, from, source }: Operation, why: string): never {
    const what = from ? `${op} ${from.text} to ${path.text}` : `${op} ${path.text}`;
    const start = op === 'test' ? `the test of ${path.text} fails` : `cannot ${what}`;
    throw new InputError(`${start} in ${this.name}: ${why}`, source);
  }
}
