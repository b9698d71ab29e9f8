import { child, type Mapping, type Path, type Value } from '@krm-fleet/yaml';
import { MAX_RESOURCE_STEPS, MAX_RULE_STEPS, type Budget } from './budget.ts';
import { parseFieldPath } from './field-path.ts';
import { compile, type Program } from './program.ts';
import type { Declarations } from './types/declarations.ts';
import { typeOfSchema } from './types/of-schema.ts';
import { DYN, optionalType, type Type } from './types/type.ts';
import { fromData } from './values/data.ts';
import { NONE, NO_OVERLOAD, Optional, type CelValue } from './values/value.ts';

export interface RuleFault {
  /** The field that the API server would name. Empty for the root. */
  path: Path;
  /** The server's text after the field. */
  message: string;
}

/** Runs the rules of one schema on one value. */
export type Check = (value: Value, path: Path, budget: Budget, isUnchanged: boolean) => RuleFault[];

interface Rule {
  /** What errors call the rule: its message, or else its text. */
  label: string;
  program: Program;
  optionalOldSelf: boolean;
  message: string;
  messageProgram: Program | undefined;
  reason: string;
  fieldPath: string[];
}

const MAX_MESSAGE_BYTES = 5 * 1024;

function textAt(source: Value, key: string): string {
  const value = child(source, key);
  return typeof value === 'string' ? value.trim() : '';
}

export function ruleDeclarations(self: Type, optionalOldSelf: boolean): Declarations {
  const oldSelf = optionalOldSelf ? optionalType(self) : self;
  return { variables: new Map(Object.entries({ self, oldSelf })) };
}

function shorten(text: string): string {
  return text.length > 300 ? `${text.slice(0, 300)}...` : text;
}

/** An error if the rule is broken. */
function compileRule(source: Value, schema: Mapping, self: Type): Rule | Error {
  const [text, message] = [textAt(source, 'rule'), textAt(source, 'message')];
  if (text === '') return new Error('an entry of x-kubernetes-validations has no rule as text');
  const optionalOldSelf = child(source, 'optionalOldSelf') === true;
  const declarations = { ...ruleDeclarations(self, optionalOldSelf), hasListExtension: true };
  const compilePart = (part: string): Program => {
    const program = compile(textAt(source, part), declarations);
    if (program instanceof Error)
      throw new Error(`${program.message} in ${shorten(`${part}: ${textAt(source, part)}`)}`);
    return program;
  };
  try {
    return {
      label: message || text,
      program: compilePart('rule'),
      optionalOldSelf,
      message: message || `failed rule: ${text}`,
      messageProgram: textAt(source, 'messageExpression') ? compilePart('messageExpression') : undefined,
      reason: textAt(source, 'reason'),
      fieldPath: parseFieldPath(textAt(source, 'fieldPath'), schema),
    };
  } catch (error) {
    return error as Error;
  }
}

/** A `messageExpression` that fails, or gives no single short line, yields to the plain message. */
function messageOf(rule: Rule, self: CelValue, budget: Budget): string {
  // On create the server gives it no `oldSelf`, not even an empty optional.
  const result = budget.run(() => rule.messageProgram?.run({ self }));
  const text = typeof result === 'string' ? result.trim() : '';
  const usable = text !== '' && !text.includes('\n') && Buffer.byteLength(text) <= MAX_MESSAGE_BYTES;
  return usable ? text : rule.message;
}

function withReason(reason: string, shown: string, message: string): string {
  if (reason === 'FieldValueRequired') return `Required value: ${message}`;
  if (reason === 'FieldValueForbidden') return `Forbidden: ${message}`;
  if (reason === 'FieldValueDuplicate') return `Duplicate value: ${shown}`;
  return `Invalid value: ${shown}: ${message}`;
}

function describeError({ message }: Error, { label }: Rule): string {
  return message.startsWith(NO_OVERLOAD)
    ? `'${message}': call arguments did not match a supported operator, function or macro signature for rule: ${label}`
    : `${message} evaluating rule: ${label}`;
}

function describeExcess({ exceeded }: Budget, { label }: Rule): string {
  if (exceeded === 'resource cost')
    return 'validation failed due to running out of cost budget, no further validation rules will be run';
  return exceeded === 'rule cost'
    ? `'operation cancelled: actual cost limit exceeded': no further validation rules will be run due to call cost exceeds limit for rule: ${label}`
    : `no further validation rules will be run, because the limit of ${MAX_RULE_STEPS / 1e6} million steps for a rule or ${MAX_RESOURCE_STEPS / 1e6} million for a resource was exceeded by rule: ${label}`;
}

export function compileCheck(sources: Value[], schema: Mapping): Check {
  const selfType = typeOfSchema(schema) ?? DYN;
  const rules = sources.map((source) => compileRule(source, schema, selfType));
  const type = JSON.stringify(textAt(schema, 'type'));
  return (value, path, budget, isUnchanged) => {
    const faults: RuleFault[] = [];
    const invalid = (detail: string): number => faults.push({ path, message: withReason('', type, detail) });
    const self = fromData(value, schema);
    for (const rule of rules) {
      if (rule instanceof Error) {
        invalid(`rule compile error: ${rule.message}`);
        continue;
      }
      if (rule.program.names.has('oldSelf') && !rule.optionalOldSelf && !isUnchanged) continue;
      const oldSelf = !isUnchanged ? NONE : rule.optionalOldSelf ? new Optional(self) : self;
      const result = budget.run(() => rule.program.run({ self, oldSelf }));
      const message = result === false && !budget.exceeded ? messageOf(rule, self, budget) : undefined;
      if (budget.exceeded) {
        invalid(describeExcess(budget, rule));
        break;
      }
      if (message !== undefined) {
        faults.push({ path: [...path, ...rule.fieldPath], message: withReason(rule.reason, type, message) });
      } else if (result instanceof Error) invalid(describeError(result, rule));
      else if (result !== true) invalid(`rule must evaluate to a bool: ${rule.label}`);
    }
    return faults;
  };
}
