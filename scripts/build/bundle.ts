import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { compileFunction } from 'node:vm';
import { build, type BuildOptions } from 'esbuild';
import type { Shape } from '../../shared/runtime/src/config/shape.ts';
import { precompiledValidators } from './validators.ts';

export interface Program {
  /** A module that does nothing on import but define things. */
  entry: string;
  /** Code that starts the program, with that module as `entry` and the runtime as `runtime`. */
  start: string;
}

async function bundleText({ entry }: Program, code: string, options: BuildOptions): Promise<string> {
  const contents = `import * as entry from ${JSON.stringify(entry)}; import * as runtime from '@krm-fleet/runtime'; ${code}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: dirname(entry) },
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    mainFields: ['module', 'main'],
    legalComments: 'eof',
    // Far too big to load at each start, and needed only to read a cluster.
    external: ['@kubernetes/client-node'],
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

/** Loads the program once, to learn which shapes it declares. */
async function shapesOf(program: Program): Promise<Shape[]> {
  const text = await bundleText(program, 'found({ ...entry }, runtime.declaredShapes);', {
    plugins: [precompiledValidators([])],
  });
  let shapes: Shape[] = [];
  const load = compileFunction(text, ['require', 'found']) as (...args: unknown[]) => void;
  load(createRequire(program.entry), (entry: { loadAll?: () => void }, declared: Shape[]) => {
    // A program that loads its parts late exports this, to load them all.
    entry.loadAll?.();
    shapes = declared;
  });
  return shapes;
}

/** One file that needs nothing but Node. */
export async function bundle(program: Program): Promise<string> {
  const plugins = [precompiledValidators(await shapesOf(program))];
  return `#!/usr/bin/env node\n${await bundleText(program, program.start, { minify: true, plugins })}`;
}
