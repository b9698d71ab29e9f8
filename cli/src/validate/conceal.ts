import type { ResourceRef } from '@krm-fleet/kubernetes';
import { secretHiders } from '../report/without-secrets.ts';
import type { InBuilds, Outcome } from './results.ts';

/** A replacement, a var or a Flux variable may have copied a Secret's data into any field. */
export function conceal(outcome: Outcome): Outcome {
  if (outcome.concealed.size === 0) return outcome;
  const { inName, inMessage } = secretHiders([...outcome.concealed]);
  const hideRef = (ref: ResourceRef): ResourceRef => ({
    ...ref,
    name: inName(ref.name),
    namespace: ref.namespace && inName(ref.namespace),
  });
  const hide = <T extends InBuilds & { message: string; field?: string | undefined }>(finding: T): T => ({
    ...finding,
    message: inMessage(finding.message),
    field: finding.field && inMessage(finding.field),
    notes: finding.notes?.map(inMessage),
    builds: finding.builds?.map(inMessage),
  });
  return {
    ...outcome,
    builds: outcome.builds.map((build) => ({ ...build, name: inMessage(build.name) })),
    findings: outcome.findings.map((finding) => ({
      ...hide(finding),
      resource: finding.resource && hideRef(finding.resource),
    })),
    results: outcome.results.map((result) => ({
      ...result,
      subject: hideRef(result.subject),
      resource: hideRef(result.resource),
      faults: result.faults.map(({ value, ...fault }) => {
        const text = typeof value === 'object' ? undefined : String(value);
        return { ...hide(fault), ...(text !== undefined && inName(text) === text && { value }) };
      }),
    })),
  };
}
