import { formatFile, printable } from '@krm-fleet/kubernetes';
import { Excerpts } from '../report/index.ts';
import { colorsFor } from '../terminal.ts';
import { describeFault, displayName, type Result, type Summary } from './check.ts';
import type { Inputs } from './inputs.ts';
import type { Options } from './options.ts';

/** Crossplane's lines, to the letter, since scripts read them. What we add is on indented lines of its own. */
export function formatLines(
  results: readonly Result[],
  summary: Summary,
  inputs: Inputs,
  options: Options,
): string {
  const { dim } = colorsFor(1);
  const excerpts = new Excerpts(inputs);
  const lines: string[] = [];
  for (const { subject, resource, at, verdict } of results) {
    if (verdict.status === 'valid' && options.skipSuccessResults) continue;
    const type = printable(`${subject.apiVersion}, Kind=${subject.kind}`);
    const name = printable(displayName(subject));
    if (verdict.status === 'valid') lines.push(`[✓] ${type}, ${name} validated successfully`);
    if (verdict.status === 'missingSchema') {
      lines.push(`[!] could not find CRD/XRD for: ${type}`);
      if (options.errorOnMissingSchemas)
        lines.push(dim(`    at ${printable(formatFile(inputs.placeOf(resource, at)))}`));
    }
    for (const fault of verdict.faults) {
      const check = fault.type === 'cel' ? 'CEL' : 'schema';
      const place = inputs.placeOf(resource, [...at, ...fault.path]);
      const excerpt = excerpts.at(place);
      lines.push(`[x] ${check} validation error ${type}, ${name} : ${printable(describeFault(fault))}`);
      lines.push(dim(`    at ${printable(formatFile(place))}`));
      if (excerpt) lines.push(dim(`    ${excerpt}`));
    }
  }
  const { total, missingSchemas, valid, invalid } = summary;
  lines.push(
    `Total ${total} resources: ${missingSchemas} missing schemas, ${valid} success cases, ${invalid} failure cases\n`,
  );
  return lines.join('\n');
}
