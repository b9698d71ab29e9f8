import { readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;
const HEADER = /^(?:\/\/ Copyright.*\n(?:\/\/.*\n)*|\/\*[\s*!]*Copyright[^]*?\*\/)/;

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

/** Gathers the licence notices of the packages that leave code in a bundle. */
export class Notices {
  /** The bundled files, by the folder of their package. */
  private readonly files = new Map<string, string[]>();

  readonly plugin: Plugin = {
    name: 'notices',
    setup: (bundler) => {
      const options = Object.assign(bundler.initialOptions, { metafile: true, legalComments: 'none' });
      bundler.onEnd(({ metafile }) => {
        for (const { inputs } of Object.values(metafile?.outputs ?? {}))
          for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
            if (bytesInOutput === 0 || path.startsWith('(disabled):')) continue;
            const file = resolve(options.absWorkingDir ?? '', path);
            const folder = PACKAGE_FOLDER.exec(file)?.[0];
            if (folder) this.files.set(folder, [...(this.files.get(folder) ?? []), file]);
          }
      });
    },
  };

  get text(): string {
    return [...new Set([...this.files].map(noticeOf))].sort().join('');
  }
}

function noticeOf([folder, files]: [string, string[]]): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license = 'no licence named' } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  // A package with no file for it has its notice at the top of its sources.
  if (texts.length === 0)
    texts.push(
      ...new Set(files.flatMap((file) => HEADER.exec(readFileSync(file, 'utf8'))?.[0].trim() ?? [])),
    );
  return `${[`== ${name} ${version} (${license}) ==`, ...texts].join('\n\n')}\n\n`;
}
