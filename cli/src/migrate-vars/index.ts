import { printOutput, writeAll } from '@krm-fleet/host-node';
import { formatProblem, printable } from '@krm-fleet/kubernetes';
import { EXIT } from '@krm-fleet/runtime';
import type { Command, Subcommand } from '../command.ts';
import { unifiedDiff } from '../diff/unified.ts';
import { writeFiles } from '../files/write.ts';
import { Progress } from '../progress.ts';
import { colorsFor, plural } from '../terminal.ts';
import { migrate, type Migration } from './migrate.ts';

const migrateVars: Subcommand = { configure, run };
export default migrateVars;

function configure(command: Command): void {
  command
    .argument('<dir>', 'the folder of a kustomization')
    .option('--write', 'edit the files instead of showing a diff')
    .option('--root <dir>', 'where to look for other overlays of the same bases (default: the git work tree)')
    .addHelpText('after', '\nExample:\n  krm-fleet migrate-vars overlays/prod --write');
}

async function run(command: Command): Promise<number> {
  const { write = false, root } = command.opts<{ write?: boolean; root?: string }>();
  const progress = new Progress();
  const migration = await migrate(command.args[0] ?? '.', { root, withKustomize: true, progress }).finally(
    () => progress.clear(),
  );
  const { changes, problems } = migration;
  if (write) await writeFiles(changes);
  else printOutput(changes.map((change) => unifiedDiff(change, { colors: colorsFor(1) })).join(''));

  const written = write ? changes.map(({ name }) => `wrote ${name}`) : [];
  const lines = [...problems.map(formatProblem), ...written, ...summarize(migration, write)];
  writeAll(2, lines.map((line) => `${printable(line)}\n`).join(''));
  return EXIT.ok;
}

function summarize(
  { changes, vars: { replaced, unused, kept }, compared }: Migration,
  write: boolean,
): string[] {
  const total = replaced + unused + kept;
  const lines = [
    total === 0
      ? 'found no vars'
      : `${plural(total, 'var')}: ${replaced} replaced, ${unused} unused, ${kept} kept`,
  ];
  if (changes.length === 0) return [...lines, 'nothing to change'];
  if (compared) lines.push(`kustomize compared ${plural(compared, 'build')} before and after`);
  else if (total > 0 && compared === undefined)
    lines.push('kustomize is not on PATH, so the builds were compared with `krm-fleet build` only');
  return write ? lines : [...lines, `${plural(changes.length, 'file')} would change; add --write to edit`];
}
