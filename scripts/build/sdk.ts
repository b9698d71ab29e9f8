// Writes dist/sdk, which is all that an outside project has of our sources.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { Notices } from '../../shared/bundler/src/index.ts';
import { ROOT } from '../functions.ts';
import { KIT } from '../kit.ts';
import { writeTypes } from './sdk-types.ts';

const SOURCES = join(ROOT, 'shared/sdk/src');
const ENTRIES = { index: join(SOURCES, 'index.ts'), testing: join(SOURCES, 'testing.ts') };

const OPTIONS: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The package depends on these.
  external: ['ajv', 'esbuild'],
};

export async function buildSdk(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const notices = new Notices();
  await writeLibrary(folder, notices);
  await writeKit(join(folder, 'kit'));
  await writeBundler(folder, notices);
  writeFileSync(join(folder, 'NOTICES.txt'), notices.text);
  await writeTypes(ENTRIES, folder);
}

/** One CommonJS module serves both entries, `import` and `require`, since the runtime knows objects by identity. */
async function writeLibrary(folder: string, notices: Notices): Promise<void> {
  const contents = Object.keys(ENTRIES)
    .map((name) => `export * as ${name} from './${name}.ts';`)
    .join('');
  const outfile = join(folder, 'library.js');
  await build({ ...OPTIONS, stdin: { contents, resolveDir: SOURCES }, outfile, plugins: [notices.plugin] });
  const library = require(outfile) as Record<string, object>;
  for (const [entry, exported] of Object.entries(library)) {
    // Node finds the names for `import` by reading these lines.
    const lines = Object.keys(exported).map((name) => `exports.${name} = ${entry}.${name};\n`);
    writeFileSync(
      join(folder, `${entry}.js`),
      `const { ${entry} } = require('./library.js');\n${lines.join('')}`,
    );
  }
}

/** The SDK again with the hosts, as ES modules, from which the bundler takes only what a function uses. */
async function writeKit(folder: string): Promise<void> {
  const { validators, nodeHost, quickJsHost, native } = KIT;
  const runtime = join(ROOT, 'shared/runtime/src/config/shape.ts');
  // The bundler puts a module of its own in this one's place.
  const validatorsApart: Plugin = {
    name: 'validators-apart',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\/validators\.ts$/ }, ({ resolveDir, path }) =>
        join(resolveDir, path) === validators ? { path: './validators.js', external: true } : undefined,
      ),
  };
  const notices = new Notices();
  await build({
    ...OPTIONS,
    entryPoints: { index: ENTRIES.index, runtime, validators, nodeHost, quickJsHost },
    format: 'esm',
    splitting: true,
    outdir: folder,
    plugins: [notices.plugin, validatorsApart],
  });
  writeFileSync(join(folder, 'NOTICES.txt'), notices.text);
  cpSync(native, join(folder, 'native'), { recursive: true });
}

async function writeBundler(folder: string, notices: Notices): Promise<void> {
  const contents = `#!/usr/bin/env node
import { join } from 'node:path';
import { main } from './command.ts';
const at = (file) => join(__dirname, 'kit', file);
main({
  runtime: at('runtime.js'),
  validators: at('validators.js'),
  nodeHost: at('nodeHost.js'),
  quickJsHost: at('quickJsHost.js'),
  native: at('native'),
  notices: at('NOTICES.txt'),
});`;
  await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: join(ROOT, 'shared/bundler/src') },
    outfile: join(folder, 'bundle.js'),
    plugins: [notices.plugin],
  });
}
