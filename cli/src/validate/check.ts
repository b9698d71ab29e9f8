import { pipelineInputs } from '@krm-fleet/crossplane';
import { isForTools, type Resource } from '@krm-fleet/kubernetes';
import { positionIn, type Origin } from '@krm-fleet/runtime';
import type { Validator, Verdict } from '@krm-fleet/validator';
import { formatPath, type Path } from '@krm-fleet/yaml';
import type { Progress } from '../progress.ts';
import { shownRef, type Result } from './results.ts';
import { isUnknown, judgeKnown } from './unknown-values.ts';

export interface Check {
  /** The resource, or the input of one of its pipeline steps. */
  subject: Resource;
  /** From the resource to the subject. */
  at: Path;
  verdict: Verdict;
}

/** Throws InputError for a malformed XRD. */
export function checkResource(
  resource: Resource,
  origin: Origin | undefined,
  validator: Validator,
  hasOpenVariables: boolean,
): Check[] {
  if (validator.isSkipped(resource) || isUnknown(resource.kind)) return [];
  if (isForTools(resource)) {
    const judge = (known: Resource): Verdict => validator.validateConfig(known);
    const verdict = judgeKnown(resource, hasOpenVariables, judge);
    return verdict.status === 'missingSchema' ? [] : [{ subject: resource, at: [], verdict }];
  }
  const inputs = pipelineInputs(resource)
    .filter(({ input }) => !validator.isSkipped(input))
    .map(({ input, path }) => ({
      subject: input,
      at: path,
      verdict: judgeKnown(input, hasOpenVariables, (known) => validator.validateInput(known)),
    }));
  const verdict = judgeKnown(resource, hasOpenVariables, (known) => validator.validate(known, origin));
  return [...inputs, { subject: resource, at: [], verdict }];
}

/** Without its faults. */
export function resultOf(
  resource: Resource,
  origin: Origin | undefined,
  { subject, at, verdict }: Check,
): Result {
  return {
    subject: shownRef(subject),
    resource: shownRef(resource),
    field: formatPath(at),
    place: () => positionIn(origin, at),
    hasSchema: verdict.status !== 'missingSchema',
    note: verdict.note,
    isSilent: false,
    faults: [],
  };
}

/** For files that no build uses. Nothing says what their variables will be. */
export function checkFiles(
  resources: readonly (readonly [Resource, Origin])[],
  validator: Validator,
  progress: Progress,
): Result[] {
  return resources.flatMap(([resource, origin], index) => {
    progress.update('validating', index, resources.length);
    return checkResource(resource, origin, validator, true).map((check) => ({
      ...resultOf(resource, origin, check),
      faults: check.verdict.faults.map((fault) => ({
        ...fault,
        place: positionIn(origin, [...check.at, ...fault.path]),
      })),
    }));
  });
}
