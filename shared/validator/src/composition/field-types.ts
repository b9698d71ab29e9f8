// One view of a CRD's schema and of a built-in type, for following a patch's path.
import { WILDCARD } from '@krm-fleet/crossplane/render';
import { listAt, mapAt, schemaOfKey } from '@krm-fleet/kubernetes';
import { didYouMean } from '@krm-fleet/runtime';
import { formatPath, type Mapping, type Path, type Value } from '@krm-fleet/yaml';
import { OBJECT_META, OUR_TABLE, type Table } from '../built-in/table.ts';
import { isEmbedded } from '../custom/schema.ts';

export interface FieldType {
  /** As OpenAPI names them. Empty if any will do. */
  types: readonly string[];
  /** The keys that it declares. */
  keys: readonly string[];
  /** A value that it allows, where it lists them. */
  choice?: Value | undefined;
  field(key: string): FieldType | undefined;
  /** A list's item, or a map's value. */
  element(): FieldType | undefined;
}

export const ANY: FieldType = { types: [], keys: [], field: () => ANY, element: () => ANY };

const SCALARS: Record<string, string[]> = {
  string: ['string'],
  byte: ['string'],
  time: ['string'],
  'micro-time': ['string'],
  boolean: ['boolean'],
  int32: ['integer'],
  int64: ['integer'],
  double: ['number'],
  'int-or-string': ['integer', 'string'],
  quantity: ['string', 'number'],
};

export function scalarType(...types: string[]): FieldType {
  return { types, keys: [], field: () => undefined, element: () => undefined };
}

export function builtInType(name: string, table: Table): FieldType {
  const { fields, items, values } = table.typeNamed(name);
  if (!fields && items === undefined && values === undefined)
    return SCALARS[name] ? scalarType(...SCALARS[name]) : ANY;
  const typeOf = (inner: string | undefined): FieldType | undefined =>
    inner === undefined ? undefined : builtInType(inner, table);
  return {
    types: [items === undefined ? 'object' : 'array'],
    keys: [...(fields?.keys() ?? [])],
    field: (key) => typeOf(values ?? fields?.get(key)),
    element: () => typeOf(items ?? values),
  };
}

export function schemaType(schema: Mapping, isResource = isEmbedded(schema), inherited = false): FieldType {
  const { type } = schema;
  const preserves = inherited || schema['x-kubernetes-preserve-unknown-fields'] === true;
  const open = preserves || schema.additionalProperties === true ? ANY : undefined;
  return {
    types:
      schema['x-kubernetes-int-or-string'] === true
        ? ['integer', 'string']
        : typeof type === 'string' && type !== ''
          ? [type]
          : [],
    keys: [...Object.keys(mapAt(schema, 'properties') ?? {}), ...(isResource ? ['metadata'] : [])],
    choice: listAt(schema, 'enum')[0],
    field(key) {
      if (isResource && key === 'metadata') return builtInType(OBJECT_META, OUR_TABLE);
      if (isResource && (key === 'apiVersion' || key === 'kind')) return scalarType('string');
      const inner = schemaOfKey(schema, key);
      return inner ? schemaType(inner) : open;
    },
    element() {
      const items = mapAt(schema, 'items');
      if (items) return schemaType(items, isEmbedded(items), preserves);
      const values = mapAt(schema, 'additionalProperties');
      return values ? schemaType(values) : open;
    },
  };
}

/** The type at the end of a path, or else what is wrong with the path. */
export function typeAt(root: FieldType, path: Path, hasWildcards: boolean): FieldType | string {
  let type = root;
  for (const [depth, key] of path.entries()) {
    const parent = formatPath(path.slice(0, depth)) || 'it';
    const isWildcard = hasWildcards && key === WILDCARD;
    const needed = isWildcard ? ['array', 'object'] : [typeof key === 'number' ? 'array' : 'object'];
    if (type.types.length > 0 && !type.types.some((each) => needed.includes(each)))
      return `${parent} is of type ${type.types.join(' or ')}, so it has no ${typeof key === 'number' ? `item ${key}` : `field "${key}"`}`;
    const inner = isWildcard || typeof key === 'number' ? (type.element() ?? ANY) : type.field(key);
    if (!inner)
      return `${parent} has no field "${key}"${didYouMean(String(key), type.keys) || otherLevel(root, path.slice(0, depth + 1))}`;
    type = inner;
  }
  return type;
}

/** A path often lacks one level, such as `forProvider`, or has one too many. */
function otherLevel(root: FieldType, path: Path): string {
  const candidates = path.flatMap((_, depth) => {
    const [before, after] = [path.slice(0, depth), path.slice(depth)];
    const keys = declaredAt(root, before)?.keys ?? [];
    const shorter = after.length > 1 ? [[...before, ...after.slice(1)]] : [];
    return [...keys.map((key) => [...before, key, ...after]), ...shorter];
  });
  const found = candidates.find((candidate) => declaredAt(root, candidate));
  return found ? `; did you mean "${formatPath(found)}"?` : '';
}

function declaredAt(root: FieldType, path: Path): FieldType | undefined {
  return path.reduce<FieldType | undefined>((type, key) => {
    if (typeof key === 'number') return type?.element();
    return type?.keys.includes(key) ? type.field(key) : undefined;
  }, root);
}

/** Why no value of one type can be of the other. A number may be whole, so it can be an integer. */
export function misfit(from: FieldType, to: FieldType, within = ''): string | undefined {
  if (from.types.length === 0 || to.types.length === 0) return undefined;
  const family = (type: string): string => (type === 'integer' ? 'number' : type);
  if (!from.types.some((type) => to.types.map(family).includes(family(type))))
    return `takes ${within}${to.types.join(' or ')}, but gets ${within}${from.types.join(' or ')}`;
  const [fromElement, toElement] = [from.element(), to.element()];
  return fromElement && toElement && misfit(fromElement, toElement, `${within}${from.types[0]} of `);
}
