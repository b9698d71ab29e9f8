import { Failure, formatFile, type Location, type Problem } from '@krm-fleet/runtime';
import { Graph, defaultRoot, kustomizationsUnder, unlessBroken } from './graph.ts';
import { accumulate, type Accumulation } from './model/accumulate.ts';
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
  failure?: Failure;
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
  for (const tried of attempts) {
    const { kustomization, state, build, failure } = tried;
    const isNamed = kustomization.folder === folder;
    if (state && build)
      family.members.push({ kustomization, state, build, isNamed, isBase: !isNamed && isUsed(tried) });
    if (state && state.gaps.length > 0) noteGaps(family, kustomization, state, isNamed);
    else if (failure && !isUsed(tried)) {
      if (isNamed) throw failure;
      if (!own.includes(kustomization)) noteBroken(family, graph, kustomization, failure);
    }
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
    if (!(error instanceof Failure)) throw error;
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

/** What a plugin or a remote base adds may use any var, most likely one that is in scope where it is named. */
function noteGaps(family: Family, kustomization: Entry, state: Accumulation, isNamed: boolean): void {
  const near = state.gaps.find(({ entry }) => isNamed || entry.folder === kustomization.folder);
  const gap = near ?? state.gaps[0];
  const vars = state.vars.map(varKey).filter((key) => family.candidates.has(key));
  if (!gap || vars.length === 0) return;
  const message = `the build of ${shown(kustomization.folder)} has ${gap.what}, which is not read`;
  if (!near)
    return void family.warnings.push({
      severity: 'warning',
      ...gap.entry.location,
      message: `${message}; compare that build yourself`,
    });
  for (const key of vars)
    family.unsafe.set(key, { ...gap.entry.location, message: `${message} and may use it` });
}

function noteBroken(
  family: Family,
  graph: Graph,
  kustomization: Entry,
  { problems: [problem] }: Failure,
): void {
  const { workspace, folder } = kustomization;
  const { files } = graph.reach(folder);
  const cause = `${shown(folder)} does not build (${formatFile(problem ?? {})}: ${problem?.message})`;
  const shared = new Set(family.own.flatMap((entry) => [...graph.reach(entry.folder).files]));
  const texts = [...files]
    .filter((file) => !shared.has(file))
    .map((file) => unlessBroken(() => workspace.original(file).text));
  for (const [key, entry] of family.candidates)
    if (files.has(entry.origin.file) && texts.some((text) => text?.includes(`$(${entry.get('name').text})`)))
      family.unsafe.set(key, {
        ...kustomization.location,
        message: `${cause}, and uses it; mend that first`,
      });
  family.warnings.push({ severity: 'warning', message: `${cause}, so it was neither checked nor migrated` });
}
