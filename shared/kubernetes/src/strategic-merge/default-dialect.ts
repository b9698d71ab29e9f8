import { DEFAULT_OPERATIONS } from '../json-patch/index.ts';
import type { Resource } from '../resource.ts';
import type { MergeDialect, MergeSchema } from './dialect.ts';
import { isDirective } from './directives.ts';
import { planList } from './lists.ts';
import { ANY_KIND, ruleOfBuiltInKind, ruleOfType, type MergeRule } from './rules.ts';
import { checkShape, isEmptyLabels, setScalar } from './scalars.ts';
import { ruleInSwagger } from './swagger.ts';

function ruleOfKnownKind(resource: Resource, schema: MergeSchema | undefined): MergeRule | undefined {
  const rule = (schema && ruleInSwagger(schema.document, resource)) ?? ruleOfBuiltInKind(resource);
  return rule && mergingMaps(rule);
}

/** kustomize merges the one map that Kubernetes replaces, a PodDisruptionBudget's selector, and that works. */
function mergingMaps(rule: MergeRule): MergeRule {
  return {
    ...rule,
    field(name) {
      const inner = rule.field(name);
      if (inner?.strategy === 'replace') return undefined;
      return name === 'spec' && inner ? mergingMaps(inner) : inner;
    },
  };
}

/** kustomize's result wherever that works, with no change that the patch does not ask for. */
export const DEFAULT_MERGE: MergeDialect = {
  ruleOfKind: (resource, schema) => ruleOfKnownKind(resource, schema) ?? ruleOfType(ANY_KIND),
  ruleOfEmbedded: ruleOfKnownKind,
  isDirective,
  intercept(field, merge) {
    checkShape(field);
    return isEmptyLabels(field, merge);
  },
  setScalar,
  planList,
  recordsId: ({ renamed }) => renamed,
  operations: DEFAULT_OPERATIONS,
};
