import { describeId, formatProblem, idOf, type Problem } from '@krm-fleet/kubernetes';
import { HIDDEN, changeAsProblem, holdsSecret, type Change, type Session } from '@krm-fleet/runtime';
import { embedsSecret } from '../diff/secret-nodes.ts';
import type { GeneratedFile } from './generated.ts';
import type { PlannedChange } from './plan.ts';

/** For `--check`. */
export function outOfDate(changes: readonly PlannedChange[]): Problem[] {
  return changes.flatMap(({ before, after, places }) => {
    const outcome = before === undefined ? 'be created' : after === undefined ? 'be removed' : 'change';
    return places.map((place) => ({
      severity: 'error',
      message: `would ${outcome}`,
      code: 'out-of-date',
      ...place,
    }));
  });
}

/** For `--write`. */
export function written(changes: readonly PlannedChange[]): Problem[] {
  return changes.map(({ name, before, after, places }) => ({
    severity: 'info',
    message: before === undefined ? 'created' : after === undefined ? 'removed' : 'rewritten',
    code: 'written',
    file: name,
    line: places[0]?.line,
  }));
}

/** For `--explain`. JSON shows `action`, `before`, `after`, `step` and `rule` apart from the message. */
export function explanations(session: Session, generated: readonly GeneratedFile[]): Problem[] {
  const placeOf = generatedPlaces(session, generated);
  const isSecret = (json: string | undefined): boolean =>
    json !== undefined &&
    (holdsSecret(json, session.secrets) || embedsSecret(json.replace(/\\[nrt]/g, ' ').replaceAll('\\', '')));
  return session.changes().map((recorded) => {
    const { before, after, file, resource } = recorded;
    const hidden = [before, after].some((json) => json === HIDDEN || isSecret(json));
    const change: Change = {
      ...recorded,
      ...(hidden && { before: before && HIDDEN, after: after && HIDDEN }),
      ...(file === undefined && resource && placeOf.get(describeId(resource))),
    };
    return { ...changeAsProblem(change), ...change };
  });
}

/** The problems, less the explanations that a config asked for and `--explain` gives anyway. */
export function withoutExplanations(session: Session): Problem[] {
  const { problems } = session;
  if (problems.length === 0) return [];
  const explained = new Set(session.changes().map((change) => formatProblem(changeAsProblem(change))));
  return problems.filter((problem) => !explained.has(formatProblem(problem)));
}

/** The file of each generated resource, under every id that it had during the run. */
function generatedPlaces(session: Session, generated: readonly GeneratedFile[]) {
  const places = new Map<string, { file: string; line: number }>();
  for (const { name, resources } of generated) {
    for (const resource of resources)
      for (const id of [...session.resources.previousIds(resource), idOf(resource)])
        places.set(describeId(id), { file: name, line: 1 });
  }
  return places;
}
