import type { FieldRule, MergeTable } from '../../../shared/kubernetes/src/strategic-merge/rules.ts';
import { oneEntryALine } from '../format.ts';
import { EVERY_API, withApiServer } from '../server.ts';

interface Property {
  $ref?: string;
  items?: Property;
  'x-kubernetes-patch-strategy'?: string;
  'x-kubernetes-patch-merge-key'?: string;
  'x-kubernetes-list-map-keys'?: string[];
}

interface Definition {
  properties?: Record<string, Property>;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
}

export const path = 'shared/kubernetes/src/strategic-merge/generated/merge-keys.json';

/** Every field with a patch strategy, and the fields that lead to one from a kind. */
export function generate(): string {
  const { definitions } = withApiServer(EVERY_API, (get) => get('/openapi/v2')) as {
    definitions: Record<string, Definition>;
  };
  const table: MergeTable = { kinds: {}, types: {} };
  const visited = new Set<string>();

  /** Adds a type to the table and gives its name there, unless no strategy lies below it. */
  function addType(fullName: string): string | undefined {
    const name = fullName.split('.').slice(-3).join('.');
    if (!visited.has(fullName)) {
      visited.add(fullName);
      for (const [field, property] of Object.entries(definitions[fullName]?.properties ?? {})) {
        const reference = (property.items ?? property).$ref?.replace('#/definitions/', '');
        const rule = { ...strategyOf(property), type: reference && addType(reference) };
        if (rule.strategy ?? rule.type) (table.types[name] ??= {})[field] = rule;
      }
    }
    return table.types[name] && name;
  }

  for (const [fullName, definition] of Object.entries(definitions)) {
    for (const { group, version, kind } of definition['x-kubernetes-group-version-kind'] ?? []) {
      const type = kind.endsWith('List') ? undefined : addType(fullName);
      if (type) table.kinds[`${group && `${group}/`}${version} ${kind}`] = type;
    }
  }
  return `{\n"kinds":${oneEntryALine(table.kinds)},\n"types":${oneEntryALine(table.types)}\n}\n`;
}

function strategyOf(property: Property): FieldRule {
  const strategies = property['x-kubernetes-patch-strategy']?.split(',') ?? [];
  if (strategies.includes('replace')) return { strategy: 'replace' };
  if (!strategies.includes('merge') || !property.items) return {};
  const key = property['x-kubernetes-patch-merge-key'];
  if (key === undefined) return { strategy: 'merge' };
  return { strategy: 'merge', keys: [...new Set([key, ...(property['x-kubernetes-list-map-keys'] ?? [])])] };
}
