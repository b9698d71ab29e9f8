import { refOf, type Severity, type Problem } from '@krm-fleet/kubernetes';
import { formatPath } from '@krm-fleet/yaml';
import { displayName, type Result } from './check.ts';
import type { Inputs } from './inputs.ts';

/** For the formats that CI systems read. A fault in a pipeline input counts as its Composition's. */
export function findingsOf(results: readonly Result[], inputs: Inputs, ifMissing: Severity): Problem[] {
  return results.flatMap(({ subject, resource, at, verdict }): Problem[] => {
    if (verdict.status === 'valid') return [];
    const about = (field: string): Pick<Problem, 'resource' | 'field'> => ({
      resource: { ...refOf(resource), name: displayName(resource) },
      field: [formatPath(at), field].filter(Boolean).join('.') || undefined,
    });
    if (verdict.status === 'missingSchema') {
      const message = `could not find CRD/XRD for: ${subject.apiVersion}, Kind=${subject.kind}`;
      return [
        {
          severity: ifMissing,
          code: 'missingSchema',
          message,
          ...about(''),
          ...inputs.placeOf(resource, at),
        },
      ];
    }
    return verdict.faults.map(({ type, message, field, path }) => ({
      severity: 'error',
      code: type,
      message,
      ...about(field),
      ...inputs.placeOf(resource, [...at, ...path]),
    }));
  });
}
