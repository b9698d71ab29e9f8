// Writes every executable to dist/bin and the SDK to dist/sdk, or only what the arguments name. dist/licenses gets the
// executables' notices, and dist/quickjs the scripts that static ones are compiled from. --static also compiles
// those into dist/static, and --try-static does so if the toolchain can be had.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  bundleForNode,
  bundleForQuickJs,
  bundleProgram,
  findToolchain,
  writeNodeExecutable,
  writeStaticExecutable,
  type Toolchain,
} from '../shared/bundler/src/index.ts';
import { bundleClusterClient } from './build/cluster-client.ts';
import { writeCodeCache } from './build/code-cache.ts';
import { withLauncher } from './build/launcher.ts';
import { buildSdk } from './build/sdk.ts';
import { ROOT, entryOf, functionNames, isStatic } from './functions.ts';
import { KIT } from './kit.ts';

const COMMAND = 'krm-fleet';
const SDK = 'sdk';
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { static: { type: 'boolean' }, 'try-static': { type: 'boolean' } },
});

const inDist = (...path: string[]): string => join(ROOT, 'dist', ...path);
const reasonOf = (error: unknown): unknown => (error instanceof Error ? error.message : error);

function save(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

async function buildForNode(name: string): Promise<void> {
  const { code, notices, fn } = await (name === COMMAND
    ? bundleProgram({ entry: join(ROOT, 'cli/src/index.ts') }, KIT)
    : bundleForNode(
        { entry: entryOf(name), seldomLoaded: name === 'pipeline' ? [entryOf('validate')] : [] },
        KIT,
      ));
  await writeNodeExecutable(withLauncher(code), inDist('bin', name));
  save(inDist('licenses', `${name}.txt`), notices);
  await writeCodeCache(inDist('bin', name), name, fn?.example);
  if (name === COMMAND) await bundleClusterClient(inDist('cluster-client'));
}

async function buildForQuickJs(name: string, toolchain: Toolchain | undefined): Promise<void> {
  const { code } = await bundleForQuickJs({ entry: entryOf(name) }, KIT);
  const script = inDist('quickjs', `${name}.js`);
  // An executable of other code must not pass for this build's.
  if (!existsSync(script) || readFileSync(script, 'utf8') !== code)
    rmSync(inDist('static', name), { force: true });
  save(script, code);
  if (toolchain) await writeStaticExecutable(code, inDist('static', name), KIT, toolchain);
}

function wantedToolchain(): Toolchain | undefined {
  try {
    return values.static || values['try-static'] ? findToolchain(KIT) : undefined;
  } catch (error) {
    if (values.static) throw error;
    console.error('dist/static is left out, because', reasonOf(error));
    return undefined;
  }
}

async function build(): Promise<void> {
  const all = [...functionNames(), COMMAND, SDK];
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown !== undefined) throw new Error(`nothing is called ${unknown}; there are ${all.join(', ')}`);
  const names = positionals.length > 0 ? positionals : all;
  const toolchain = names.some(isStatic) ? wantedToolchain() : undefined;
  await Promise.all([
    ...names.map((name) => (name === SDK ? buildSdk(inDist(SDK)) : buildForNode(name))),
    ...names.filter(isStatic).map((name) => buildForQuickJs(name, toolchain)),
  ]);
}

build().catch((error: unknown) => {
  console.error(reasonOf(error));
  process.exitCode = 1;
});
