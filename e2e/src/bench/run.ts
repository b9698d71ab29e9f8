// pnpm bench [--hosts] [--chart FILE]. --hosts also needs kpt, podman and `pnpm images:local`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isOnPath, output } from '@krm-fleet/testing';
import { chart } from './chart.ts';
import { benchHosts } from './hosts.ts';
import { benchTargets } from './targets.ts';

const { values } = parseArgs({ options: { hosts: { type: 'boolean' }, chart: { type: 'string' } } });
const scratch = mkdtempSync(join(tmpdir(), 'krm-fleet-bench-'));
try {
  if (!isOnPath('kustomize')) throw new Error('the benchmark needs kustomize on PATH');
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, kustomize ${output('kustomize', ['version'])}`,
  );
  const series = benchTargets(scratch);
  if (values.chart) writeFileSync(values.chart, chart(series));
  if (values.hosts) benchHosts(scratch);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
