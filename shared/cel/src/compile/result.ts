import { compile, type Program } from '../program.ts';
import type { Declarations } from '../types/declarations.ts';
import { describe, type Type } from '../types/type.ts';

/** Compiles a new expression, which must give one of these types. Text is the server's complaint. */
export function compileTo(results: Type[], text: string, declarations: Declarations): Program | string {
  const program = compile(text, declarations);
  if (program instanceof Error) return `compilation failed: ${program.message}`;
  if (results.length === 0 || results.some(({ name }) => name === program.type.name)) return program;
  const wanted = results[0]?.name ?? '';
  const advice = program.type.name === 'dyn' ? `; convert it with ${wanted}(...)` : '';
  return `must evaluate to ${wanted} but got ${describe(program.type)}${advice}`;
}
