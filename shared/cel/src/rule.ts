import { child, type Mapping, type Path, type Value } from '@krm-fleet/yaml';
import { MAX_RESOURCE_STEPS, MAX_RULE_STEPS, type Budget } from './budget.ts';
import { parseFieldPath } from './field-path.ts';
import { compile, type Program } from './program.ts';
import { fromData } from './values/data.ts';
import { NONE, NO_OVERLOAD, type CelValue } from './values/value.ts';

export interface RuleFault {
  /** The field that the API server would name. Empty for the root. */
  path: Path;
  /** The server's text after the field. */
  message: string;
}

/** Runs the rules of one schema on one value. */
export type Check = (value: Value, path: Path, budget: Budget) => RuleFault[];

interface Rule {
  /** What errors call the rule: its message, or else its text. */
  label: string;
  program: Program;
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

function describeCompileError(error: unknown): string {
  if (error instanceof RangeError) return 'the expression is nested too deeply';
  // The parser's position is in the rewritten text, so it would mislead.
  return (error instanceof Error ? error.message : String(error)).replace(
    /^<input>:\d+:\d+:/,
    'syntax error:',
  );
}

function shorten(text: string): string {
  return text.length > 300 ? `${text.slice(0, 300)}...` : text;
}

/** An error if the rule is broken, and nothing if it only applies to updates. */
function compileRule(source: Value, schema: Mapping): Rule | Error | undefined {
  const [text, message] = [textAt(source, 'rule'), textAt(source, 'message')];
  const messageExpression = textAt(source, 'messageExpression');
  let part = `rule: ${text}`;
  try {
    if (text === '') return new Error('an entry of x-kubernetes-validations has no rule as text');
    const program = compile(text, schema);
    if (program.usesOldSelf && child(source, 'optionalOldSelf') !== true) return undefined;
    const fieldPath = parseFieldPath(textAt(source, 'fieldPath'), schema);
    part = `messageExpression: ${messageExpression}`;
    return {
      label: message || text,
      program,
      message: message || `failed rule: ${text}`,
      messageProgram: messageExpression ? compile(messageExpression, schema) : undefined,
      reason: textAt(source, 'reason'),
      fieldPath,
    };
  } catch (error) {
    return new Error(`${describeCompileError(error)} in ${shorten(part)}`);
  }
}

/** A `messageExpression` that fails, or gives no single short line, yields to the plain message. */
function messageOf(rule: Rule, self: CelValue, budget: Budget): string {
  // On create the server gives it no `oldSelf`, not even an empty optional.
  const result = budget.run(() => rule.messageProgram?.run(self));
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
  const steps = exceeded === 'rule' ? MAX_RULE_STEPS : MAX_RESOURCE_STEPS;
  return `no further validation rules will be run, because the cost limit of ${steps / 1e6} million steps for one ${exceeded} was exceeded by rule: ${label}`;
}

export function compileCheck(sources: Value[], schema: Mapping): Check {
  const rules = sources.flatMap((source) => compileRule(source, schema) ?? []);
  const type = JSON.stringify(textAt(schema, 'type'));
  return (value, path, budget) => {
    const faults: RuleFault[] = [];
    const invalid = (detail: string): number => faults.push({ path, message: withReason('', type, detail) });
    const self = fromData(value, schema);
    for (const rule of rules) {
      if (rule instanceof Error) {
        invalid(`rule compile error: ${rule.message}`);
        continue;
      }
      const result = budget.run(() => rule.program.run(self, NONE));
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
