import type { FieldType, Shape } from './field-type.ts';

/**
 * A code is one of LETTERS, `?` for any type, `[code` for a list, `{code` for a map with free keys,
 * or the number of an entry in `shapes`, which lists fields as `name:code name:code`.
 */
interface Table {
  metadata: string;
  podTemplate: string;
  /** By `group/Kind`, then by version. */
  kinds: Record<string, Record<string, string> | undefined>;
  shapes: string[];
}

const LETTERS: Record<string, FieldType | undefined> = {
  s: 'string',
  i: 'integer',
  n: 'number',
  b: 'boolean',
  x: 'int-or-string',
  q: 'quantity',
  o: 'object',
};

let loaded: Table | undefined;
const decoded = new Map<string, Shape>();

function table(): Table {
  return (loaded ??= require('./generated/types.json') as Table);
}

function shapeOf(code: string): Shape {
  let shape = decoded.get(code);
  if (!shape) decoded.set(code, (shape = decode(code)));
  return shape;
}

function decode(code: string): Shape {
  if (code.startsWith('[') || code.startsWith('{')) {
    const isList = code.startsWith('[');
    const item = shapeOf(code.slice(1));
    return {
      type: isList ? 'array' : 'object',
      inner: (key) => ((typeof key === 'number') === isList ? item : undefined),
    };
  }
  const listed = table().shapes[Number(code)];
  if (listed === undefined) return { type: LETTERS[code], inner: () => undefined };
  const fields = new Map(listed.split(' ').map((field) => field.split(':') as [string, string]));
  return {
    type: 'object',
    inner(key) {
      const inner = fields.get(String(key));
      return inner === undefined ? undefined : shapeOf(inner);
    },
  };
}

export const metadataShape = (): Shape => shapeOf(table().metadata);
export const podTemplateShape = (): Shape => shapeOf(table().podTemplate);

/** A version that the server no longer has is read as one that it has: a field keeps its type. */
export function builtInShape(group: string, version: string, kind: string): Shape | undefined {
  const { kinds } = table();
  const groups = group === 'extensions' ? ['apps', 'networking.k8s.io'] : [group];
  const versions = groups.map((name) => kinds[`${name}/${kind}`]).find(Boolean);
  if (!versions) return undefined;
  const code = Object.hasOwn(versions, version) ? versions[version] : Object.values(versions).at(-1);
  return code === undefined ? undefined : shapeOf(code);
}
