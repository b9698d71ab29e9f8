// Writes dist/bin: every executable, or those named as arguments.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, type Program } from './build/bundle.ts';
import { bundleClusterClient } from './build/cluster-client.ts';
import { writeCodeCache } from './build/code-cache.ts';
import { withLauncher } from './build/launcher.ts';
import { ROOT, entryOf, functionNames } from './functions.ts';

const START = `import { main } from ${JSON.stringify(join(ROOT, 'shared/host-node/src/index.ts'))}; main(entry.default);`;
const BIN = join(ROOT, 'dist/bin');

const programs = new Map<string, Program>([
  ...functionNames().map((name) => [name, { entry: entryOf(name), start: START }] as const),
  ['pipeline', { entry: entryOf('pipeline'), start: START, seldomLoaded: [entryOf('validate')] }],
  ['krm-fleet', { entry: join(ROOT, 'cli/src/index.ts'), start: 'entry.main();' }],
]);

async function buildOne(name: string): Promise<void> {
  const program = programs.get(name);
  if (!program) throw new Error(`nothing is called ${name}; there are ${[...programs.keys()].join(', ')}`);
  // Renamed into place, so that a running test never sees half a file.
  const draft = join(BIN, `.${name}.${process.pid}`);
  const { code, example } = await bundle(program);
  writeFileSync(draft, withLauncher(code), { mode: 0o755 });
  renameSync(draft, join(BIN, name));
  await writeCodeCache(join(BIN, name), name, example);
  if (name === 'krm-fleet') await bundleClusterClient(join(ROOT, 'dist/cluster-client'));
}

mkdirSync(BIN, { recursive: true });
const names = process.argv.length > 2 ? process.argv.slice(2) : [...programs.keys()];
Promise.all(names.map(buildOne)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
