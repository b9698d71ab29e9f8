import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { KIT } from '../../../scripts/kit.ts';
import { findToolchain, writeStaticExecutable } from '../../../shared/bundler/src/index.ts';

/** These try code that no static function holds. */
export const ONLY_ON_NODE = [
  'cel',
  'package-references',
  'validate-resources',
  'validate-syntax',
  'var-templates',
  'version-constraints',
];

/** Compiles a target as a function is compiled, and runs it. Throws with what it found. */
export async function fuzzOnQuickJs(file: string, numRuns: number, seed: number): Promise<void> {
  const assert = join(__dirname, 'quickjs-assert.ts');
  const contents = `
    import fuzz from ${JSON.stringify(file)};
    (async () => fuzz(${numRuns}, ${seed}))().then(
      () => krmFleetSystem.exit(0),
      (error) => { krmFleetSystem.write(2, error.message + '\\n' + error.cause + '\\n'); krmFleetSystem.exit(1); },
    );`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: __dirname },
    bundle: true,
    write: false,
    platform: 'neutral',
    format: 'iife',
    target: 'es2023',
    mainFields: ['module', 'main'],
    alias: { 'node:assert': assert, 'node:assert/strict': assert },
    // fast-check takes hold of these as it loads, and uses them only for time limits.
    define: { setTimeout: 'undefined', clearTimeout: 'undefined' },
  });
  const folder = mkdtempSync(join(tmpdir(), 'krm-fleet-fuzz-'));
  try {
    await writeStaticExecutable(outputFiles[0]?.text ?? '', join(folder, 'fuzz'), KIT, findToolchain(KIT));
    execFileSync(join(folder, 'fuzz'), { stdio: 'inherit' });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
