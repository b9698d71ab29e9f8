// Globals of Node's that authors count on. The bundler puts them into a function that names them.
import { deserialize, serialize } from '@ungap/structured-clone';
import { write } from './io.ts';

export function structuredClone<T>(value: T): T {
  return deserialize(serialize(value)) as T;
}

function print(...values: unknown[]): void {
  write(2, `${values.map(describe).join(' ')}\n`);
}

function describe(value: unknown): string {
  if (typeof value === 'string' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value) ?? typeof value;
  } catch {
    // Printing a value with a cycle is no reason to fail.
    return typeof value;
  }
}

const METHODS = ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace'];
export const console = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ METHODS.map((name) => [name, print]),
);
