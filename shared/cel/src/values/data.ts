import { mapAt, schemaOfKey } from '@krm-fleet/kubernetes';
import { child, isMap, keysOf, type Mapping, type Value } from '@krm-fleet/yaml';
import { unescapeName, visibleSchema } from '../schema.ts';
import { FORMAT_READERS } from './string-formats.ts';
import { NO_OVERLOAD, OpaqueMap, Unreadable, fail, listOf, type CelValue } from './value.ts';

/** An object or map of a resource. Its values are typed when a rule first reads them. */
export class DataMap extends OpaqueMap {
  readonly data: Mapping;
  readonly schema: Mapping | undefined;
  #typed: Map<string, CelValue> | undefined;
  #keys: string[] | undefined;

  constructor(data: Mapping, schema: Mapping | undefined) {
    super();
    this.data = data;
    this.schema = visibleSchema(schema);
  }

  get size(): number {
    return this.keys().length;
  }

  keys(): string[] {
    return (this.#keys ??= keysOf(this.data));
  }

  get(name: CelValue): CelValue | undefined {
    if (typeof name !== 'string') fail(NO_OVERLOAD);
    const isObject = this.schema?.properties !== undefined;
    const key = isObject ? unescapeName(name) : name;
    const value = this.hides(key) ? undefined : this.at(key);
    // A field that is null counts as absent; a map's value does not.
    return isObject && value === null ? undefined : value;
  }

  /** Rules cannot read fields that are only kept by `x-kubernetes-preserve-unknown-fields`. */
  hides(key: string): boolean {
    return this.schema !== undefined && !schemaOfKey(this.schema, key);
  }

  /** The value under a key as the resource spells it. */
  at(key: string): CelValue | undefined {
    let value = this.#typed?.get(key);
    if (value === undefined) {
      const data = child(this.data, key);
      if (data === undefined) return undefined;
      value = fromData(data, schemaOfKey(this.schema, key));
      if (typeof value === 'object') (this.#typed ??= new Map()).set(key, value);
    }
    return value;
  }
}

/** Types data by its schema: `7` is a double under `type: number`, and a `date-time` is a timestamp. */
export function fromData(data: Value, schema: Mapping | undefined): CelValue {
  if (typeof data === 'string') {
    const format = schema?.type === 'string' && typeof schema.format === 'string' ? schema.format : '';
    const read = FORMAT_READERS.get(format);
    return read ? (read(data) ?? new Unreadable(`Invalid ${format} formatted string`)) : data;
  }
  if (typeof data === 'number' || typeof data === 'bigint') {
    const isWhole = typeof data === 'bigint' || Number.isInteger(data);
    return isWhole && schema?.type !== 'number' ? BigInt(data) : Number(data);
  }
  if (Array.isArray(data)) {
    const itemSchema = mapAt(schema, 'items');
    return listOf(
      data.map((item) => fromData(item, itemSchema)),
      schema,
    );
  }
  return isMap(data) ? new DataMap(data, schema) : data;
}
