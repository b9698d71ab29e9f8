// pnpm fuzz [RUNS [SEED [TARGET...]]]: too slow for CI. Each finding belongs in a test.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';

type Target = (numRuns: number, seed: number) => void | Promise<void>;

const SUFFIX = '.fuzz.ts';
const [runs = '100000', seed = String(Date.now() % 2 ** 31), ...named] = process.argv.slice(2);
const all = readdirSync(__dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

async function fuzz(): Promise<void> {
  for (const name of named.length > 0 ? named : all) {
    try {
      await (createRequire(__filename)(`./${name}${SUFFIX}`) as { default: Target }).default(
        Number(runs),
        Number(seed),
      );
      console.log(`${name}: nothing found in ${runs} inputs (seed ${seed})`);
    } catch (error) {
      console.error(`${name}:`, error);
      process.exitCode = 1;
    }
  }
}

void fuzz();
