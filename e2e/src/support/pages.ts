/// <reference types="jest" />
import { cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { REPOSITORY, exec, executable, folderWith } from '@krm-fleet/testing';

/**
 * A text's `sh` blocks, less those after a `<!-- not run: why -->` comment. A block after `<!-- file: PATH -->`
 * gives a command that writes it there.
 */
export function commandsIn(markdown: string): string[] {
  const blocks = markdown.matchAll(/(?:<!-- (not run|file): (.*) -->\n+)?^```(\w*)\n([^]*?)^```$/gm);
  return [...blocks].flatMap(([, note, path, language, text]) => {
    if (note === 'file') return [`cat > ${path} <<'END_OF_FILE'\n${text}END_OF_FILE\n`];
    return language === 'sh' && !note && text ? [text] : [];
  });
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
    const blocks = commandsIn(readPage(page));
    expect(blocks).not.toEqual([]);
    for (const commands of blocks) {
      const { status, stderr } = exec('bash', ['-euo', 'pipefail', '-c', commands], { cwd, env });
      expect(status === 0 ? '' : `${commands}\n${stderr}`).toBe('');
    }
  });
}
