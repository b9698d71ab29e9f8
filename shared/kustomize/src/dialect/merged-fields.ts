import { InputError, type FieldSpec, type KindFilter } from '@krm-fleet/kubernetes';
import { NO_CONFIGURATION, type Configuration } from '@krm-fleet/transform';
import type { Fields, LabelEntry } from '../fields.ts';
import { compareKinds } from '../order.ts';
import { FIELD_LISTS, defaultTables, type FieldTables } from './default-fields.ts';

type References = FieldTables['nameReference'];

const KIND_PARTS = ['group', 'version', 'kind'] as const;

export function isSelected(kind: KindFilter, by: KindFilter): boolean {
  return KIND_PARTS.every((part) => !by[part] || by[part] === kind[part]);
}

/** A spec is dropped if a narrower one with its path is held already. */
function mergeSpecs(held: readonly FieldSpec[], incoming: readonly FieldSpec[]): FieldSpec[] {
  const merged = [...held];
  for (const spec of incoming) {
    const rival = merged.find((other) => other.path === spec.path && isSelected(other, spec));
    if (!rival) merged.push(spec);
    else if (!rival.create !== !spec.create) {
      const message = `kustomize finds the field specs for ${spec.path} in conflict, since only one of them has \`create\``;
      throw new InputError(
        message,
        [spec, rival].find((each) => !defaultSpecs().has(each)),
      );
    }
  }
  return merged;
}

function mergeReferences(held: References, incoming: References): References {
  const merged = [...held];
  for (const entry of incoming) {
    const index = merged.findIndex((other) => isSelected(other, entry) && isSelected(entry, other));
    const other = merged[index];
    if (!other) merged.push(entry);
    else if (other !== entry)
      merged[index] = { ...other, fieldSpecs: mergeSpecs(other.fieldSpecs, entry.fieldSpecs) };
  }
  return merged;
}

let defaults: FieldTables | undefined;

function defaultFields(): FieldTables {
  if (defaults) return defaults;
  const tables = defaultTables();
  for (const list of Object.values(tables)) list.sort(compareKinds);
  return (defaults = tables);
}

function defaultSpecs(): Set<FieldSpec> {
  const tables = defaultFields();
  return new Set([
    ...FIELD_LISTS.flatMap((list) => tables[list]),
    ...tables.nameReference.flatMap((entry) => entry.fieldSpecs),
  ]);
}

/** The result is sorted with the narrower specs first, so that merging it again drops the wider ones. */
function merge(held: FieldTables, incoming: FieldTables): FieldTables {
  const plain = defaultFields();
  if (incoming === plain && (held === plain || held === NO_CONFIGURATION)) return plain;
  const merged = {
    ...held,
    nameReference: mergeReferences(held.nameReference, incoming.nameReference).sort(compareKinds),
  };
  for (const list of FIELD_LISTS) {
    const isDefault =
      incoming[list] === plain[list] && (held[list] === plain[list] || held[list].length === 0);
    if (isDefault) merged[list] = plain[list];
    else if (incoming[list].length > 0)
      merged[list] = mergeSpecs(held[list], incoming[list]).sort(compareKinds);
  }
  return merged;
}

/** Field specs as kustomize merges them. */
export class MergedFields implements Fields {
  readonly configuration = NO_CONFIGURATION;

  constructor(readonly tables: FieldTables = NO_CONFIGURATION) {}

  specs(list: (typeof FIELD_LISTS)[number]): FieldSpec[] {
    return this.tables[list];
  }

  labelSpecs({ fields = [], includeSelectors, includeTemplates }: LabelEntry): { fieldSpecs: FieldSpec[] } {
    const { labels, commonLabels, templateLabels } = this.tables;
    const own = mergeSpecs(fields, labels);
    if (includeSelectors) return { fieldSpecs: mergeSpecs(own, commonLabels) };
    const withTemplates = includeTemplates ? mergeSpecs(own, templateLabels) : own;
    return { fieldSpecs: mergeSpecs(withTemplates, [{ path: 'metadata/labels', create: true }]) };
  }

  withBase(base: MergedFields): Fields {
    return new MergedFields(merge(this.tables, base.tables));
  }

  withOwn(configurations: readonly Configuration[], crds: readonly Configuration[]): Fields {
    const all = (parts: readonly FieldTables[]): FieldTables => parts.reduce(merge, NO_CONFIGURATION);
    const own =
      configurations.length > 0 ? merge(defaultFields(), all(configurations.map(sorted))) : defaultFields();
    const tables = merge(this.tables, own);
    return new MergedFields(crds.length > 0 ? merge(tables, all(crds)) : tables);
  }
}

function sorted(tables: FieldTables): FieldTables {
  const copy = { ...tables };
  for (const list of FIELD_LISTS) copy[list] = tables[list].toSorted(compareKinds);
  return copy;
}
