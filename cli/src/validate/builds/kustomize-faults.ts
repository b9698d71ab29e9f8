import {
  Links,
  describeId,
  isError,
  isKind,
  type Problem,
  type ResolvedReference,
  type Resource,
} from '@krm-fleet/kubernetes';
import { compareBuilds, reasonFor, type Difference } from '@krm-fleet/kustomize';
import type { Item } from '@krm-fleet/runtime';
import { valueAt, type Path } from '@krm-fleet/yaml';
import type { Deployment, Rendering } from '../../deployments/index.ts';
import { isUnknown, overlaps } from '../unknown-values.ts';
import { harmOf } from './harm.ts';
import type { Observation } from './observation.ts';
import { setOf } from './supply.ts';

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
  const links = { ours: new Links(setOf(ours.items)), theirs: new Links(setOf(theirs.items)) };
  const indexes = new Map(theirs.items.map((item, index) => [item, index]));
  for (const difference of compareBuilds(ours.items, theirs.items).filter((each) => !isHarmless(each))) {
    const { topic, text } = reasonFor(difference, theirs.faults);
    const { severity, advice } = harmOf(topic, text);
    const { path } = difference;
    const fault = { severity, code: CODE, message: `${text}; ${advice}` };
    const index = difference.theirs && indexes.get(difference.theirs);
    if (difference.theirs && index !== undefined) {
      const broken =
        difference.ours && brokenLink(difference.ours, difference.theirs, path, links, fault.message);
      const earlier = comparison.faults.get(index) ?? [];
      comparison.faults.set(index, [...earlier, { index, path, ...fault, ...broken }]);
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

/** A reference or a selector at this path that finds less in kustomize's result than in the right one. */
function brokenLink(
  ours: Item,
  theirs: Item,
  path: Path,
  links: Record<'ours' | 'theirs', Links>,
  reason: string,
): Partial<KustomizeFault> | undefined {
  // A reference's namespace or kind stands beside its name.
  const isAt = (own: Path): boolean =>
    overlaps(own, path) ||
    (/^(?:namespace|kind)$/.test(String(path.at(-1))) &&
      own.length === path.length &&
      overlaps(own.slice(0, -1), path));
  const resolved = (side: 'ours' | 'theirs', { value }: Item): ResolvedReference[] =>
    links[side].referencesOf(value).filter((each) => each.referents.length > 0 && isAt(each.path()));
  const kept = resolved('theirs', theirs);
  const meant = resolved('ours', ours);
  const lost =
    meant.length > kept.length
      ? (meant.find(({ name }) => !kept.some((other) => other.name === name)) ?? meant[0])
      : undefined;
  const [referent] = lost?.referents ?? [];
  if (
    lost &&
    referent &&
    !isUnknown(lost.name) &&
    valueAt(theirs.value, lost.path().slice(0, -1)) !== undefined
  ) {
    const isPlainName = !referent.isMade && valueAt(ours.value, path) === referent.id.name;
    const spec = `{kind: ${ours.value.kind}, path: ${path
      .filter((key) => typeof key === 'string')
      .map((key) => key.replaceAll('/', '\\/'))
      .join('/')}}`;
    const advice = isPlainName
      ? `add \`nameReference: [{kind: ${referent.id.kind}, fieldSpecs: [${spec}]}]\` to a file under \`configurations\``
      : 'set it with a patch or a replacement';
    const message = `means ${describeId(referent.id)}, but kustomize does not make it follow, so it points at nothing; ${advice}`;
    return { severity: 'error', code: 'dangling-reference', message };
  }

  const selectors = (side: 'ours' | 'theirs', resource: Resource) =>
    links[side].selectorsOf(resource).filter((each) => overlaps(each.path(), path));
  const count = (found: ReturnType<typeof selectors>): number =>
    found.reduce((sum, { selected }) => sum + selected.length, 0);
  const [right, wrong] = [selectors('ours', ours.value), selectors('theirs', theirs.value)];
  if (count(wrong) < count(right) && wrong.length > 0)
    return {
      severity: 'error',
      code: 'dangling-selector',
      message: `no longer selects what it did: ${reason}`,
    };
  // A Service with a selector has its own endpoints overwritten.
  if (wrong.length > right.length && isKind(theirs.value, '', 'Service'))
    return { severity: valueAt(theirs.value, ['spec', 'type']) === 'ExternalName' ? undefined : 'error' };
  return wrong.length > 0 && count(wrong) === 0 ? { severity: 'warning' } : undefined;
}
