// What the server demands of literals once an expression has its types.
import { CLAUSE } from '../libraries/interpolation.ts';
import { childrenOf, type Expr, type Item } from '../syntax/expr.ts';
import { fail } from '../values/value.ts';
import { mismatch } from './check.ts';
import { DYN, describe, isSame, optionalValue, type Type } from './type.ts';

const INTEGERS = ['int', 'uint'];
const CLAUSE_TYPES = new Map([
  ['s', [...INTEGERS, ...'bool bytes double duration list map null string timestamp type'.split(' ')]],
  ['d', INTEGERS],
  ['o', INTEGERS],
  ['b', [...INTEGERS, 'bool']],
  ['x', [...INTEGERS, 'string', 'bytes']],
  ['X', [...INTEGERS, 'string', 'bytes']],
  ['f', ['double', 'string']],
  ['e', ['double', 'string']],
]);

function typeOfItem({ value: { type = DYN }, isOptional }: Item): Type {
  return isOptional ? (optionalValue(type) ?? type) : type;
}

function checkAlike([first = DYN, ...rest]: Type[]): void {
  for (const type of rest) if (!isSame(first, type)) mismatch(first, type);
}

function checkArgument(letter: string, argument: Expr): void {
  const types =
    CLAUSE_TYPES.get(letter) ??
    fail(`could not parse formatting clause: unrecognized formatting clause "${letter}"`);
  const { type = DYN } = argument;
  if (type.name !== 'dyn' && !types.includes(type.name))
    fail(`error during formatting: %${letter} cannot be used on ${describe(type)}`);
  if (argument.kind === 'list' || argument.kind === 'map')
    for (const part of childrenOf(argument)) checkArgument(letter, part);
}

function checkFormat([template, values]: Expr[]): void {
  if (template?.kind !== 'literal' || typeof template.value !== 'string' || values?.kind !== 'list') return;
  const clauses = [...template.value.matchAll(CLAUSE)].filter(([clause]) => clause !== '%%');
  clauses.forEach(([, , letter = ''], index) =>
    checkArgument(letter, values.items[index]?.value ?? fail(`index ${index} out of range`)),
  );
  if (values.items.length > clauses.length)
    fail(
      `too many arguments supplied to string.format (expected ${clauses.length}, got ${values.items.length})`,
    );
}

/** Throws for a list or map of mixed types, and for a format that does not fit its arguments. */
export function checkLiterals(expr: Expr, mayMix = false): void {
  const isFormat = expr.kind === 'call' && expr.name === '.format';
  if (isFormat) checkFormat(expr.args);
  if (!mayMix && (expr.kind === 'list' || expr.kind === 'map')) checkAlike(expr.items.map(typeOfItem));
  if (!mayMix && expr.kind === 'map') checkAlike(expr.items.map(({ key }) => key.type ?? DYN));
  for (const part of childrenOf(expr)) checkLiterals(part, mayMix || isFormat);
}
