import { formatFile, isKustomization, isSecret, type Problem } from '@krm-fleet/kubernetes';
import { positionIn, traceAt, type Item } from '@krm-fleet/runtime';
import type { FieldError } from '@krm-fleet/validator';
import { formatPath, type Path } from '@krm-fleet/yaml';
import type { Rendering } from '../../deployments/index.ts';
import { resultOf, type Check } from '../check.ts';
import {
  shownRef,
  type Finding,
  type InBuilds,
  type Place,
  type PlacedFault,
  type Result,
} from '../results.ts';
import { startsWith } from '../unknown-values.ts';
import type { Observation } from './observation.ts';
import { isUnmatched } from './unmatched.ts';

type Traced = Pick<Rendering, 'items' | 'uses'>;

const keyOfPlace = (place: Place): string => `${formatFile(place)}:${place.column}`;

/** Keeps each resource of the sources and each finding once, with the builds that it is in. */
export class Collector {
  readonly results = new Map<string, Result>();
  readonly findings = new Map<string, Finding>();
  private readonly faults = new Map<string, PlacedFault>();

  /** `traced` has the resource at `index`, and is needed if the check found faults. */
  addCheck(
    build: string,
    item: Item,
    check: Check,
    faults: readonly (FieldError & InBuilds)[],
    traced: Traced | undefined,
    index: number,
  ): void {
    const { value, origin } = item;
    const key = JSON.stringify([origin?.file, origin?.document.offset, origin?.path, check.at]);
    let result = this.results.get(key);

    // It goes by its name in the first build in which it is wrong.
    if (!result || (result.faults.length === 0 && faults.length > 0))
      this.results.set(key, (result = resultOf(value, origin, check)));
    for (const fault of faults) {
      const { place, ...more } = locate(
        traced,
        index,
        [...check.at, ...fault.path],
        fault.type !== 'unknownField',
      );
      const notes = [...(more.notes ?? []), ...(fault.notes ?? [])];
      const placed = { ...fault, place, ...more, notes: notes.length > 0 ? notes : undefined };
      if (
        keep(this.faults, `${key} ${keyOfPlace(place)} ${fault.type} ${gistOf(fault.message)}`, placed, build)
      )
        result.faults.push(placed);
    }
  }

  addObservation(build: string, { index, path, ...observation }: Observation, traced: Traced): void {
    const { place, ...more } = locate(traced, index, path, true);
    const item = traced.items[index];
    const about = { resource: item && shownRef(item.value), field: formatPath(path) || undefined };
    // Its message may have a name or a namespace that differs from build to build.
    this.add(
      build,
      { ...observation, ...about, ...place, ...more },
      JSON.stringify([item?.origin?.file, item?.origin?.document.offset]),
    );
  }

  /** The links of the chain that led to a build's error become its notes. */
  addProblems(build: string, problems: readonly Problem[]): void {
    const chain = problems
      .filter(({ code }) => code === 'used-here')
      .map((link) => `reached from ${formatFile(link)}`);
    for (const problem of problems.filter(({ code }) => code !== 'used-here'))
      this.add(
        build,
        {
          ...problem,
          resource: isKustomization({ ...problem.resource }) ? undefined : problem.resource,
          notes: problem.severity === 'error' && chain.length > 0 ? chain : undefined,
          hidesLine:
            problem.resource?.kind === 'Secret' ||
            /\bSecret\//.test(problem.message) ||
            !/(?:\.ya?ml|\.json|Kustomization)$/.test(problem.file ?? ''),
        },
        isUnmatched(problem) ? '' : problem.message,
      );
  }

  add(build: string, finding: Finding, gist = finding.message): void {
    keep(this.findings, `${keyOfPlace(finding)} ${finding.code} ${gist}`, finding, build);
  }
}

/** Without the value, which may differ from build to build. */
function gistOf(message: string): string {
  return message.replace(/"(?:[^"\\]|\\.)*"/g, '');
}

/** Whether it is new. */
function keep<T extends InBuilds>(known: Map<string, T>, key: string, finding: T, build: string): boolean {
  const first = known.get(key) ?? finding;
  known.set(key, first);
  if ((first.builds ??= []).at(-1) !== build) first.builds.push(build);
  return first === finding;
}

/** Where a value was supplied: by a file of the build or, if `isAboutValue`, by the Flux variable in it. */
function locate(
  traced: Traced | undefined,
  index: number,
  path: Path,
  isAboutValue: boolean,
): InBuilds & { place: Place } {
  const item = traced?.items[index];
  if (!item) return { place: {} };
  const place = positionIn(traceAt(item, path).origin ?? item.origin);
  const hidesLine = isSecret(item.value) && /^(?:data|stringData)$/.test(String(path[0]));
  const [use, other] = (traced.uses.get(item) ?? []).filter(
    (each) => each.path.length === path.length && startsWith(path, each.path),
  );
  if (!use || other || !isAboutValue) return { place, hidesLine };
  const { name, variable } = use;
  return {
    place: positionIn(traceAt(variable.item, variable.path).origin),
    notes: [`the variable ${name} is put in at ${formatFile(place)}`],
    hidesLine: hidesLine || variable.isSecret,
  };
}
