// pnpm fuzz [--quickjs] [RUNS [SEED [TARGET...]]]: too slow for CI. Each finding belongs in a test.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ONLY_ON_NODE, fuzzOnQuickJs } from './quickjs.ts';

type Target = (numRuns: number, seed: number) => void | Promise<void>;

const SUFFIX = '.fuzz.ts';
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quickjs: { type: 'boolean' } },
});
const [runs = '100000', seed = String(Date.now() % 2 ** 31), ...named] = positionals;
const all = readdirSync(__dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .filter((name) => !(values.quickjs && ONLY_ON_NODE.includes(name)));

async function fuzzOnNode(file: string, numRuns: number, seed: number): Promise<void> {
  await (createRequire(__filename)(file) as { default: Target }).default(numRuns, seed);
}

async function fuzz(): Promise<void> {
  const run = values.quickjs ? fuzzOnQuickJs : fuzzOnNode;
  for (const name of named.length > 0 ? named : all) {
    try {
      await run(join(__dirname, name + SUFFIX), Number(runs), Number(seed));
      console.log(`${name}: nothing found in ${runs} inputs (seed ${seed})`);
    } catch (error) {
      console.error(`${name}:`, error);
      process.exitCode = 1;
    }
  }
}

void fuzz();
