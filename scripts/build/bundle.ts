import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { compileFunction } from 'node:vm';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import type { Shape } from '../../shared/runtime/src/config/shape.ts';
import type { KrmFunction } from '../../shared/runtime/src/define.ts';
import { inOwnScope } from './own-scope.ts';
import { precompiledValidators } from './validators.ts';

export interface Program {
  /** A module that does nothing on import but define things. */
  entry: string;
  /** Code that starts the program, with that module as `entry`. */
  start: string;
  /** Entries of big modules that most runs never load. */
  seldomLoaded?: string[];
}

const OPTIONS: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  // The launcher has no `import()` to give, and needs code with no line breaks.
  supported: { 'dynamic-import': false, 'template-literal': false },
  legalComments: 'eof',
  // Far too big to load at each start, and needed only to read a cluster.
  external: ['@kubernetes/client-node'],
};

/** commander loads it for subcommands that are programs. We have none, and it brings streams and sockets along. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

async function bundleText({ entry }: Program, code: string, options: BuildOptions): Promise<string> {
  const contents = `import * as entry from ${JSON.stringify(entry)}; import * as runtime from '@krm-fleet/runtime'; ${code}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: dirname(entry) },
    ...OPTIONS,
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

interface Entry {
  default?: KrmFunction;
  /** A program that loads its parts late exports this, to load them all. */
  loadAll?: () => void;
}

/** Loads the program once, to learn what it declares. */
async function inspect(program: Program): Promise<{ entry: Entry; shapes: Shape[] }> {
  const text = await bundleText(program, 'found({ entry, shapes: runtime.declaredShapes });', {
    plugins: [precompiledValidators([])],
  });
  return new Promise((resolve) => {
    const load = compileFunction(text, ['require', 'found']) as (...args: unknown[]) => void;
    load(createRequire(program.entry), resolve);
  });
}

/** One script that needs nothing but Node. */
export async function bundle(program: Program): Promise<{ code: string; example: string | undefined }> {
  const { entry, shapes } = await inspect(program);
  entry.loadAll?.();
  const code = await bundleText(program, program.start, {
    minify: true,
    plugins: [
      precompiledValidators(shapes),
      withoutChildProcess,
      ...(program.seldomLoaded ?? []).map((path) => inOwnScope(path, OPTIONS)),
    ],
  });
  return { code, example: entry.default?.example };
}
