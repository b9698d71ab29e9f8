import { printable, printableQuoted } from '@krm-fleet/kubernetes';
import { toJson, toYaml, type Mapping } from '@krm-fleet/yaml';
import { describeFault, statusOf, summarize, type Finding, type Outcome, type Result } from './results.ts';

/** Crossplane's JSON and YAML, with each resource's and each error's place added, and with what builds give. */
export function formatStructured(format: 'json' | 'yaml', { results, findings, builds }: Outcome): string {
  const report = {
    summary: { ...summarize(results) },
    resources: results.map(entryOf),
    findings: findings.length + builds.length > 0 ? findings.map(findingOf) : undefined,
    builds: builds.length > 0 ? builds.map((build) => ({ ...build })) : undefined,
  };
  if (format === 'json') return `${printableQuoted(toJson(report, '  '))}\n`;
  // A line of a `|` block could be a command to a CI runner, and only double quotes have escapes.
  return printableQuoted(toYaml(report, '\n', (text) => printable(text) !== text));
}

function entryOf(result: Result): Mapping {
  const { file, line } = result.place();
  const errors = result.faults.map((fault) => ({
    type: fault.type,
    field: fault.field || undefined,
    message: describeFault(fault),
    // JSON has no spelling for `.inf` and `.nan`.
    value: typeof fault.value === 'number' && !Number.isFinite(fault.value) ? undefined : fault.value,
    ...fault.place,
    builds: fault.builds,
    notes: fault.notes,
  }));
  return {
    ...result.subject,
    status: statusOf(result),
    note: result.note,
    file,
    line,
    errors: errors.length > 0 ? errors : undefined,
  };
}

function findingOf({
  severity,
  code,
  message,
  resource,
  field,
  file,
  line,
  column,
  builds,
  notes,
}: Finding): Mapping {
  return {
    severity,
    code,
    message,
    resource: resource && { ...resource },
    field,
    file,
    line,
    column,
    builds,
    notes,
  };
}
