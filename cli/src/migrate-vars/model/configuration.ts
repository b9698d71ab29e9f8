import type { FieldSpec } from '@krm-fleet/kubernetes';
import { mergeSpecs, readSpecs, sortSpecs } from './field-specs.ts';
import { readId, type Gvk } from './resource.ts';
import { entries, field, items, type Tree } from './tree.ts';

export interface ReferenceRule {
  target: Partial<Gvk>;
  fieldSpecs: FieldSpec[];
}

export interface Configuration {
  /** By the key that a `configurations` file uses. */
  specs: ReadonlyMap<string, FieldSpec[]>;
  references: ReferenceRule[];
}

export function specsFor({ specs }: Configuration, name: string): FieldSpec[] {
  return specs.get(name) ?? [];
}

export function readConfiguration(tree: Tree | undefined, names: Iterable<string>): Configuration {
  const given = entries(tree).length === 0 ? [] : [...names];
  return {
    specs: new Map(given.map((name) => [name, sortSpecs(readSpecs(field(tree, name)))])),
    references: items(field(tree, 'nameReference')).map((rule) => ({
      target: readId(rule),
      fieldSpecs: readSpecs(field(rule, 'fieldSpecs')),
    })),
  };
}

export function mergeConfigurations(held: Configuration, incoming: Configuration): Configuration {
  const names = new Set([...held.specs.keys(), ...incoming.specs.keys()]);
  const rules = [...held.references, ...incoming.references];
  return {
    specs: new Map(
      [...names].map((name) => [name, mergeSpecs(specsFor(held, name), specsFor(incoming, name))]),
    ),
    references: [...new Set(rules)],
  };
}
