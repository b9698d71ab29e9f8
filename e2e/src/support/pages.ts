/// <reference types="jest" />
import { cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { REPOSITORY, exec, executable, folderWith } from '@krm-fleet/testing';

/** A page's `sh` blocks, less those after a `<!-- not run: why -->` comment. */
function commandsIn(page: string): string[] {
  const blocks = readFileSync(join(REPOSITORY, page), 'utf8').matchAll(
    /(<!-- not run:.*\n+)?^```sh\n([^]*?)^```$/gm,
  );
  return [...blocks].flatMap(([, skipped, commands]) => (skipped || !commands ? [] : [commands]));
}

/** Runs each page's commands in order, beside a copy of examples/, with the executables on PATH. */
export function testPages(pages: string[], environment: () => NodeJS.ProcessEnv): void {
  test.each(pages)('the commands of %s work', (page) => {
    const cwd = folderWith();
    cpSync(join(REPOSITORY, 'examples'), join(cwd, 'examples'), { recursive: true });
    const env = { ...environment(), PATH: [executable(''), environment().PATH].join(delimiter) };
    expect(commandsIn(page)).not.toEqual([]);
    for (const commands of commandsIn(page)) {
      const { status, stderr } = exec('bash', ['-euo', 'pipefail', '-c', commands], { cwd, env });
      expect(status === 0 ? '' : `${commands}\n${stderr}`).toBe('');
    }
  });
}
