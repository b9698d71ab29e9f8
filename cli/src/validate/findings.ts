import type { Problem, Severity } from '@krm-fleet/kubernetes';
import { describeBuilds, describeType, firstWithoutSchema, type Finding, type Outcome } from './results.ts';

/** For the formats that CI systems read. A fault in a pipeline input counts as its Composition's. */
export function problemsOf({ results, findings }: Outcome, ifMissing: Severity): Problem[] {
  const missing = firstWithoutSchema(results);
  const verdicts = results.flatMap((result): Finding[] => {
    const { subject, resource, faults } = result;
    const within = (field: string): string | undefined =>
      [result.field, field].filter(Boolean).join('.') || undefined;
    if (missing.has(result)) {
      const message = `could not find CRD/XRD for: ${describeType(subject)}`;
      return [
        {
          severity: ifMissing,
          code: 'missingSchema',
          message,
          resource,
          field: within(''),
          notes: result.note ? [result.note] : [],
          ...result.place(),
        },
      ];
    }
    return faults.map(({ type, message, field, place, builds, notes }) => ({
      severity: 'error',
      code: type,
      message,
      resource,
      field: within(field),
      ...place,
      builds,
      notes,
    }));
  });
  return [...verdicts, ...findings].map(({ builds, notes = [], hidesLine: _, ...problem }) => ({
    ...problem,
    message: [problem.message, ...notes].join('; ') + (builds ? ` (${describeBuilds(builds)})` : ''),
  }));
}
