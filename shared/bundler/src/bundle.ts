import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { compileFunction } from 'node:vm';
import { build, type BuildOptions } from 'esbuild';
import type { KrmFunction, Shape } from '@krm-fleet/runtime';
import type { Kit } from './kit.ts';
import { Notices } from './notices.ts';
import { inOwnScope } from './own-scope.ts';
import { trimJsYaml } from './trim-js-yaml.ts';
import { precompiledValidators } from './validators.ts';

export interface Program {
  /** The absolute path of a module that does nothing on import but define things. */
  entry: string;
  /** Entries of big modules that most runs never load. */
  seldomLoaded?: string[];
}

export interface Bundle {
  /** One script, on one line. */
  code: string;
  /** The licence notices of the libraries in it. */
  notices: string;
  /** The entry's default export. */
  fn: KrmFunction | undefined;
}

const COMMON: BuildOptions = {
  bundle: true,
  mainFields: ['module', 'main'],
  // The installed SDK has a form that is meant for this bundler.
  conditions: ['krm-fleet-bundle', 'module'],
  logLevel: 'silent',
};

export const FOR_NODE: BuildOptions = {
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // A script that starts from a code cache has no `import()`, and its launcher needs code with no line breaks.
  supported: { 'dynamic-import': false, 'template-literal': false },
  // Far too big to load at each start, and needed only to read a cluster.
  external: ['@kubernetes/client-node'],
};

/** Stands for the notices, which are known only when the bundle is done. */
const NOTICES = 'KRM_FLEET_NOTICES';

/** Code that hands the entry's function to a host. */
export function startOn(host: string): string {
  return `import { main } from ${JSON.stringify(host)}; main(entry.default, ${NOTICES});`;
}

async function bundleText(entry: string, start: string, options: BuildOptions): Promise<string> {
  const contents = `import * as entry from ${JSON.stringify(entry)}; ${start}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: dirname(entry) },
    ...COMMON,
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
async function inspect(path: string, kit: Kit): Promise<{ entry: Entry; shapes: Shape[] }> {
  const start = `import { declaredShapes } from ${JSON.stringify(kit.runtime)}; found({ entry, shapes: declaredShapes });`;
  const text = await bundleText(path, start, { ...FOR_NODE, plugins: [precompiledValidators([], kit)] });
  return new Promise((resolve) => {
    const load = compileFunction(text, ['require', 'found']) as (...args: unknown[]) => void;
    load(createRequire(path), resolve);
  });
}

/** `start` is code that starts the program, whose module it sees as `entry`. `engine` says what runs it. */
export async function bundle(
  program: Program,
  start: string,
  kit: Kit,
  engine: BuildOptions,
): Promise<Bundle> {
  const { entry, shapes } = await inspect(program.entry, kit);
  entry.loadAll?.();
  if (start.includes(NOTICES) && !Array.isArray(entry.default?.configs))
    throw new Error(`the default export of ${program.entry} must be what defineFunction returns`);

  const found = new Notices();
  const inner = { ...COMMON, ...engine, plugins: [found.plugin] };
  const code = await bundleText(program.entry, start, {
    minify: true,
    ...engine,
    plugins: [
      found.plugin,
      trimJsYaml,
      precompiledValidators(shapes, kit),
      ...(engine.plugins ?? []),
      ...(program.seldomLoaded ?? []).map((path) => inOwnScope(path, inner)),
    ],
  });
  const notices = found.text + (kit.notices === undefined ? '' : readFileSync(kit.notices, 'utf8'));
  return { code: code.replace(NOTICES, () => JSON.stringify(notices)), notices, fn: entry.default };
}
