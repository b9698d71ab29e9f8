import { readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { exec, executable } from '@krm-fleet/testing';
import { sideBySide, type Command } from './measure.ts';
import type { Results } from './results.ts';
import { apps, crds, writeRepository, writeWorkload } from './workload.ts';

const KRM_FLEET = executable('krm-fleet');

/** `krm-fleet build`, in its default dialect, beside kustomize. */
export function benchBuild(scratch: string, results: Results, checkouts: readonly string[]): void {
  const single = (rounds: number, cwd: string) =>
    sideBySide(
      rounds,
      { ours: { argv: [KRM_FLEET, 'build'], cwd }, kustomize: { argv: ['kustomize', 'build'], cwd } },
      ['ours', 'kustomize'],
    );
  results.faster(
    '`build`, 1,000 resources',
    single(5, writeWorkload(join(scratch, 'build'), apps(1000))),
    10,
  );
  const withCrds = writeWorkload(join(scratch, 'crds'), [...crds(30), ...apps(20)]);
  results.faster('`build`, 5 MB, mostly CRDs', single(5, withCrds), 2);

  const repositories = [
    writeRepository(join(scratch, 'generated'), 50),
    ...checkouts.map((path) => resolve(path)),
  ];
  for (const [index, cwd] of repositories.entries()) {
    const out = join(scratch, `out-${index}`);
    const folders = offlineFolders(cwd, out);
    writeFileSync(`${out}.list`, folders.join('\0'));
    const commands: Record<'ours' | 'kustomize', Command> = {
      ours: { argv: [KRM_FLEET, 'build', '--output-dir', out, '--', ...folders], cwd, mayFail: true },
      kustomize: { argv: ['bash', '-c', 'xargs -0 -n 1 kustomize build < "$0"', `${out}.list`], cwd },
    };
    results.faster(
      `\`build\`, ${basename(cwd)}: ${folders.length} kustomizations`,
      sideBySide(3, commands),
      5,
    );
  }
}

/** Those that build with no flag and no network, so that kustomize is never sent to a remote. */
function offlineFolders(cwd: string, out: string): string[] {
  exec(KRM_FLEET, ['build', '--dialect', 'kustomize', '--offline', '--recursive', '--output-dir', out], {
    cwd,
  });
  const built = readdirSync(out, { recursive: true, encoding: 'utf8' });
  return built
    .filter((file) => basename(file) === 'build.yaml')
    .map((file) => `./${dirname(file)}`)
    .sort();
}
