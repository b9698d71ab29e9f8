import { child, describeType, isMap, type Key, type Mapping, type Value } from '@krm-fleet/yaml';
import { InputError } from '../input-error.ts';

const OPS = ['add', 'remove', 'replace', 'move', 'copy', 'test'] as const;

export interface Pointer {
  text: string;
  /** What stands before the first slash, which RFC 6901 wants empty. */
  prefix: string;
  keys: readonly string[];
}

export interface Operation {
  op: (typeof OPS)[number];
  path: Pointer;
  /** For `move` and `copy`. */
  from: Pointer | undefined;
  /** The operation as it was written. It holds `value`, and a missing one is null. */
  source: Mapping;
}

/** Throws InputError at an item of `list`. */
export function readOperations(list: Value[]): Operation[] {
  return list.map((source, index) => {
    if (!isMap(source))
      throw new InputError(
        `must be an operation with "op" and "path", but is ${describeType(source)}`,
        list,
        [index],
      );
    const op = OPS.find((known) => known === source.op);
    if (!op) throw new InputError(`must be one of ${OPS.join(', ')}`, source, ['op']);
    const from = op === 'move' || op === 'copy' ? readPointer(source, 'from') : undefined;
    return { op, path: readPointer(source, 'path', op === 'replace' || op === 'test'), from, source };
  });
}

function readPointer(source: Mapping, field: string, mayBeRoot = false): Pointer {
  const text = source[field];
  if (typeof text !== 'string' || (!text.includes('/') && !(mayBeRoot && text === '')))
    throw new InputError('must be a path that starts with a slash, such as /spec/replicas', source, [field]);
  const [prefix = '', ...keys] = text.split('/');
  return { text, prefix, keys: keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')) };
}

/** The index that `key` means among `length` places. A negative one counts from the end. */
export function indexIn(length: number, key: string): number | undefined {
  if (!/^[+-]?\d+$/.test(key)) return undefined;
  const index = Number(key) < 0 ? Number(key) + length : Math.abs(Number(key));
  return index >= 0 && index < length ? index : undefined;
}

/** Follows keys as far as they lead. `path` has those that exist, and `value` is what the last of them holds. */
export function locate(root: Value, keys: readonly string[]): { value: Value; path: Key[] } {
  const path: Key[] = [];
  let value = root;
  for (const text of keys) {
    const key = Array.isArray(value) ? indexIn(value.length, text) : text;
    const next = key === undefined ? undefined : child(value, key);
    if (key === undefined || next === undefined) break;
    path.push(key);
    value = next;
  }
  return { value, path };
}
