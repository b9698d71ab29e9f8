import type { Schema } from '../schema.ts';
import { EVERY_API, withApiServer } from '../server.ts';

const LETTERS: Record<string, string> = { string: 's', integer: 'i', number: 'n', boolean: 'b', object: 'o' };
/** Every kind has the first three, and manifests do not set a status. */
const LEFT_OUT = ['apiVersion', 'kind', 'metadata', 'status'];
const METADATA = 'io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta';
const POD_TEMPLATE = 'io.k8s.api.core.v1.PodTemplateSpec';

export const path = 'shared/kubernetes/src/types/generated/types.json';

/** Numbers each distinct set of fields. shared/kubernetes/src/types/built-in.ts describes the notation. */
class Shapes {
  readonly list: string[] = [];
  private readonly codes = new Map<string, string>();
  private readonly definitions: Record<string, Schema>;

  constructor(definitions: Record<string, Schema>) {
    this.definitions = definitions;
  }

  ofFields(fields: [string, Schema][]): string {
    const shape = fields.map(([name, schema]) => `${name}:${this.of(schema)}`).join(' ');
    if (!this.list.includes(shape)) this.list.push(shape);
    return String(this.list.indexOf(shape));
  }

  ofDefinition(name: string): string {
    if (name.endsWith('.resource.Quantity')) return 'q';
    if (!this.codes.has(name)) {
      // Only a CRD's own schema holds itself; its inner levels are left untyped.
      this.codes.set(name, 'o');
      this.codes.set(name, this.of(this.definitions[name] ?? {}));
    }
    return this.codes.get(name) ?? '?';
  }

  private of(schema: Schema): string {
    if (schema.$ref) return this.ofDefinition(schema.$ref.replace('#/definitions/', ''));
    if (schema.format === 'int-or-string') return 'x';
    if (schema.items) return `[${this.of(schema.items)}`;
    if (schema.additionalProperties) return `{${this.of(schema.additionalProperties)}`;
    if (schema.properties) return this.ofFields(Object.entries(schema.properties));
    return LETTERS[schema.type ?? ''] ?? '?';
  }
}

/** The type of every field of every kind that the server stores. */
export function generate(): string {
  const { definitions } = withApiServer(EVERY_API, (get) => get('/openapi/v2')) as {
    definitions: Record<string, Schema>;
  };
  const shapes = new Shapes(definitions);
  const kinds: Record<string, Record<string, string>> = {};
  for (const { properties = {}, 'x-kubernetes-group-version-kind': ids = [] } of Object.values(definitions)) {
    if (!properties.metadata?.$ref?.endsWith(METADATA)) continue;
    const code = shapes.ofFields(Object.entries(properties).filter(([name]) => !LEFT_OUT.includes(name)));
    for (const { group, version, kind } of ids) (kinds[`${group}/${kind}`] ??= {})[version] = code;
  }
  const [metadata, podTemplate] = [METADATA, POD_TEMPLATE].map((name) => shapes.ofDefinition(name));
  const table = JSON.stringify({ metadata, podTemplate, kinds, shapes: shapes.list }, null, 1);
  return `${table.replaceAll(/^ +/gm, '')}\n`;
}
