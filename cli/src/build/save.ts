import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join, parse, relative, resolve } from 'node:path';
import { nodeHost, reasonOf, replaceFile } from '@krm-fleet/host-node';
import { InputError } from '@krm-fleet/kubernetes';
import { fileNamesOf, printBuild, type Build } from '@krm-fleet/kustomize';
import { escapes } from '@krm-fleet/runtime';

function writing(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw InputError.at({ file }, 'unwritable', `cannot be written: ${reasonOf(error)}`);
  }
}

function save(file: string, text: string): void {
  writing(file, () => replaceFile(file, text));
}

/** For `--output`: one file, or one for each resource if the path is a folder. Throws InputError. */
export function saveTo(path: string, { items }: Build): void {
  if (nodeHost.stat(path)?.type !== 'folder') return save(path, printBuild(items));
  for (const [name, item] of fileNamesOf(items)) save(join(path, name), printBuild([item]));
}

/** For `--output-dir`. A failed build takes its earlier result away, so that nobody applies that. Throws InputError. */
export function saveUnder(outputDir: string, { folder, items, failed }: Build): void {
  const absolute = resolve(folder);
  // A folder outside this one goes by its whole path, and so cannot lead out of the output.
  const place = relative(escapes('.', absolute) ? parse(absolute).root : '.', absolute);
  const file = join(outputDir, place, 'build.yaml');
  writing(file, () =>
    failed ? rmSync(file, { force: true }) : mkdirSync(dirname(file), { recursive: true }),
  );
  if (!failed) save(file, printBuild(items));
}
