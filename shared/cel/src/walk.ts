import { mapAt } from '@krm-fleet/kubernetes';
import { child, isMap, keysOf, type Key, type Mapping, type Value } from '@krm-fleet/yaml';
import { Budget } from './budget.ts';
import type * as Rules from './rule.ts';
import { visibleSchema, withResourceFields } from './schema.ts';

/** A schema with rules in it or below it. Branches without any are left out. */
interface Branch {
  check: Rules.Check | undefined;
  properties: [string, Branch][];
  items: Branch | undefined;
  values: Branch | undefined;
}

function lazyCheck(schema: Mapping, isRoot: boolean): Rules.Check | undefined {
  const rules = schema['x-kubernetes-validations'];
  if (!Array.isArray(rules) || rules.length === 0) return undefined;
  let check: Rules.Check | undefined;
  return (...args) => {
    // Loaded late: most resources meet no rule, and every run pays for start-up.
    check ??= (require('./rule.ts') as typeof Rules).compileCheck(
      rules,
      isRoot ? withResourceFields(schema) : (visibleSchema(schema) ?? schema),
    );
    return check(...args);
  };
}

function branchOf(schema: Value | undefined, isRoot = false): Branch | undefined {
  if (!isMap(schema)) return undefined;
  const check = lazyCheck(schema, isRoot);
  const properties = Object.entries(mapAt(schema, 'properties') ?? {}).flatMap(
    ([name, property]): [string, Branch][] => {
      const branch = branchOf(property);
      return branch ? [[name, branch]] : [];
    },
  );
  const items = branchOf(schema.items);
  const values = branchOf(schema.additionalProperties);
  return check || items || values || properties.length > 0 ? { check, properties, items, values } : undefined;
}

/**
 * Checks resources against the `x-kubernetes-validations` in a CRD version's `openAPIV3Schema`, as the API
 * server does on create. Give it each resource with nulls dropped and defaults applied. A field's default is
 * checked against that field's schema, and also as an update that leaves it `unchanged`.
 */
export function compileRules(
  schema: Mapping,
  isResource = true,
): (value: Value, update?: 'unchanged') => Rules.RuleFault[] {
  const root = branchOf(schema, isResource);
  if (!root) return () => [];
  return (resource, update) => {
    const faults: Rules.RuleFault[] = [];
    const budget = new Budget();
    const visit = (branch: Branch, value: Value | undefined, path: Key[]): void => {
      if (value === undefined || value === null || budget.exceeded) return;
      const { check, properties, items, values } = branch;
      if (check) faults.push(...check(value, path, budget, update !== undefined));
      if (Array.isArray(value)) {
        if (items) value.forEach((item, index) => visit(items, item, [...path, index]));
      } else if (isMap(value)) {
        if (values) for (const key of keysOf(value)) visit(values, value[key], [...path, key]);
        for (const [name, property] of properties) visit(property, child(value, name), [...path, name]);
      }
    };
    visit(root, resource, []);
    return faults;
  };
}
