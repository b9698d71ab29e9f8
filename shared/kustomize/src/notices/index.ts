import { formatFile, isError, refOf, type Problem } from '@krm-fleet/kubernetes';
import { positionIn } from '@krm-fleet/runtime';
import { formatPath } from '@krm-fleet/yaml';
import type { Difference } from './compare.ts';
import { reasonFor, type KustomizeFault } from './reasons.ts';

export { compareBuilds, keyOfOrigin, type Difference } from './compare.ts';
export { reasonFor, type KustomizeFault, type Reason } from './reasons.ts';

const CODE = 'differs-from-kustomize';

function notice(folder: string, reason: string, place: Partial<Problem>): Problem {
  const { file, line, column, resource, field } = place;
  const message = `the build of ${folder} differs from kustomize: ${reason}`;
  return { severity: 'warning', code: CODE, message, file, line, column, resource, field };
}

/** No notice shows a value, which could be a secret. */
export function noticeOfDifference(
  folder: string,
  difference: Difference,
  faults: readonly KustomizeFault[],
): Problem {
  const { text, trace } = reasonFor(difference, faults);
  const item = difference.ours ?? difference.theirs;
  const place = positionIn(trace?.origin ?? item?.origin);
  return notice(folder, text, {
    ...place,
    resource: item && refOf(item.value),
    field: formatPath(difference.path) || undefined,
  });
}

/** For a tree that only one of the two dialects builds. */
export function noticesOfRefusal(
  folder: string,
  problems: readonly Problem[],
  refuser: 'ours' | 'theirs',
): Problem[] {
  return problems.filter(isError).map((problem) => {
    const reason =
      refuser === 'theirs'
        ? `kustomize fails here: ${problem.message}`
        : `kustomize builds it in spite of the error${problem.file ? ` at ${formatFile(problem)}` : ''}, with a wrong result`;
    return notice(folder, reason, problem);
  });
}
