import type { Schema } from './config/schema.ts';
import type { ConfigKind, KrmFunction } from './define.ts';
import { LOG_LEVEL_VARIABLE } from './host.ts';

const ENVELOPE = new Set(['apiVersion', 'kind', 'metadata']);
const NAME_COLUMN = 30;

export function helpFor(fn: KrmFunction): string {
  const described = new Map<unknown, string>();
  const sections = [
    `${fn.name}: ${fn.summary}`,
    [
      'Usage:',
      `  ${fn.name} < RESOURCE_LIST     as a KRM function, under kpt or kustomize`,
      `  ${fn.name} CONFIG [FILE...]    prints the resources; - is standard input`,
      ...(fn.crd ? [`  ${fn.name} --crd               prints the CustomResourceDefinition`] : []),
      `  ${fn.name} --licenses          prints the licence notices of what it bundles`,
      `  ${fn.name} --help`,
      `Set ${LOG_LEVEL_VARIABLE}=debug for a log on standard error.`,
    ].join('\n'),
    ...fn.configs.map((config) => describeConfig(config, described)),
    `Example:\n${fn.example.trimEnd().replace(/^(?=.)/gm, '  ')}`,
  ];
  return `${sections.join('\n\n')}\n`;
}

function describeConfig(
  { apiVersion, kind, shape }: ConfigKind<unknown>,
  described: Map<unknown, string>,
): string {
  const lines = [`Config: ${kind} (${apiVersion})`, `  ${shape.schema.json.description ?? ''}`];
  const describeFields = ({ fields = {} }: Schema, depth: number): void => {
    for (const [name, field] of Object.entries(fields)) {
      if (field.refused || (depth === 1 && ENVELOPE.has(name))) continue;
      const inner = field.items ?? field.values ?? field;
      // Field specs and selectors recur; their fields are listed once.
      const earlier = inner.fields && described.get(inner.fields);
      const notes = [typeOf(field), ...traitsOf(field), ...(earlier ? [`fields as in ${earlier}`] : [])];
      const label = `${'  '.repeat(depth)}${name} `.padEnd(NAME_COLUMN);
      lines.push(`${label}${field.json.description ?? ''} (${notes.join('; ')})`);
      if (!inner.fields || earlier) continue;
      described.set(inner.fields, name);
      describeFields(inner, depth + 1);
    }
  };
  describeFields(shape.schema, 1);
  return lines.join('\n');
}

function typeOf({ json, asWritten }: Schema): string {
  if (json.enum) return json.enum.join(' | ');
  const names: Record<string, string> = { array: 'list', object: 'map' };
  return asWritten
    ? 'string'
    : [json.type ?? 'any']
        .flat()
        .map((type) => names[type] ?? type)
        .join(' or ');
}

function traitsOf({ json, optional }: Schema): string[] {
  if (json.default === undefined) return optional ? [] : ['required'];
  return typeof json.default === 'object' ? [] : [`default ${JSON.stringify(json.default)}`];
}
