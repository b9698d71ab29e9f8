import { isError, type Problem } from '@krm-fleet/kubernetes';
import { compareBuilds, reasonFor, type Difference } from '@krm-fleet/kustomize';
import { valueAt } from '@krm-fleet/yaml';
import type { Deployment, Rendering } from '../../deployments/index.ts';
import { BrokenLinks } from './broken-links.ts';
import { harmOf } from './harm.ts';
import type { Observation } from './observation.ts';

/** A field that kustomize gets wrong. With no severity, it only explains another finding there. */
export interface KustomizeFault extends Omit<Observation, 'severity'> {
  severity: Observation['severity'] | undefined;
}

export interface Comparison {
  /** By the index of the resource. */
  faults: Map<number, KustomizeFault[]>;
  /** For what has no field in kustomize's result. */
  problems: Problem[];
}

const CODE = 'kustomize-fault';

/** Compares kustomize's result with the right one, and says which of the differences break something. */
export async function compareWithRight(
  deployment: Deployment,
  rendering: Rendering,
  traced: () => Promise<Rendering>,
): Promise<Comparison> {
  const comparison: Comparison = { faults: new Map(), problems: [] };
  // Our dialect runs our own functions, which kustomize's has just passed over.
  if (rendering.problems.some(({ code }) => code === 'needs-plugins')) return comparison;
  const right = await deployment.render({ dialect: 'krm-fleet' });
  // Our other refusals are of values that the API server rejects, and the schemas show those.
  if (right.failed)
    for (const problem of right.problems.filter(
      (each) => isError(each) && /^(?:invalid-yaml|dangling-reference)$/.test(each.code),
    ))
      comparison.problems.push(problem.code === 'invalid-yaml' ? { ...problem, code: CODE } : problem);
  if (right.failed || compareBuilds(right.items, rendering.items).every(isHarmless)) return comparison;

  const [ours, theirs] = [await deployment.render({ dialect: 'krm-fleet', trace: true }), await traced()];
  const broken = new BrokenLinks(ours, theirs);
  const indexes = new Map(theirs.items.map((item, index) => [item, index]));
  for (const difference of compareBuilds(ours.items, theirs.items).filter((each) => !isHarmless(each))) {
    const { topic, text } = reasonFor(difference, theirs.faults);
    const { severity, advice } = harmOf(topic, text);
    const { path } = difference;
    const fault = { severity, code: CODE, message: `${text}; ${advice}` };
    const index = difference.theirs && indexes.get(difference.theirs);
    if (difference.theirs && index !== undefined) {
      const link = difference.ours && broken.at(difference.ours, difference.theirs, path, fault.message);
      const earlier = comparison.faults.get(index) ?? [];
      comparison.faults.set(index, [...earlier, { index, path, ...fault, ...link }]);
    } else if (severity)
      comparison.problems.push({ ...fault, severity, ...deployment.locate(difference.ours) });
  }
  return comparison;
}

/** Spares most builds their tracing: a cluster drops the namespace of what has none, and folding moves only blanks. */
function isHarmless({ ours, theirs, path }: Difference): boolean {
  const [right, wrong] = [valueAt(ours?.value, path), valueAt(theirs?.value, path)];
  if (ours && path.join('.') === 'metadata.namespace') return right === undefined;
  return (
    typeof right === 'string' &&
    typeof wrong === 'string' &&
    right.replace(/\s+/g, ' ') === wrong.replace(/\s+/g, ' ')
  );
}
