import type * as Compilers from '@krm-fleet/cel/compile';
import { show, type Cursor } from '../cursor.ts';

/** Loaded late: CEL is the largest part of the program, and most resources have none. */
export function compilers(): typeof Compilers {
  return require('@krm-fleet/cel/compile') as typeof Compilers;
}

export function refuse(expression: Cursor, complaint: string): void {
  expression.add('cel', `Invalid value: ${show(expression.text)}: ${complaint}`, expression.text);
}

/** A CEL expression that must be there. `errorIn` gives the server's complaint about it, if any. */
export function checkExpression(
  expression: Cursor | undefined,
  errorIn: (text: string) => string | undefined,
): void {
  if (!expression) return;
  if (expression.text.trim() === '') return expression.required();
  const complaint = errorIn(expression.text);
  if (complaint !== undefined) refuse(expression, complaint);
}
