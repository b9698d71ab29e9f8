import { existsSync } from 'node:fs';
import { addDeploymentFlags } from '../build/options.ts';
import { UsageError, type Command } from '../command.ts';
import { formatOption, type Format } from '../report/index.ts';
import { templatesOf } from './schemas/templates.ts';

export interface Options {
  output: Format | 'yaml';
  strict?: boolean;
  ignore: string[];
  skipKinds: string[];
  /** Templates. */
  schemaLocation: string[];
  openapi: string[];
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

function collect(split: (text: string) => string[]): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => [...earlier, ...split(text)];
}

function commaList(text: string): string[] {
  return text.split(',').map((part) => part.trim());
}

export function configure(command: Command): void {
  command
    .usage('[options] PATH...')
    .argument(
      '[PATH...]',
      'files, folders or -; the CRDs, XRDs and packages in the first of several are only loaded',
    )
    .addOption(formatOption('yaml'))
    .option('--strict', 'make errors of warnings')
    .option('--ignore <code>', 'report nothing of this code; may be repeated', collect(commaList))
    .option(
      '--skip-kinds <kinds>',
      'leave these unchecked: Kind or group/version/Kind, with commas',
      collect(commaList),
    )
    .option(
      '--schema-location <template>',
      'JSON Schemas on disk or at a URL, as in kubeconform; may be repeated',
      collect((location) => [location]),
    )
    .option(
      '--openapi <file>',
      "take schemas from a cluster's OpenAPI document; may be repeated",
      collect((file) => [file]),
    )
    .option('--error-on-missing-schemas', 'fail if a resource has no schema')
    .option('--skip-success-results', 'print no line for a valid resource')
    .option('--cache-dir <folder>', 'where downloads are kept (default: ~/.crossplane/cache)')
    .option('--clean-cache', 'empty the cache first')
    .option('--update-cache', 'ask again for tags, and for schemas at URLs')
    .option('--crossplane-image <image>', "take Crossplane's own kinds from this image of it")
    .option('--from-cluster', "use the CRDs and built-in schemas of the kubeconfig's cluster")
    .option('--kubeconfig <file>', 'with --from-cluster: the kubeconfig')
    .option('--context <name>', 'with --from-cluster: the context in it');
  addDeploymentFlags(command);
}

export function optionsOf(command: Command): Options {
  const options = command.opts<Options>();
  if (!options.fromCluster && (options.kubeconfig ?? options.context) !== undefined)
    throw new UsageError('--kubeconfig and --context need --from-cluster');
  const { ignore = [], skipKinds = [], schemaLocation = [], openapi = [] } = options as Partial<Options>;
  return { ...options, ignore, skipKinds, schemaLocation: schemaLocation.flatMap(templatesOf), openapi };
}

export interface Paths {
  /** The first of several arguments, as in `crossplane beta validate EXTENSIONS RESOURCES`. */
  extensions: string[];
  resources: string[];
}

export function pathsOf(args: readonly string[]): Paths {
  if (args.length === 0)
    throw new UsageError('name the resources to validate: files, folders, or - for standard input');
  const lists = args.map(splitList);
  const extensions = lists.length > 1 ? (lists.shift() ?? []) : [];
  const resources = lists.flat();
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
