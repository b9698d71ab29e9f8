import { existsSync } from 'node:fs';
import { UsageError, type Command } from '../command.ts';
import { formatOption, type Format } from '../report/index.ts';

export interface Options {
  output: Format | 'yaml';
  errorOnMissingSchemas?: boolean;
  skipSuccessResults?: boolean;
  cacheDir?: string;
  cleanCache?: boolean;
  updateCache?: boolean;
  crossplaneImage?: string;
  fromCluster?: boolean;
  kubeconfig?: string;
  context?: string;
}

export function configure(command: Command): void {
  command
    .usage('[options] [EXTENSIONS] RESOURCES')
    .argument('[EXTENSIONS]', 'CRDs, XRDs and Crossplane packages: files, folders or -, joined by commas')
    .argument('[RESOURCES]', 'what to check, named in the same way')
    .addOption(formatOption('yaml'))
    .option('--error-on-missing-schemas', 'fail if a resource has no schema')
    .option('--skip-success-results', 'print no line for a valid resource')
    .option('--cache-dir <folder>', 'where packages are kept (default: ~/.crossplane/cache)')
    .option('--clean-cache', 'empty the cache first')
    .option('--update-cache', 'ask registries for new tags, and for tags that have moved')
    .option('--crossplane-image <image>', "take Crossplane's own kinds from this image of it")
    .option('--from-cluster', "also use the CRDs of the kubeconfig's cluster")
    .option('--kubeconfig <file>', 'with --from-cluster: the kubeconfig')
    .option('--context <name>', 'with --from-cluster: the context in it');
}

export function optionsOf(command: Command): Options {
  const options = command.opts<Options>();
  if (!options.fromCluster && (options.kubeconfig ?? options.context) !== undefined)
    throw new UsageError('--kubeconfig and --context need --from-cluster');
  return options;
}

export function pathsOf(args: readonly string[]): { extensions: string[]; resources: string[] } {
  if (args.length === 0)
    throw new UsageError('name the resources to validate: files, folders, or - for standard input');
  const [resources = [], extensions = []] = args.map(splitList).reverse();
  if (extensions.includes('-') && resources.includes('-'))
    throw new UsageError('cannot use stdin for both extensions and resources');
  return { extensions, resources };
}

function splitList(list: string): string[] {
  const paths = existsSync(list) ? [list] : list.split(',').filter((path) => path !== '');
  if (paths.length === 0)
    throw new UsageError('an argument is empty; name files, folders, or - for standard input');
  return paths;
}
