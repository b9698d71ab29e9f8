import { relative, sep } from 'node:path';
import { InputError, formatProblem, type Problem } from '@krm-fleet/kubernetes';
import { isNeed } from '@krm-fleet/kustomize';
import type { Deployment } from '../deployments/index.ts';
import { diskHost } from '../files/folder-host.ts';
import { repositoryRootOf } from '../files/repository.ts';
import type { Progress } from '../progress.ts';
import { changesOf, type BuildChange } from './changes.ts';
import { readRevision } from './git.ts';
import { hasChangedChart, outsideSettings } from './left-out.ts';
import type { Options } from './options.ts';
import { revisionHost } from './revision-host.ts';
import { Side, nothingBuilt, type Built } from './side.ts';

export interface Comparison {
  /** As it was named. */
  revision: string;
  commit: string;
  /** Those that differ, or may. */
  builds: BuildChange[];
  /** Those that belong to no build. */
  problems: Problem[];
}

/** Throws InputError. */
export async function compare(options: Options, progress: Progress): Promise<Comparison> {
  const { revision: name, paths, build } = options;
  const root = rootOf(paths);
  const revision = readRevision(root, name);
  const comparison: Comparison = {
    revision: name,
    commit: revision.commit,
    builds: [],
    problems: revision.problems,
  };
  const oldHost = revisionHost(root, revision);
  const missing = paths.find((path) => !diskHost.stat(path) && !oldHost.stat(path));
  if (missing)
    throw InputError.at({ file: missing }, 'unreadable', `is neither in the working tree nor in ${name}`);
  if (revision.files.size === 0) return comparison;

  const changed = new Set(revision.files.keys());
  const after = await Side.of(diskHost, root, options, changed);
  const before = await Side.of(oldHost, root, options, changed, after);
  const fromRoot = (folder: string): string => relative(root, folder).replaceAll(sep, '/') || '.';
  const crds = () => after.crds;
  // A plugin may read any file, and a link may lead to any.
  const mayAllDiffer =
    build.enablePlugins ||
    [...revision.files].some(
      ([path, { type }]) => type === 'link' || (diskHost.realpath(path) ?? path) !== path,
    );

  const names = [...new Set([...before.selected, ...after.selected])];
  for (const [index, each] of names.entries()) {
    progress.update('building', index, names.length);
    const both = [before.deploymentNamed(each), after.deploymentNamed(each)] as const;
    const isOutsideChanged =
      both.some((side) => hasChangedChart(side, changed)) ||
      outsideSettings(both[0]) !== outsideSettings(both[1]);
    const isEdited =
      isOutsideChanged || both.some((side) => !side || [...side.files].some((path) => changed.has(path)));
    // A deployer's settings may come from anywhere.
    if (!isEdited && !mayAllDiffer && both.every((side) => side?.top && !side.declaration)) continue;
    const [old, now] = await renderBoth(both);
    const problemsOf = ({ problems }: Built): string => problems.map(formatProblem).join('\n');
    if (!isEdited && old.failed && problemsOf(old) === problemsOf(now)) continue;
    const { folder = '' } = both[1] ?? both[0] ?? {};
    const change = changesOf(fromRoot(folder) + each.slice(folder.length), old, now, crds);
    if (isOutsideChanged && [old, now].some(({ problems }) => problems.some(({ code }) => isNeed(code)))) {
      const message = `${change.name} may differ in more: a chart, a plugin or a remote base that was not built has changed`;
      change.problems.push({
        severity: 'warning',
        code: 'not-compared',
        message,
        ...(both[1] ?? both[0])?.place(),
      });
      change.isComplete = false;
    }
    if (change.resources.length > 0 || !change.isComplete) comparison.builds.push(change);
    else if (isEdited) comparison.problems.push(...change.problems);
  }

  const [oldFiles, newFiles] = [before.plainFiles(changed), after.plainFiles(changed)];
  for (const each of new Set([...oldFiles.keys(), ...newFiles.keys()]))
    comparison.builds.push(
      changesOf(
        `${fromRoot(each)} (plain files)`,
        oldFiles.get(each) ?? nothingBuilt(),
        newFiles.get(each) ?? nothingBuilt(),
        crds,
      ),
    );
  comparison.builds = comparison.builds
    .filter(({ resources, isComplete }) => resources.length > 0 || !isComplete)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return comparison;
}

/** Only a build that copies secrets needs to know where each value came from. */
async function renderBoth(
  both: readonly [Deployment | undefined, Deployment | undefined],
): Promise<[Built, Built]> {
  const render = async (trace: boolean): Promise<[Built, Built]> => [
    (await both[0]?.render({ trace })) ?? nothingBuilt(),
    (await both[1]?.render({ trace })) ?? nothingBuilt(),
  ];
  const plain = await render(false);
  return plain.some(({ secrets }) => secrets.size > 0) ? render(true) : plain;
}

function rootOf(paths: readonly string[]): string {
  const roots = new Set(paths.map((path) => repositoryRootOf(diskHost.realpath(path) ?? path)));
  const [root] = roots;
  if (root === undefined || roots.size > 1)
    throw InputError.at(
      {},
      'git',
      `${paths.join(', ')} must be in one git checkout, to have a revision to compare with`,
    );
  return diskHost.realpath(root) ?? root;
}
