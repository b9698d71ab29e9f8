import type { Path } from '@krm-fleet/yaml';
import type { Job } from '../define.ts';
import { copyItem, type Item } from '../item.ts';
import { Journal } from '../journal.ts';
import { Reporter } from '../reporter.ts';
import { ResourceSet } from '../resource-set.ts';
import { StepContext, type Run } from '../step-context.ts';
import { firstDifference } from './difference.ts';

const MOST_PASSES = 12;

/**
 * One edit may call for another, as when a replacement writes what an earlier one reads. Runs the jobs
 * again until that would change nothing, so that the next run finds nothing left to do.
 */
export async function settle(jobs: readonly Job[], run: Run, resources: ResourceSet): Promise<void> {
  const { reporter } = run;
  const first = await nextChange(jobs, run, resources);
  if (!first) return;
  // The first pass has said all there is to warn of.
  const quiet = new Reporter(run.sources);
  const context = new StepContext({ ...run, reporter: quiet, lastChecks: [] }, resources);
  let next: Change | undefined = first;
  for (let pass = 1; next && pass < MOST_PASSES && !context.failed; pass++) {
    for (const job of jobs) await context.run(job);
    next = await nextChange(jobs, run, resources);
  }
  for (const problem of quiet.problems) if (problem.severity === 'error') reporter.add(problem);
  if (next) {
    const message =
      'would change again on every run in place; let one rule give it its whole value, or print the result instead';
    reporter.report.error(message, next.item.value, next.path, { code: 'unsettled' });
  } else {
    const message =
      'one rule acts on the result of a later one, so in place the rules ran again until nothing changed; reorder them to get the same when printing';
    reporter.report.warning(message, first.item.value, first.path, { code: 'unsettled' });
  }
}

interface Change {
  item: Item;
  path: Path;
}

/** Tries the jobs on copies. A run that fails changes nothing. */
async function nextChange(
  jobs: readonly Job[],
  run: Run,
  resources: ResourceSet,
): Promise<Change | undefined> {
  const journal = new Journal();
  const copies = new ResourceSet(resources.dialect, journal);
  const pairs = resources.items.map((item) => [item, copyItem(item)] as const);
  for (const [, copy] of pairs) copies.add(copy);
  const context = new StepContext(
    { ...run, reporter: new Reporter(run.sources), journal, lastChecks: [] },
    copies,
  );
  for (const job of jobs) await context.run(job);
  if (context.failed) return undefined;
  for (const [item, { value }] of pairs) {
    const path = firstDifference(item.value, copies.has(value) ? value : undefined);
    if (path) return { item, path };
  }
  return undefined;
}
