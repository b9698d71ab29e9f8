type Table = Record<'kinds' | 'types', Record<string, Record<string, string>>>;

/** The Go type of a field: a struct, a list, a map, or else a scalar that `name` tells. */
export interface Type {
  name: string;
  fields: Map<string, string> | undefined;
  items: string | undefined;
  values: string | undefined;
}

export const OBJECT_META = 'meta.v1.ObjectMeta';

const types = new Map<string, Type>();
let loaded: Table | undefined;

function table(): Table {
  return (loaded ??= require('./generated/openapi.json') as Table);
}

export function typeNamed(name: string): Type {
  let type = types.get(name);
  if (!type) {
    const fields = name === 'empty' ? {} : table().types[name];
    type = {
      name,
      fields: fields && new Map(Object.entries(fields)),
      items: name.startsWith('[') ? name.slice(1) : undefined,
      values: name.startsWith('{') ? name.slice(1) : undefined,
    };
    types.set(name, type);
  }
  return type;
}

export interface ServedKind {
  apiVersion: string;
  kind: string;
  type: string;
}

export function servedKinds(): ServedKind[] {
  return Object.entries(table().kinds).flatMap(([apiVersion, kinds]) =>
    Object.entries(kinds).map(([kind, type]) => ({ apiVersion, kind, type })),
  );
}
