import { allFunctions } from '@krm-fleet/pipeline';
import { printOutput } from '@krm-fleet/host-node';
import { EXIT } from '@krm-fleet/runtime';
import type { Subcommand } from './command.ts';

export default {
  configure() {},
  run() {
    const functions = allFunctions();
    const width = Math.max(...functions.map(({ name }) => name.length)) + 2;
    printOutput(functions.map(({ name, summary }) => `${name.padEnd(width)}${summary}\n`).join(''));
    return EXIT.ok;
  },
} satisfies Subcommand;
