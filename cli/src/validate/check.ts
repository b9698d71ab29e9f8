import { pipelineInputs } from '@krm-fleet/crossplane';
import { annotationOf, isForTools, nameOf, type Resource } from '@krm-fleet/kubernetes';
import type { Origin } from '@krm-fleet/runtime';
import type { Fault, Validator, Verdict } from '@krm-fleet/validate';
import type { Path } from '@krm-fleet/yaml';
import type { Progress } from '../progress.ts';

export interface Result {
  /** A resource, or the input of one of its pipeline steps. */
  subject: Resource;
  resource: Resource;
  /** From the resource to the subject. */
  at: Path;
  verdict: Verdict;
}

export interface Summary {
  total: number;
  valid: number;
  invalid: number;
  missingSchemas: number;
}

const WHOLE: Path = [];

/** Throws InputError for a malformed XRD. */
export function checkAll(
  resources: readonly (readonly [Resource, Origin])[],
  validator: Validator,
  progress: Progress,
): Result[] {
  const results: Result[] = [];
  resources.forEach(([resource, origin], index) => {
    progress.update('validating', index, resources.length);
    if (isForTools(resource)) return;
    for (const { input, path } of pipelineInputs(resource))
      results.push({ subject: input, resource, at: path, verdict: validator.validateInput(input) });
    results.push({ subject: resource, resource, at: WHOLE, verdict: validator.validate(resource, origin) });
  });
  return results;
}

export function summarize(results: readonly Result[]): Summary {
  const counts = { valid: 0, invalid: 0, missingSchema: 0 };
  for (const { verdict } of results) counts[verdict.status]++;
  return {
    total: results.length,
    valid: counts.valid,
    invalid: counts.invalid,
    missingSchemas: counts.missingSchema,
  };
}

/** What `crossplane render` composes has no name yet. */
export function displayName(resource: Resource): string {
  return nameOf(resource) || (annotationOf(resource, 'crossplane.io/composition-resource-name') ?? '');
}

export function describeFault({ field, message }: Fault): string {
  return field === '' ? message : `${field}: ${message}`;
}
