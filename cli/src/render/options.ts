import { Option, UsageError, type Command } from '../command.ts';

type Pair = [key: string, value: string];

export interface Flags {
  includeFullXr?: boolean;
  includeFunctionResults?: boolean;
  includeContext?: boolean;
  observedResources?: string[];
  requiredResources?: string[];
  extraResources?: string[];
  xrd?: string;
  contextFiles?: Pair[];
  contextValues?: Pair[];
}

/** Crossplane's flags for containers and clusters. No function that runs here has a use for them. */
const WITHOUT_EFFECT = [
  '--timeout <duration>',
  '--function-credentials <path>',
  '-a, --function-annotations <pair>',
  '-s, --required-schemas <path>',
];

const addPath = (path: string, earlier: string[] = []): string[] => [...earlier, path];

function addPair(text: string, earlier: Pair[] = []): Pair[] {
  const at = text.indexOf('=');
  if (at < 1) throw new UsageError('a context entry is written KEY=VALUE, or KEY=FILE');
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

export function configure(command: Command): void {
  command
    .argument('<XR>', 'a file with one composite resource, or with --xrd its claim')
    .argument('<COMPOSITION>', 'a file with one Composition')
    .argument('[FUNCTIONS]', "a file or folder of Functions, which say what each step's function is")
    .option('-x, --include-full-xr', "print the composite's metadata and spec too")
    .option('-r, --include-function-results', "print the functions' warnings as resources too")
    .option('-c, --include-context', 'print the context too')
    .option(
      '-o, --observed-resources <path>',
      'a file or folder of composed resources that exist already',
      addPath,
    )
    .option('-e, --required-resources <path>', 'a file or folder of EnvironmentConfigs', addPath)
    .addOption(new Option('--extra-resources <path>').argParser(addPath).hideHelp())
    .option('--xrd <file>', "fill in the defaults of the composite's XRD")
    .option('--context-files <key=file>', 'set a key of the context to a JSON or YAML file', addPair)
    .option('--context-values <key=value>', 'set a key of the context to JSON or YAML', addPair);
  for (const flag of WITHOUT_EFFECT) command.addOption(new Option(flag).hideHelp());
}
