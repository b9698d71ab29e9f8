import { formatProblem, isError, printable, type Problem } from '@krm-fleet/kubernetes';
import { addTo } from '@krm-fleet/yaml';

import { describeProblem, type Report } from './report.ts';

/** One test case for each file. Its errors fail it, and the rest is its output. */
export function formatJunit({ command, problems, files = [] }: Report): string {
  const suite = `krm-fleet ${command}`;
  const byFile = new Map<string | undefined, Problem[]>(files.map((file) => [file, []]));
  for (const problem of problems) addTo(byFile, problem.file, problem);
  const failures = [...byFile.values()].filter((findings) => findings.some(isError)).length;
  const totals = attributes({ name: suite, tests: byFile.size, failures, errors: 0 });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${totals}>`,
    `  <testsuite${totals}>`,
    ...[...byFile].flatMap(([file, findings]) => testCase(suite, file, findings)),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function testCase(suite: string, file: string | undefined, findings: Problem[]): string[] {
  const errors = findings.filter(isError);
  const others = findings.filter((finding) => !isError(finding));
  const [first] = errors;
  const open = `    <testcase${attributes({ classname: suite, name: file ?? suite, file, line: first?.line })}`;
  if (findings.length === 0) return [`${open}/>`];
  const failure = first && attributes({ message: describeProblem(first), type: first.code });
  return [
    `${open}>`,
    ...(failure ? [`      <failure${failure}>${lines(errors)}</failure>`] : []),
    ...(others.length > 0 ? [`      <system-out>${lines(others)}</system-out>`] : []),
    '    </testcase>',
  ];
}

function lines(findings: Problem[]): string {
  return findings.map((finding) => escape(formatProblem(finding))).join('\n');
}

function attributes(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => ` ${name}="${escape(String(value))}"`).join('');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML 1.0 has no spelling at all for control characters, lone surrogates, U+FFFE and U+FFFF. */
function escape(text: string): string {
  return printable(text).replace(
    /[&<>"\p{Cs}\uFFFE\uFFFF]/gu,
    (character) => ENTITIES[character] ?? '\uFFFD',
  );
}
