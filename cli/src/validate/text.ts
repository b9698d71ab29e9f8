import { formatFile, printable } from '@krm-fleet/kubernetes';
import { Excerpts } from '../report/index.ts';
import { describeProblem } from '../report/report.ts';
import { colorsFor, plural } from '../terminal.ts';
import type { Options } from './options.ts';
import {
  describeBuilds,
  describeFault,
  describeType,
  firstWithoutSchema,
  statusOf,
  summarize,
  type BuildSummary,
  type InBuilds,
  type Outcome,
  type Place,
} from './results.ts';

const MARKS = { info: '[i]', warning: '[!]', error: '[x]' };

/**
 * Crossplane's lines, to the letter, since scripts read them. What we add to one is on indented lines of its own.
 * With `repeatsMissing`, as in Crossplane, each resource with no schema gets a line, and not only each kind.
 */
export function formatLines(outcome: Outcome, options: Options, repeatsMissing: boolean): string {
  const { results, findings, builds } = outcome;
  const { dim } = colorsFor(1);
  const excerpts = new Excerpts(outcome);
  const missing = firstWithoutSchema(results);
  const lines: string[] = [];
  const explain = (
    place: Place,
    { builds: names, notes = [], hidesLine }: InBuilds,
    mostNamed?: number,
  ): void => {
    const excerpt = hidesLine ? undefined : excerpts.at(place);
    const more = [
      place.file && `at ${formatFile(place)}`,
      excerpt,
      ...notes,
      names && describeBuilds(names, mostNamed),
    ];
    for (const line of more) if (line) lines.push(dim(`    ${printable(line)}`));
  };

  // Where there are builds there are many lines, so the faults come last.
  const ordered =
    builds.length > 0
      ? results.toSorted((a, b) => Math.sign(a.faults.length) - Math.sign(b.faults.length))
      : results;
  for (const result of ordered) {
    const status = statusOf(result);
    if (status === 'valid' && options.skipSuccessResults) continue;
    const [type, name] = [printable(describeType(result.subject)), printable(result.subject.name)];
    if (status === 'valid') lines.push(`[✓] ${type}, ${name} validated successfully`);
    if (status === 'missingSchema' && (repeatsMissing ? !result.isSilent : missing.has(result))) {
      lines.push(`[!] could not find CRD/XRD for: ${type}`);
      if (result.note) explain({}, { notes: [result.note] });
      if (options.errorOnMissingSchemas) explain(result.place(), { hidesLine: true });
    }
    for (const fault of result.faults) {
      const check = fault.type === 'cel' ? 'CEL' : 'schema';
      lines.push(`[x] ${check} validation error ${type}, ${name} : ${printable(describeFault(fault))}`);
      explain(fault.place, fault);
    }
  }
  for (const [severity, mark] of Object.entries(MARKS))
    for (const finding of findings.filter((each) => each.severity === severity)) {
      lines.push(printable(`${mark} ${finding.code}: ${describeProblem(finding)}`));
      // Each build that is not checked in full is named.
      explain(finding, finding, severity === 'info' ? Infinity : undefined);
    }

  if (builds.length > 0) {
    const count = (wanted: BuildSummary['status']): number =>
      builds.filter(({ status }) => status === wanted).length;
    const of = (wanted: string): number => findings.filter(({ severity }) => severity === wanted).length;
    const errors = results.reduce((sum, { faults }) => sum + faults.length, of('error'));
    lines.push(
      `Checked ${plural(builds.length, 'build')}: ${count('built')} whole, ${count('partial')} in part, ${count('failed')} failed; ${plural(errors, 'error')}, ${plural(of('warning'), 'warning')}`,
    );
  }
  const { total, missingSchemas, valid, invalid } = summarize(results);
  lines.push(
    `Total ${total} resources: ${missingSchemas} missing schemas, ${valid} success cases, ${invalid} failure cases\n`,
  );
  return lines.join('\n');
}
