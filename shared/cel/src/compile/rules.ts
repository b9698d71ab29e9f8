import { mapAt } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';
import { estimateCost, typeAfter } from '../cost/estimate.ts';
import { times } from '../cost/units.ts';
import { ruleDeclarations } from '../rule.ts';
import { visibleSchema, withResourceFields } from '../schema.ts';
import { limitOf, mostOccurrences, typeOfSchema } from '../types/of-schema.ts';
import { BOOL, STRING } from '../types/type.ts';
import { compileTo } from './result.ts';

export interface CompiledRule {
  /** The server's estimate. A rule's is for all the values that it may run on, and a message's for one. */
  cost: number;
  usesOldSelf: boolean;
}

/** A place in a CRD's schema, for the rules that stand there. */
export class RuleScope {
  private constructor(
    private readonly schema: Mapping,
    /** How many values a resource can have here, if the lists and maps above all have limits. */
    private readonly occurrences: number | undefined,
  ) {}

  /** Finds the place by the keys that lead to it, such as `properties`, `spec`, `items`. */
  static at(root: Mapping, keys: readonly string[]): RuleScope {
    let [schema, seen, hasRules] = [root, withResourceFields(root), false];
    let occurrences: number | undefined = 1;
    for (let index = 0; index < keys.length; index++) {
      const step = keys[index] ?? '';
      const name = step === 'properties' ? keys[++index] : undefined;
      const inner = (outer: Mapping): Mapping | undefined =>
        name === undefined ? mapAt(outer, step) : mapAt(outer.properties, name);
      const isMap = schema.type === 'object' && schema.additionalProperties != null;
      const count =
        schema.type === 'array' ? limitOf(schema, 'maxItems') : isMap ? limitOf(schema, 'maxProperties') : 1;
      occurrences = occurrences === undefined || count === undefined ? undefined : times(occurrences, count);
      // Below a rule, the server reuses that rule's types, in which `metadata.name` has lost its limits.
      hasRules ||= Array.isArray(schema['x-kubernetes-validations']);
      schema = inner(schema) ?? {};
      seen = visibleSchema((hasRules && inner(seen)) || schema) ?? schema;
    }
    return new RuleScope(seen, occurrences);
  }

  /** Text is the server's complaint. */
  compile(part: 'rule' | 'messageExpression', text: string, optionalOldSelf: boolean): CompiledRule | string {
    const self = typeOfSchema(this.schema);
    if (!self) return 'a rule needs a schema that has a type, as do its items or values';
    const program = compileTo(
      [part === 'rule' ? BOOL : STRING],
      text,
      ruleDeclarations(self, optionalOldSelf),
    );
    if (typeof program === 'string') return program;
    // The server takes any path to start at `self`, whatever its first name.
    const cost = estimateCost(program.expr, (path) => path.slice(1).reduce(typeAfter, self));
    const count = part === 'rule' ? (this.occurrences ?? mostOccurrences(this.schema)) : 1;
    return { cost: times(cost, count), usesOldSelf: program.names.has('oldSelf') };
  }
}
