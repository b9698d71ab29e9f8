import type { Location, Problem } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import { Graph, defaultRoot, kustomizationsUnder, unlessBroken } from './graph.ts';
import { accumulate, type Accumulation, type Gap } from './model/accumulate.ts';
import { Entry } from './model/entry.ts';
import { finish, type Build } from './model/finish.ts';
import { shown, type Workspace } from './model/workspace.ts';

/** A kustomization whose build has to stay the same, with that build as it is now. */
export interface Member {
  kustomization: Entry;
  state: Accumulation;
  build: Build;
  isNamed: boolean;
  /** Another member includes it, and it is not the one that the user named. */
  isBase: boolean;
}

export interface Reason extends Location {
  message: string;
}

/** The named kustomization, its bases, and every other one that an edit to those would reach. */
export interface Family {
  /** Each after those that it includes. */
  members: Member[];
  /** The named kustomization and all that it includes. */
  own: Entry[];
  /** The vars that those declare, by `varKey`. */
  candidates: Map<string, Entry>;
  /** Candidates whose uses cannot all be seen. */
  unsafe: Map<string, Reason>;
  warnings: Problem[];
}

interface Attempt {
  kustomization: Entry;
  state?: Accumulation;
  build?: Build;
  failure?: InputError;
}

/** Tells apart vars of one name that different kustomizations declare. */
export function varKey(entry: Entry): string {
  return JSON.stringify([entry.origin.file, entry.get('name').text]);
}

export function loadFamily(workspace: Workspace, folder: string, root: string | undefined): Family {
  const named = Entry.kustomization(workspace, folder);
  const graph = new Graph(workspace);
  const own = [...graph.reach(folder).kustomizations];
  const candidates = new Map(
    own.flatMap((entry) => entry.list('vars')).map((entry) => [varKey(entry), entry]),
  );
  const others =
    candidates.size === 0 ? [] : kustomizationsUnder(root ?? defaultRoot(own.map((entry) => entry.folder)));
  const attempts = buildAffected(graph, [folder, ...others], candidates);

  const isUsed = ({ kustomization }: Attempt): boolean =>
    attempts.some(
      (other) =>
        other.build &&
        other.kustomization !== kustomization &&
        graph.reach(other.kustomization.folder).kustomizations.has(kustomization),
    );
  // A component is part of its users' builds, and has one of its own only if it has no users.
  if (
    isComponent(named) &&
    !attempts.some(({ state }) => state?.vars.some((entry) => candidates.has(varKey(entry))))
  )
    attempts.push(attempt(named));

  const family: Family = { members: [], own, candidates, unsafe: new Map(), warnings: [] };
  // A base that cannot be read may have vars, so that is an error even if none were found.
  if (candidates.size === 0 && !isComponent(named)) accumulate(workspace, folder);
  if (candidates.size === 0) return family;
  const complete = attempts.filter(({ state, build }) => build && state?.gaps.length === 0);
  const checked = new Set(
    complete.flatMap(({ kustomization }) => [...graph.reach(kustomization.folder).files]),
  );
  for (const tried of attempts) {
    const { kustomization, state, build, failure } = tried;
    const isNamed = kustomization.folder === folder;
    if (state && build)
      family.members.push({ kustomization, state, build, isNamed, isBase: !isNamed && isUsed(tried) });
    if (complete.includes(tried)) continue;
    const gaps = state?.gaps ?? [];
    if (gaps.length === 0 && isUsed(tried)) continue;
    if (gaps.length === 0 && failure && isNamed) throw failure;
    const unchecked = {
      kustomization,
      gaps,
      failure,
      isNamed,
      files: graph.reach(kustomization.folder).files,
    };
    noteUnchecked(family, unchecked, checked);
  }
  return family;
}

function isComponent(kustomization: Entry): boolean {
  return kustomization.get('kind').text === 'Component';
}

function attempt(kustomization: Entry): Attempt {
  const result: Attempt = { kustomization };
  try {
    result.state = accumulate(kustomization.workspace, kustomization.folder);
    result.build = finish(result.state);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    result.failure = error;
  }
  return result;
}

/** Builds each kustomization that reads a file which may be edited. Each build can add to those files. */
function buildAffected(graph: Graph, folders: string[], candidates: Map<string, Entry>): Attempt[] {
  const all = new Set(folders.flatMap((folder) => [...graph.reach(folder).kustomizations]));
  const editable = new Set([...candidates.values()].map((entry) => entry.origin.file));
  const attempts = new Map<Entry, Attempt>();
  for (let known = 0; known < editable.size;) {
    known = editable.size;
    for (const kustomization of all) {
      if (attempts.has(kustomization) || isComponent(kustomization)) continue;
      const { files } = graph.reach(kustomization.folder);
      if (![...editable].some((file) => files.has(file))) continue;
      const tried = attempt(kustomization);
      attempts.set(kustomization, tried);
      const vars = [...(tried.build?.vars.values() ?? [])].filter(({ entry }) =>
        candidates.has(varKey(entry)),
      );
      const marks = vars.length === 0 ? [] : ['$$', ...vars.map(({ name }) => `$(${name})`)];
      for (const { leaf } of tried.build?.sites ?? [])
        if (marks.some((mark) => leaf.text.includes(mark)))
          for (const { file } of leaf.origins) editable.add(file);
    }
  }
  return [...all].flatMap((kustomization) => attempts.get(kustomization) ?? []);
}

interface Unchecked {
  kustomization: Entry;
  gaps: Gap[];
  failure: InputError | undefined;
  isNamed: boolean;
  files: ReadonlySet<string>;
}

/**
 * A build that cannot be followed keeps the vars that it may use: all of them beside a plugin or a remote
 * base, and elsewhere those that are named in files which no complete build reads.
 */
function noteUnchecked(family: Family, unchecked: Unchecked, checked: ReadonlySet<string>): void {
  const { kustomization, gaps, failure, isNamed, files } = unchecked;
  const { workspace, folder } = kustomization;
  const near = gaps.find(({ entry }) => isNamed || entry.folder === folder);
  const gap = near ?? gaps[0];
  const { message: fault, ...place } = failure?.problems[0] ?? {};
  const location = gap?.entry.location ?? place;
  const cause = gap
    ? `the build of ${shown(folder)} has ${gap.what}, which is not read`
    : `${shown(folder)} does not build (${fault})`;

  const texts = [...files]
    .filter((file) => !checked.has(file))
    .map((file) => unlessBroken(() => workspace.original(file).text));
  let losesVars = false;
  for (const [key, entry] of family.candidates) {
    if (!files.has(entry.origin.file)) continue;
    if (near || texts.some((text) => text?.includes(`$(${entry.get('name').text})`)))
      family.unsafe.set(key, { ...location, message: `${cause}, and it may use the var` });
    else losesVars = true;
  }
  if (losesVars)
    family.warnings.push({
      ...location,
      severity: 'warning',
      code: 'migrate-vars',
      message: `${cause}, so check that build yourself`,
    });
}
