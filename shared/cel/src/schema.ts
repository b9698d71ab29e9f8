import { mapAt } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';

const TEXT = { type: 'string' };

/** Rules may read these fields of any resource, whether or not its schema lists them. */
export function withResourceFields(schema: Mapping): Mapping {
  const metadata = mapAt(schema.properties, 'metadata');
  const declared = [
    mapAt(schema.properties, 'apiVersion'),
    mapAt(schema.properties, 'kind'),
    mapAt(metadata?.properties, 'name'),
    mapAt(metadata?.properties, 'generateName'),
  ];
  if (declared.every((field) => field?.type === 'string')) return schema;
  const properties = {
    ...mapAt(schema, 'properties'),
    apiVersion: TEXT,
    kind: TEXT,
    metadata: { type: 'object', properties: { name: TEXT, generateName: TEXT } },
  };
  return { ...schema, properties };
}

/** A schema as rules see it. */
export function visibleSchema(schema: Mapping | undefined): Mapping | undefined {
  return schema?.['x-kubernetes-embedded-resource'] === true ? withResourceFields(schema) : schema;
}

export const KEYWORDS = new Set(
  'true false null in as break const continue else for function if import let loop package namespace return var void while'.split(
    ' ',
  ),
);
const ESCAPES = new Map([
  ['__underscores__', '__'],
  ['__dot__', '.'],
  ['__dash__', '-'],
  ['__slash__', '/'],
]);

/** The field that a name in a rule stands for: `a__dash__b` is `a-b`, and `__if__` is `if`. */
export function unescapeName(name: string): string {
  if (!name.includes('__')) return name;
  if (name.startsWith('__') && name.endsWith('__') && KEYWORDS.has(name.slice(2, -2)))
    return name.slice(2, -2);
  return name.replace(/__(?:underscores|dot|dash|slash)__/g, (escape) => ESCAPES.get(escape) ?? escape);
}

/** The name by which a rule reads a field. */
export function escapeName(key: string): string {
  if (KEYWORDS.has(key)) return `__${key}__`;
  return key.replace(/__|[-./]/g, (part) => [...ESCAPES].find(([, plain]) => plain === part)?.[0] ?? part);
}
