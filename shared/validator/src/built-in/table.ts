export type TableData = Record<'kinds' | 'types', Record<string, Record<string, string>>>;

/** The Go type of a field: a struct, a list, a map, or else a scalar that `name` tells. */
export interface Type {
  name: string;
  fields: Map<string, string> | undefined;
  items: string | undefined;
  values: string | undefined;
}

export interface ServedKind {
  apiVersion: string;
  kind: string;
  type: string;
}

export const OBJECT_META = 'meta.v1.ObjectMeta';
/** The release that our own table, and the checks, describe. */
export const KUBERNETES_VERSION = '1.34';

/** The built-in kinds of one server, and their types. */
export class Table {
  private readonly types = new Map<string, Type>();
  private data: TableData | undefined;

  constructor(private readonly load: () => TableData) {}

  typeNamed(name: string): Type {
    let type = this.types.get(name);
    if (!type) {
      const fields = name === 'empty' ? {} : (this.data ??= this.load()).types[name];
      type = {
        name,
        fields: fields && new Map(Object.entries(fields)),
        items: name.startsWith('[') ? name.slice(1) : undefined,
        values: name.startsWith('{') ? name.slice(1) : undefined,
      };
      this.types.set(name, type);
    }
    return type;
  }

  servedKinds(): ServedKind[] {
    return Object.entries((this.data ??= this.load()).kinds).flatMap(([apiVersion, kinds]) =>
      Object.entries(kinds).map(([kind, type]) => ({ apiVersion, kind, type })),
    );
  }
}

export const OUR_TABLE = new Table(() => require('./generated/openapi.json') as TableData);
