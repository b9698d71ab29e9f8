import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { errorCode, printOutput, reasonOf } from '@krm-fleet/host-node';
import { InputError, printable } from '@krm-fleet/kubernetes';
import { EXIT } from '@krm-fleet/runtime';
import { UsageError, type Command, type Subcommand } from '../command.ts';
import { writeFiles } from '../files/write.ts';
import { generatorFiles } from './generator.ts';
import { namesFor } from './names.ts';
import { commandsFor, projectFiles } from './project.ts';
import { transformerFiles } from './transformer.ts';

export default { configure, run } satisfies Subcommand;

function configure(command: Command): void {
  command
    .argument('<dir>', 'a new or empty folder, which gives the function its name')
    .option('--generator', 'expand a custom resource into other resources, instead of editing resources')
    .addHelpText('after', '\nExamples:\n  krm-fleet new set-team\n  krm-fleet new web-app --generator');
}

async function run(command: Command): Promise<number> {
  const [folder = ''] = command.args;
  if (folder === '') throw new UsageError('the folder needs a name');
  const { generator = false } = command.opts<{ generator?: boolean }>();
  const names = namesFor(basename(resolve(folder)));
  assertEmpty(folder);

  const files = { ...projectFiles(names), ...(generator ? generatorFiles : transformerFiles)(names) };
  await writeFiles(
    Object.entries(files).map(([file, after]) => {
      return { name: join(folder, file), path: resolve(folder, file), before: undefined, after };
    }),
  );
  const made = `the ${generator ? 'generator' : 'transformer'} ${names.name}, for the kind ${names.kind}`;
  printOutput(
    `Wrote ${made}, to ${printable(folder)}. In that folder, run:\n\n${commandsFor(names).replace(/^(?=.)/gm, '  ')}`,
  );
  return EXIT.ok;
}

/** A fresh clone of an empty repository counts as empty. */
function assertEmpty(folder: string): void {
  const refusal = (message: string): InputError => InputError.at({ file: folder }, 'unwritable', message);
  let entries: string[];
  try {
    entries = readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return;
    const isFile = errorCode(error) === 'ENOTDIR';
    throw refusal(isFile ? 'is a file, or within one; name a new or empty folder' : reasonOf(error));
  }
  if (entries.some((entry) => entry !== '.git'))
    throw refusal('is not empty, so nothing was written; name a new or empty folder');
}
