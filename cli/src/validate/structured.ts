import { namespaceOf, printable, printableQuoted } from '@krm-fleet/kubernetes';
import { toJson, toYaml, type Mapping } from '@krm-fleet/yaml';
import { describeFault, displayName, type Result, type Summary } from './check.ts';
import type { Inputs } from './inputs.ts';

/** Crossplane's JSON and YAML, with each resource's and each error's place added. */
export function formatStructured(
  format: 'json' | 'yaml',
  results: readonly Result[],
  summary: Summary,
  inputs: Inputs,
): string {
  const report = { summary: { ...summary }, resources: results.map((result) => entryOf(result, inputs)) };
  if (format === 'json') return `${printableQuoted(toJson(report, '  '))}\n`;
  // A line of a `|` block could be a command to a CI runner, and only double quotes have escapes.
  return printableQuoted(toYaml(report, '\n', (text) => printable(text) !== text));
}

function entryOf({ subject, resource, at, verdict }: Result, inputs: Inputs): Mapping {
  const { file, line } = inputs.placeOf(resource, at);
  const errors = verdict.faults.map((fault) => ({
    type: fault.type,
    field: fault.field || undefined,
    message: describeFault(fault),
    // JSON has no spelling for `.inf` and `.nan`.
    value: typeof fault.value === 'number' && !Number.isFinite(fault.value) ? undefined : fault.value,
    ...inputs.placeOf(resource, [...at, ...fault.path]),
  }));
  return {
    apiVersion: subject.apiVersion,
    kind: subject.kind,
    name: displayName(subject),
    namespace: namespaceOf(subject),
    status: verdict.status,
    file,
    line,
    errors: errors.length > 0 ? errors : undefined,
  };
}
