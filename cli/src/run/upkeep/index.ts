import { dirname } from 'node:path';
import { formatProblem, isError, isPattern, type Problem } from '@krm-fleet/kubernetes';
import type { Session } from '@krm-fleet/runtime';
import { unmatchedMessage } from '@krm-fleet/set-image/engine';
import { diskHost } from '../../files/folder-host.ts';
import type { Progress } from '../../progress.ts';
import type { Execution } from '../execute.ts';
import type { Options } from '../options.ts';
import type { PlannedChange } from '../plan.ts';
import { Builds, type WatchedBuild } from './builds.ts';
import { ImageChange } from './image-change.ts';
import { Input } from './input.ts';
import { Repairs } from './repairs.ts';
import { rootsAround } from './surroundings.ts';
import { PlannedTexts } from './texts.ts';
import { Tree } from './tree.ts';
import { Trial } from './trial.ts';
import { warnOfUnusedComponents } from './unused-components.ts';

/**
 * Builds what uses the run's files, as they are and as they would be. It adds the edits that keep each entry of a
 * kustomization on its resources, and reports an error where there is no such edit.
 */
export async function keepKustomizationsTrue(
  execution: Execution,
  changes: PlannedChange[],
  options: Options,
  progress: Progress,
): Promise<{ changes: PlannedChange[]; notes: Problem[] }> {
  const { session, configs, found, files } = execution;
  const images = new ImageChange(configs, dirname(options.config));
  const named = new Set([...found, ...files].map(({ path }) => path));
  const touched = new Set([...changes.map(({ path }) => path), ...(images.rules.length > 0 ? named : [])]);
  const roots = touched.size > 0 ? rootsAround([...options.paths, ...changes.map(({ path }) => path)]) : [];
  if (roots.length === 0) return { changes, notes: [] };

  const disk = new Tree();
  const before = await Builds.of(disk, roots, options, session.secrets);
  warnOfUnusedComponents(session, before.found);
  let keys = before.reading(touched);
  if (keys.length === 0) return { changes, notes: [] };

  const input = new Input(execution, changes);
  const [planned, made] = [new PlannedTexts(changes), new Map<string, string>()];
  const [trials, findings] = [new Map<string, Trial>(), new Map<string, Problem[]>()];
  const [notes, unbuilt]: [Problem[], Problem[]] = [[], []];
  for (let isFirst = true; keys.length > 0; isFirst = false) {
    for (const [index, key] of keys.entries()) {
      const build = before.all.get(key);
      if (!build || trials.has(key)) continue;
      progress.update('building', index, keys.length);
      const trial = new Trial(build.deployment.name, images, input, (path) => named.has(path));
      trials.set(key, trial);
      const obstacle = await trial.remember(disk, build.run);
      if (obstacle) unbuilt.push(notChecked(build.deployment.name, obstacle));
    }
    const repairs = new Repairs(new Tree(planned.texts, input.formerKeys), made);
    const after = await Builds.of(repairs.tree, roots, options, session.secrets, before);
    for (const [index, key] of keys.entries()) {
      progress.update('checking', index, keys.length);
      const build = after.all.get(key);
      if (build) await trials.get(key)?.follow(repairs, build.run);
      findings.set(key, repairs.problems.splice(0));
      if (isFirst && build && trials.get(key)?.hasGaps) pinUnseen(build, images, options, repairs);
    }
    const { rewrites } = repairs;
    for (const [file, rewrite] of rewrites) planned.edit(file, rewrite);
    for (const note of repairs.notes) notes.push(note);
    // No field is edited twice, so this comes to an end.
    keys = before.reading(new Set(rewrites.keys()));
  }

  reviseWarnings(session, images);
  report(execution, [...unbuilt, ...[...findings.values()].flat()]);
  return { changes: planned.changes, notes };
}

/** An image of a chart or a remote base can be pinned in the kustomization that the user has named. */
function pinUnseen(
  { deployment }: WatchedBuild,
  images: ImageChange,
  { paths }: Options,
  repairs: Repairs,
): void {
  const { top } = deployment;
  const own = top && [top.root, diskHost.realpath(top.file)];
  if (!top || !paths.some((path) => own?.includes(diskHost.realpath(path)))) return;
  for (const rule of images.rules) {
    const { name, newName, newTag, digest, tagSuffix, container } = rule;
    if (images.matched.has(rule) || isPattern(name) || container) continue;
    repairs.addPin(top.file, { name, newName, newTag: digest ? undefined : newTag, digest, tagSuffix });
  }
}

function notChecked(name: string, obstacle: Problem): Problem {
  const what = isError(obstacle)
    ? 'does not build, so only a part of it is checked'
    : 'is checked without this part';
  return {
    ...obstacle,
    severity: 'warning',
    code: 'not-built',
    message: `${name} ${what}: ${obstacle.message}`,
  };
}

/** `set-image` knew only the images of its input, and the builds have more. */
function reviseWarnings({ reporter: { problems } }: Session, { rules, matched, seen }: ImageChange): void {
  const revised = problems.flatMap((problem) => {
    if (problem.code === 'no-resources' && seen.size > 0) return [];
    const rule = rules.find(
      ({ name }) => problem.code === 'unmatched-image' && problem.message.startsWith(`"${name}"`),
    );
    if (!rule || seen.size === 0) return problem;
    const message = matched.has(rule) ? undefined : unmatchedMessage(rule, seen);
    return message === undefined ? [] : { ...problem, message };
  });
  problems.length = 0;
  for (const problem of revised) problems.push(problem);
}

/** Builds that share a base find the same in it. */
function report({ session }: Execution, problems: readonly Problem[]): void {
  for (const problem of new Map(problems.map((each) => [formatProblem(each), each])).values())
    session.reporter.add(problem);
  if (!problems.some(isError)) return;
  const message =
    'this run would change what the kustomizations build; update them first, or exclude those resources';
  session.reporter.add({ severity: 'error', code: 'breaks-kustomization', message });
}
