import { describeId, formatProblem, printable, printableQuoted, type Problem } from '@krm-fleet/kubernetes';
import { plural, type Colors } from '../terminal.ts';
import type { BuildChange, ResourceChange } from './changes.ts';
import type { Comparison } from './comparison.ts';

/** GitHub takes a comment of 65,536 characters. */
const MAX_MARKDOWN_LENGTH = 60_000;

function summaryOf({ builds }: Comparison) {
  const resources = builds.flatMap((build) => build.resources);
  const count = (action: string): number => resources.filter((each) => each.action === action).length;
  return {
    builds: builds.length,
    added: count('added'),
    changed: count('changed'),
    removed: count('removed'),
    immutable: resources.filter(({ immutable }) => immutable.length > 0).length,
    incomplete: builds.filter(({ isComplete }) => !isComplete).length,
  };
}

export function summaryLine(comparison: Comparison): string {
  const { builds, added, changed, removed, immutable, incomplete } = summaryOf(comparison);
  if (builds === 0) return 'No resource changes';
  return [
    `${plural(builds, 'build')}: ${added} added, ${changed} changed, ${removed} removed`,
    ...(immutable > 0 ? [`${immutable} with a change to an immutable field`] : []),
    ...(incomplete > 0 ? [`${plural(incomplete, 'build')} not fully compared`] : []),
  ].join('; ');
}

/** Builds that share a base find the same in it. */
export function problemsIn({ problems, builds }: Comparison): Problem[] {
  const all = [...problems, ...builds.flatMap((build) => build.problems)];
  return [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
}

const oneLine = (text: string): string => printable(text).replace(/[\r\n]/g, ' ');

function unified(build: BuildChange, resource: ResourceChange): string[] {
  const name = oneLine(`${build.name}: ${describeId(resource)}`);
  return [
    `--- ${resource.action === 'added' ? '/dev/null' : `a/${name}`}`,
    `+++ ${resource.action === 'removed' ? '/dev/null' : `b/${name}`}`,
    ...resource.hunks,
  ];
}

const IMMUTABLE = 'is immutable, so the resource must be deleted and made again';

function text({ builds }: Comparison, colors: Colors): string {
  const paints: Record<string, (line: string) => string> = {
    '-': colors.red,
    '+': colors.green,
    '@': colors.cyan,
  };
  const lines = builds.flatMap((build) =>
    build.resources.flatMap((resource) => [
      ...resource.immutable.map((field) =>
        colors.yellow(oneLine(`! ${build.name}: ${describeId(resource)}: ${field} ${IMMUTABLE}`)),
      ),
      ...unified(build, resource).map((line, index) =>
        (index < 2 ? colors.bold : (paints[line[0] ?? ''] ?? String))(line),
      ),
    ]),
  );
  return lines.map((line) => `${line}\n`).join('');
}

function json(comparison: Comparison): string {
  const { revision, commit } = comparison;
  const builds = comparison.builds.map((build) => ({
    name: build.name,
    complete: build.isComplete,
    resources: build.resources.map((resource) => {
      const { hunks: _hunks, ...rest } = resource;
      return { ...rest, diff: `${unified(build, resource).join('\n')}\n` };
    }),
  }));
  const result = {
    revision,
    commit,
    summary: summaryOf(comparison),
    builds,
    problems: problemsIn(comparison),
  };
  return `${printableQuoted(JSON.stringify(result, undefined, 2))}\n`;
}

/** More backticks than the text has in a row, so that it cannot end its own span or block. */
function fenceFor(content: string, least: number): string {
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function code(raw: string): string {
  const content = oneLine(raw);
  const [fence, space] = [fenceFor(content, 1), /^[` ]|[` ]$/.test(content) ? ' ' : ''];
  return fence + space + content + space + fence;
}

function markdown(comparison: Comparison): string {
  const { builds, revision } = comparison;
  const blocks = [`**${summaryLine(comparison)}**, against ${code(revision)}.`];
  let [room, leftOut] = [MAX_MARKDOWN_LENGTH, 0];
  const fits = (block: string): boolean => block.length + 2 <= room && (room -= block.length + 2) >= 0;
  const add = (block: string): void => {
    if (fits(block)) blocks.push(block);
    else leftOut++;
  };

  for (const problem of problemsIn(comparison)) add(`- ${code(formatProblem(problem))}`);
  for (const { name, resources } of builds)
    for (const resource of resources)
      for (const field of resource.immutable)
        add(
          `- **Immutable:** ${code(field)} of ${code(describeId(resource))} in ${code(name)}. The resource must be deleted and made again.`,
        );

  // Every resource is named before any gets its diff.
  const entries = builds.flatMap(({ name, resources }) =>
    resources.flatMap((resource, index) => {
      const title = `${index === 0 ? `### ${code(name)}\n\n` : ''}${code(describeId(resource))} is ${resource.action}.`;
      if (leftOut === 0 && fits(title)) return [{ title, resource }];
      leftOut++;
      return [];
    }),
  );
  for (const { title, resource } of entries) {
    blocks.push(title);
    const content = resource.hunks.join('\n');
    const fence = fenceFor(content, 3);
    const block = `${fence}diff\n${content}\n${fence}`;
    add(
      resource.action === 'changed' ? block : `<details><summary>Show it</summary>\n\n${block}\n\n</details>`,
    );
  }
  if (leftOut > 0)
    blocks.push(
      `For length, this leaves out ${plural(leftOut, 'item')}. ${code('-o text')} shows everything.`,
    );
  return `${blocks.join('\n\n')}\n`;
}

export const FORMATTERS = { text, markdown, json } satisfies Record<
  string,
  (comparison: Comparison, colors: Colors) => string
>;
