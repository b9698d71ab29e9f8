import { child, type Value } from '@krm-fleet/yaml';
import { show, type Cursor } from '../cursor.ts';
import type { Violation } from './constraints.ts';

const DEMANDS: Record<string, (limit: string) => string> = {
  minimum: (limit) => `should be greater than or equal to ${limit}`,
  maximum: (limit) => `should be less than or equal to ${limit}`,
  exclusiveMinimum: (limit) => `should be greater than ${limit}`,
  exclusiveMaximum: (limit) => `should be less than ${limit}`,
  minLength: (limit) => `should be at least ${limit} chars long`,
  minItems: (limit) => `should have at least ${limit} items`,
  minProperties: (limit) => `should have at least ${limit} properties`,
  pattern: (limit) => `should match '${limit}'`,
};

const COMBINATIONS: Record<string, string> = {
  anyOf: 'must validate at least one schema (anyOf)',
  oneOf: 'must validate one and only one schema (oneOf)',
  not: 'must not validate the schema (not)',
};

/** After one of these the server runs no CEL rule. */
const BLOCKING = new Set(['required', 'enum', 'format', 'maxLength', 'maxItems', 'maxProperties']);

/** Reports ajv's findings in the server's words. Returns whether any of them keeps CEL rules from running. */
export function reportViolations(
  node: Cursor,
  violations: readonly Violation[],
  reportsItself?: (node: Cursor, violation: Violation) => boolean,
): boolean {
  const kept = violations.filter((violation) => !isOfLesserBranch(violation, violations));
  for (const violation of kept)
    if (!reportsItself?.(node, violation)) report(locate(node, violation.instancePath), violation);
  return kept.some(({ keyword }) => BLOCKING.has(keyword));
}

/** Like the server, tell why one alternative failed, not why each did. */
function isOfLesserBranch({ schemaPath }: Violation, all: readonly Violation[]): boolean {
  const [, combinator, branch] = /^(.*?\/(?:anyOf|oneOf))\/(\d+)\//.exec(schemaPath) ?? [];
  if (combinator === undefined) return false;
  return (
    branch !== '0' || all.some((other) => other.schemaPath === combinator && other.params.passingSchemas)
  );
}

export function locate(node: Cursor, pointer: string): Cursor {
  const steps = pointer.split('/').slice(1);
  return steps.reduce(
    (field, step) =>
      field.at(Array.isArray(field.value) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')),
    node,
  );
}

function report(field: Cursor, { keyword, schema, parentSchema, params }: Violation): void {
  const subject = `${field.name} in body`.trimStart();
  switch (keyword) {
    case 'required':
      return field.at(String(params.missingProperty)).required();
    case 'enum':
      return field.unsupported(schema as Value[]);
    case 'maxLength':
      return field.tooLong(Number(schema));
    case 'maxItems':
    case 'maxProperties':
      return field.tooMany(Number(schema));
    case 'format': {
      const format = child(parentSchema, 'title') as string;
      return field.invalid(
        `${subject} must be of type ${format}${field.isSecret ? '' : `: ${show(field.text)}`}`,
      );
    }
    case 'multipleOf': {
      const hint =
        Number(schema) < 1 && Number.isInteger(field.value)
          ? '; with that factor, the server refuses every whole number'
          : '';
      return field.invalid(`${subject} should be a multiple of ${show(schema as Value)}${hint}`);
    }
    case 'minItems':
    case 'minProperties':
      return field.invalid(`${subject} ${DEMANDS[keyword]?.(String(schema))}`, field.size);
    case 'anyOf':
    case 'oneOf':
    case 'not': {
      const found = params.passingSchemas ? '. Found more than one valid alternative' : '. Found none valid';
      return field.invalid(`"${field.name}" ${COMBINATIONS[keyword]}${keyword === 'oneOf' ? found : ''}`, '');
    }
    default:
      return field.invalid(`${subject} ${DEMANDS[keyword]?.(String(schema))}`);
  }
}
