// pnpm bench [PART...] [--repository DIR]... [--chart FILE]. The parts are build, functions and growth, and hosts,
// which runs only when it is named, and needs kpt, podman and `pnpm images:local`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isOnPath, output } from '@krm-fleet/testing';
import { benchBuild } from './build.ts';
import { chart } from './chart.ts';
import { benchFunctions } from './functions.ts';
import { benchGrowth } from './growth.ts';
import { benchHosts } from './hosts.ts';
import { Results } from './results.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repository: { type: 'string', multiple: true }, chart: { type: 'string' } },
});
const parts = positionals.length > 0 ? positionals : ['build', 'functions', 'growth'];
const scratch = mkdtempSync(join(tmpdir(), 'krm-fleet-bench-'));
try {
  if (!isOnPath('kustomize')) throw new Error('the benchmark needs kustomize on PATH');
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, kustomize ${output('kustomize', ['version'])}`,
  );
  const results = new Results();
  if (parts.includes('build')) benchBuild(scratch, results, values.repository ?? []);
  const series = parts.includes('functions') ? benchFunctions(scratch, results) : undefined;
  if (parts.includes('growth')) benchGrowth(scratch, results);
  results.print();
  if (series && values.chart) writeFileSync(values.chart, chart(series));
  if (parts.includes('hosts')) benchHosts(scratch);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
