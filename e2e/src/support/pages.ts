/// <reference types="jest" />
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { REPOSITORY, exec, executable, folderWith } from '@krm-fleet/testing';

interface Step {
  commands: string;
  /** Lines that the commands print, in this order, among others. */
  prints: string[];
}

/**
 * A text's `sh` blocks, less those after a `<!-- not run: why -->` comment. A block after `<!-- file: PATH -->`
 * gives a command that writes it there. One after `<!-- output -->` is an excerpt of what the last block prints.
 */
function stepsIn(markdown: string): Step[] {
  const blocks = markdown.matchAll(
    /(?:<!-- (not run|file|output)(?:: (.*))? -->\n+)?^```(\w*)\n([^]*?)^```$/gm,
  );
  const steps: Step[] = [];
  for (const [, note, path, language, text = ''] of blocks) {
    if (note === 'output') steps.at(-1)?.prints.push(...text.trimEnd().split('\n'));
    else if (note === 'file')
      steps.push({ commands: `cat > ${path} <<'END_OF_FILE'\n${text}END_OF_FILE\n`, prints: [] });
    else if (language === 'sh' && !note && text) steps.push({ commands: text, prints: [] });
  }
  return steps;
}

export function commandsIn(markdown: string): string[] {
  return stepsIn(markdown).map(({ commands }) => commands);
}

function expectExcerpt(excerpt: string[], printed: string): void {
  let rest = printed.split('\n');
  for (const line of excerpt) {
    expect(rest).toContain(line);
    rest = rest.slice(rest.indexOf(line) + 1);
  }
}

export function readPage(page: string): string {
  return readFileSync(join(REPOSITORY, page), 'utf8');
}

/** Runs each page's commands in order, beside a copy of examples/, with the executables on PATH. */
export function testPages(pages: string[], environment: () => NodeJS.ProcessEnv): void {
  test.each(pages)('the commands of %s work', (page) => {
    const cwd = folderWith();
    cpSync(join(REPOSITORY, 'examples'), join(cwd, 'examples'), { recursive: true });
    const env = { ...environment(), PATH: [executable(''), environment().PATH].join(delimiter) };
    const steps = stepsIn(readPage(page));
    expect(steps).not.toEqual([]);
    // Only where it is named, since other pages search the whole folder.
    if (steps.some(({ commands }) => commands.includes(' dist/')))
      symlinkSync(join(REPOSITORY, 'dist'), join(cwd, 'dist'));
    for (const { commands, prints } of steps) {
      const { status, stdout, stderr } = exec('bash', ['-euo', 'pipefail', '-c', commands], { cwd, env });
      expect(status === 0 ? '' : `${commands}\n${stderr}`).toBe('');
      expectExcerpt(prints, stdout + stderr);
    }
  });
}
