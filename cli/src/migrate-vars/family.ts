import type { Location, Problem } from '@krm-fleet/kubernetes';
import { inputsOf, unlessFailing, type Gap, type Kustomization } from '@krm-fleet/kustomize';
import type { InputError } from '@krm-fleet/runtime';
import { placeholdersOf } from './locate.ts';
import { defaultRoot, kustomizationsUnder } from './search.ts';
import {
  declarationsIn,
  inOrderOfExpansion,
  templatesIn,
  varsIn,
  type Declaration,
  type Template,
  type Var,
} from './trace.ts';
import { shown, type Stages, type Workspace } from './workspace.ts';

/** A kustomization whose build has to stay the same, with that build as it is now. */
export interface Member {
  workspace: Workspace;
  kustomization: Kustomization;
  /** The real path of its file. */
  file: string;
  stages: Stages;
  gaps: Gap[];
  vars: Var[];
  /** By the index of their resource. */
  templates: Template[][];
  /** Those of them that kustomize changes. */
  expanded: Template[];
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
  /** The named kustomization and all that it includes, by the real paths of their files. */
  own: Map<string, Kustomization>;
  /** The vars that those declare. */
  candidates: Map<Declaration, Kustomization>;
  /** Candidates whose uses cannot all be seen. */
  unsafe: Map<Declaration, Reason>;
  /** The comments that follow a `name` field in the members' files. */
  commentsOnNames: string;
  warnings: Problem[];
}

interface Attempt {
  kustomization: Kustomization;
  gaps: Gap[];
  build?: Omit<Member, 'isNamed' | 'isBase'>;
  failure?: InputError;
}

/** Throws InputError. */
export async function loadFamily(
  workspace: Workspace,
  folder: string,
  root: string | undefined,
): Promise<Family> {
  const named = workspace.load(folder);
  const included = [...inputsOf(named).kustomizations];
  const own = new Map(included.map((each) => [workspace.pathOf(each.file), each]));
  const candidates = declarationsIn(named);
  const family: Family = {
    members: [],
    own,
    candidates,
    unsafe: new Map(),
    commentsOnNames: '',
    warnings: [],
  };
  if (candidates.size === 0) {
    // A base that cannot be read may have vars, so that is an error even if none were found.
    const outcome = named.isComponent ? undefined : await workspace.build(named);
    if (outcome?.failure) throw outcome.failure;
    return family;
  }

  const others = kustomizationsUnder(root ?? defaultRoot(included.map((each) => each.root))).flatMap(
    (other) => unlessFailing(() => workspace.load(other)) ?? [],
  );
  const attempts = await buildAffected(workspace, [named, ...others], candidates);
  // A component is part of its users' builds, and has one of its own only if it has no users.
  const hasCandidates = ({ kustomization, build, gaps }: Attempt): boolean =>
    (build !== undefined || gaps.length > 0) &&
    [...declarationsIn(kustomization).keys()].some((declaration) => candidates.has(declaration));
  if (named.isComponent && !attempts.some(hasCandidates)) attempts.push(await attempt(workspace, named));

  const isUsed = ({ kustomization }: Attempt): boolean =>
    attempts.some(
      (other) =>
        other.build &&
        other.kustomization !== kustomization &&
        inputsOf(other.kustomization).kustomizations.has(kustomization),
    );
  const complete = attempts.filter(({ build, gaps }) => build && gaps.length === 0);
  const checked = filesOf(complete);
  for (const tried of attempts) {
    const { kustomization, gaps, build, failure } = tried;
    const isNamed = kustomization === named;
    if (build) family.members.push({ ...build, isNamed, isBase: !isNamed && isUsed(tried) });
    if (complete.includes(tried) || (gaps.length === 0 && isUsed(tried))) continue;
    if (gaps.length === 0 && failure && isNamed) throw failure;
    const unchecked = [...inputsOf(kustomization).files].filter((file) => !checked.has(file));
    noteUnchecked(family, tried, isNamed, textsOf(unchecked, workspace));
  }
  for (const text of textsOf([...filesOf(family.members)], workspace))
    for (const [line] of text.matchAll(/\bname["']?:.*/g))
      family.commentsOnNames += /\s#.*/.exec(line)?.[0] ?? '';
  return family;
}

function filesOf(builds: readonly Pick<Attempt, 'kustomization'>[]): Set<string> {
  return new Set(builds.flatMap(({ kustomization }) => [...inputsOf(kustomization).files]));
}

/** Of those that are text. */
function textsOf(files: readonly string[], workspace: Workspace): string[] {
  return files.flatMap((file) => unlessFailing(() => workspace.original(file).text) ?? []);
}

async function attempt(workspace: Workspace, kustomization: Kustomization): Promise<Attempt> {
  const { stages, varReference, gaps, failure } = await workspace.build(kustomization);
  if (failure) return { kustomization, gaps, failure };
  const [file, vars] = [workspace.pathOf(kustomization.file), varsIn(kustomization, stages)];
  const templates = templatesIn(stages, varReference);
  const expanded = inOrderOfExpansion(templates);
  return {
    kustomization,
    gaps,
    build: { workspace, kustomization, file, stages, gaps, vars, templates, expanded },
  };
}

/** Builds each kustomization that reads a file which may be edited. Each build can add to those files. */
async function buildAffected(
  workspace: Workspace,
  tops: Kustomization[],
  candidates: Family['candidates'],
): Promise<Attempt[]> {
  const all = new Set(tops.flatMap((top) => [...inputsOf(top).kustomizations]));
  const editable = new Set([...candidates.values()].map(({ file }) => workspace.pathOf(file)));
  const attempts = new Map<Kustomization, Attempt>();
  for (let known = 0; known < editable.size;) {
    known = editable.size;
    for (const kustomization of all) {
      if (attempts.has(kustomization) || kustomization.isComponent) continue;
      const { files } = inputsOf(kustomization);
      if (![...editable].some((file) => files.has(file))) continue;
      const tried = await attempt(workspace, kustomization);
      attempts.set(kustomization, tried);
      const vars = (tried.build?.vars ?? []).filter(({ declaration }) => candidates.has(declaration));
      const marks = vars.length === 0 ? [] : ['$$', ...vars.map(({ name }) => `$(${name})`)];
      for (const template of tried.build?.expanded ?? [])
        if (marks.some((mark) => template.text.includes(mark)))
          for (const { file } of placeholdersOf(template, workspace)) editable.add(file);
    }
  }
  return [...all].flatMap((kustomization) => attempts.get(kustomization) ?? []);
}

/**
 * A build that cannot be followed keeps the vars that it may use: all of them beside a plugin or a remote
 * base, and elsewhere those that are named in `texts`, the files which no complete build reads.
 */
function noteUnchecked(family: Family, tried: Attempt, isNamed: boolean, texts: readonly string[]): void {
  const { kustomization, gaps, failure } = tried;
  const near = gaps.find((gap) => isNamed || gap.kustomization === kustomization);
  const gap = near ?? gaps[0];
  const { message: fault, file, line, column } = failure?.problems[0] ?? {};
  const location = gap?.location ?? { file, line, column };
  const folder = shown(kustomization.root);
  const cause = gap
    ? `the build of ${folder} has ${gap.what}, which is not read`
    : `${folder} does not build (${fault})`;

  let losesVars = false;
  for (const declaration of declarationsIn(kustomization).keys()) {
    if (!family.candidates.has(declaration)) continue;
    if (near || texts.some((text) => text.includes(`$(${declaration.name})`)))
      family.unsafe.set(declaration, { ...location, message: `${cause}, and it may use the var` });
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
