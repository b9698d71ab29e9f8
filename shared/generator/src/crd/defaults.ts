import { InputError } from '@krm-fleet/kubernetes';
import { checkShape, defineShape, schema as s, type Schema } from '@krm-fleet/runtime';
import { clone, formatPath, type Mapping } from '@krm-fleet/yaml';
import type { VersionSchema } from './structural.ts';

/** The API server refuses a CRD with a default that breaks its own schema. */
export function defaultsCheck(name: string, versions: readonly VersionSchema[]): () => void {
  const fields = versions.flatMap(({ version, schema }) => withDefaults(schema, `${version} `));
  const shape = defineShape(`${name} defaults`, s.object('', Object.fromEntries(fields)));
  return () => {
    const defaults = Object.fromEntries(fields.map(([field, { json }]) => [field, json.default]));
    const [fault] = checkShape(clone(defaults as Mapping), shape);
    if (!fault) return;
    const [field, ...within] = fault.path;
    const part = within.length > 0 ? `${formatPath(within)}: ` : '';
    throw new InputError(`the default of ${field} breaks its own schema: ${part}${fault.message}`);
  };
}

function withDefaults(schema: Schema, path: string): [string, Schema][] {
  const { json, fields = {}, items, values } = schema;
  const entry = items ?? values;
  const prefix = path.endsWith(' ') ? path : `${path}.`;
  return [
    ...(json.default === undefined ? [] : [[path, schema] satisfies [string, Schema]]),
    ...Object.entries(fields).flatMap(([name, field]) => withDefaults(field, prefix + name)),
    ...(entry ? withDefaults(entry, `${path}[]`) : []),
  ];
}
