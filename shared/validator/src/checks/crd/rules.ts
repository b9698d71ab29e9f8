// A CRD's `x-kubernetes-validations`, as the server checks them before it accepts the CRD.
import type * as Cel from '@krm-fleet/cel';
import type { Mapping } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { oneOf } from '../basics.ts';
import { compilers, refuse } from '../expressions.ts';
import { RULES, type SchemaNode } from './nodes.ts';

const MAX_RULE_COST = 10_000_000;
const MAX_SCHEMA_COST = 100_000_000;
const REASONS = ['FieldValueDuplicate', 'FieldValueForbidden', 'FieldValueInvalid', 'FieldValueRequired'];
const ADVICE =
  'simplify it, or add maxItems, maxProperties and maxLength to the lists, maps and strings that it reads or stands in';

const hasLineBreak = ({ text }: Cursor): boolean => /[\r\n]/.test(text.trim());

/** The keys that a path such as `.spec.size` names. Reports it if the schema has no such field. */
export function keysOfPath(path: Cursor, schema: Cursor): string[] | undefined {
  try {
    return (require('@krm-fleet/cel') as typeof Cel).parseFieldPath(path.text, schema.value as Mapping);
  } catch (error) {
    path.invalid((error as Error).message.replace(`fieldPath ${path.text} `, ''));
    return undefined;
  }
}

export function checkRuleFields(node: Cursor): void {
  for (const entry of node.at(RULES).items) {
    const [rule, message] = [entry.at('rule'), entry.at('message')];
    if (rule.text.trim() === '') rule.required();
    for (const key of ['message', 'messageExpression'])
      if (entry.filled(key)?.text.trim() === '') entry.at(key).invalid('must not be blank');
    if (hasLineBreak(message)) message.invalid('must not contain line breaks');
    if (hasLineBreak(rule) && message.text === '') message.required('a rule of several lines needs one');
    oneOf(entry.optional('reason'), REASONS);
    const path = entry.filled('fieldPath');
    if (path) keysOfPath(path, node);
  }
}

function excess(cost: number, limit: number): string {
  const factor = cost / limit;
  const shown = factor > 100 ? 'more than 100' : factor.toFixed(factor < 1.5 ? 6 : 1);
  return `exceeds budget by factor of ${shown}x`;
}

export function compileRules(root: Cursor, nodes: readonly SchemaNode[]): void {
  const costs: { text: Cursor; cost: number }[] = [];
  const depth = root.path.length;
  for (const { field, uncorrelated } of nodes) {
    if (field.at(RULES).size === 0) continue;
    const scope = compilers().RuleScope.at(root.value as Mapping, field.path.slice(depth) as string[]);
    for (const entry of field.at(RULES).items) {
      const compile = (part: 'rule' | 'messageExpression'): { usesOldSelf: boolean } | undefined => {
        const text = entry.at(part);
        const result = scope.compile(part, text.text, entry.at('optionalOldSelf').isTrue);
        if (typeof result === 'string') {
          refuse(text, result);
          return undefined;
        }
        costs.push({ text, cost: result.cost });
        if (result.cost > MAX_RULE_COST)
          text.add(
            'cel',
            `Forbidden: estimated ${part} cost ${excess(result.cost, MAX_RULE_COST)}; ${ADVICE}`,
          );
        return result;
      };
      const rule = compile('rule');
      if (!rule) continue;
      if (entry.filled('messageExpression')) compile('messageExpression');
      if (!rule.usesOldSelf)
        entry.optional('optionalOldSelf')?.invalid('may not be set if oldSelf is not used in rule');
      else if (uncorrelated)
        refuse(
          entry.at('rule'),
          `oldSelf cannot be used within ${uncorrelated.name}, a list whose x-kubernetes-list-type is not map`,
        );
    }
  }

  const total = costs.reduce((sum, { cost }) => sum + cost, 0);
  // A rule that is too costly by itself has been reported, and may be the whole cause.
  if (total <= MAX_SCHEMA_COST || costs.some(({ cost }) => cost > MAX_RULE_COST)) return;
  root.add('cel', `Forbidden: estimated cost of all rules in the schema ${excess(total, MAX_SCHEMA_COST)}`);
  for (const { text } of costs.sort((a, b) => b.cost - a.cost).slice(0, 4))
    text.add('cel', `Forbidden: is among the costliest rules of a schema that exceeds its budget; ${ADVICE}`);
}
