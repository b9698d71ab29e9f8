// `krm-fleet-bundle`, which is the `npm run build` of a project that `krm-fleet new` wrote.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { EXIT } from '@krm-fleet/runtime';
import { Command } from 'commander';
import type { Bundle } from './bundle.ts';
import type { Kit } from './kit.ts';
import { bundleForNode, writeNodeExecutable } from './node.ts';
import { findNodeGlobals } from './node-globals.ts';
import { bundleForQuickJs, writeStaticExecutable } from './static.ts';
import { findToolchain } from './toolchain.ts';

/** Standard output is for the resources, whichever way a function or its libraries print. */
const DIVERT_OUTPUT = 'Object.defineProperty(process,"stdout",{get:()=>process.stderr});';

const WITHOUT_NODE =
  'Use the language alone (krm-fleet/sdk has encodeBase64 and decodeBase64), or build for Node, without --static.';

export function main(kit: Kit): void {
  new Command('krm-fleet-bundle')
    .description('Makes one executable of a function, in dist/bin, under the name of the function.')
    .argument('[entry]', 'the module whose default export is the function', 'src/index.ts')
    .option('--static', 'make one that needs no Node, in dist/static; this takes Linux and a C compiler')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage))
    .action(async (entry: string, options: { static?: boolean }) => {
      if (!existsSync(entry)) throw new Error(`${entry} does not exist; name the function's module`);
      console.error(`wrote ${await (options.static ? buildStatic : buildForNode)(resolve(entry), kit)}`);
    })
    .parseAsync()
    .catch((error: unknown) => {
      console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
      process.exitCode = EXIT.failed;
    })
    // The function's module has been loaded, and may have started a timer.
    .finally(() => process.exit());
}

async function buildForNode(entry: string, kit: Kit): Promise<string> {
  const bundle = await bundleForNode({ entry }, kit);
  const path = join('dist/bin', nameOf(bundle));
  await writeNodeExecutable(bundle.code.replace(/^(?:"use strict";)?/, `$&${DIVERT_OUTPUT}`), path);
  // Under a project's `"type": "module"`, Node would take a file with no extension for a module.
  writeFileSync('dist/bin/package.json', '{ "type": "commonjs" }\n');
  return path;
}

async function buildStatic(entry: string, kit: Kit): Promise<string> {
  const bundle = await bundleForQuickJs({ entry }, kit);
  const path = join('dist/static', nameOf(bundle));
  const uses = (await findNodeGlobals(entry)).map(({ file, names }) => ({
    isOwn: !file.includes('node_modules/'),
    text: `${file} uses ${names.join(', ')}, which a static executable does not have`,
  }));
  const own = uses.filter(({ isOwn }) => isOwn).map(({ text }) => text);
  if (own.length > 0) throw new Error([...own, WITHOUT_NODE].join('\n'));
  // Most of a library never runs.
  for (const { text } of uses) console.error(`warning: ${text}; try the executable before you ship it`);
  await writeStaticExecutable(bundle.code, path, kit, findToolchain(kit));
  const { status, stderr, error } = spawnSync(resolve(path), ['--help'], { encoding: 'utf8' });
  // With `error`, it is for another machine.
  if (status === 0 || error) return path;
  rmSync(path);
  const reason = stderr.replace(/^.*please report it: /, '').trim();
  throw new Error(`the function does not load without Node: ${reason}\n${WITHOUT_NODE}`);
}

function nameOf({ fn }: Bundle): string {
  const name = fn?.name ?? '';
  if (/^\w[\w.-]*$/.test(name)) return name;
  throw new Error(
    `the function's name is its executable's, so "${name}" must be letters, digits and hyphens`,
  );
}
