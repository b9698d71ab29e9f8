import type { Resource } from '../resource.ts';

/** How a field is patched. With no strategy, a map is merged and a list is replaced. */
export interface FieldRule {
  strategy?: 'merge' | 'replace';
  /** For a merged list of maps: its merge key, then any other keys that tell its items apart. */
  keys?: string[];
  /** The type of the field, or of its items. */
  type?: string | undefined;
}

export interface MergeTable {
  /** The type of each "apiVersion kind". */
  kinds: Record<string, string>;
  types: Record<string, Record<string, FieldRule>>;
}

export const CONTAINER: FieldRule = { type: 'core.v1.Container' };

/** Has `metadata` and no other rule, which is all that is known of a custom kind. */
const ANY_KIND = 'core.v1.ConfigMap';

let loaded: MergeTable | undefined;

function table(): MergeTable {
  return (loaded ??= require('./generated/merge-keys.json') as MergeTable);
}

export function ruleOfKind({ apiVersion, kind }: Resource): FieldRule {
  return { type: table().kinds[`${apiVersion} ${kind}`] ?? ANY_KIND };
}

export function ruleOfField({ type }: FieldRule, field: string): FieldRule {
  const fields = type === undefined ? undefined : table().types[type];
  return (fields && Object.hasOwn(fields, field) && fields[field]) || {};
}
