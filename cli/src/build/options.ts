import { DIALECT_NAMES, type BuildOptions, type DialectName } from '@krm-fleet/kustomize';
import { Option, UsageError, refuseEmpty, type Command } from '../command.ts';

export interface Options extends BuildOptions {
  folders: string[];
  output?: string | undefined;
  outputDir?: string | undefined;
  recursive?: boolean | undefined;
  explain?: boolean | undefined;
}

interface Flags extends Pick<
  Options,
  | 'dialect'
  | 'allowNetwork'
  | 'reorder'
  | 'enableHelm'
  | 'helmCommand'
  | 'helmKubeVersion'
  | 'helmApiVersions'
  | 'helmDebug'
  | 'enableExec'
  | 'env'
  | 'asCurrentUser'
> {
  enableAlphaPlugins?: boolean;
  network?: boolean;
  mount?: string[];
  loadRestrictor: string;
  enableManagedbyLabel?: boolean;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flags of `kustomize build` that say how to build, for every command that does. */
function addBuildFlags(command: Command, dialect: DialectName): void {
  command
    .addOption(
      new Option('--dialect <NAME>', 'kustomize gives the bytes of kustomize 5.8.1, faults included')
        .choices(DIALECT_NAMES)
        .default(dialect),
    )
    .addOption(
      new Option('--load-restrictor <RULE>', 'whether a kustomization may name files outside its folder')
        .choices(['LoadRestrictionsRootOnly', 'LoadRestrictionsNone'])
        .default('LoadRestrictionsRootOnly'),
    )
    .option('--enable-helm', 'render helmCharts with helm')
    .option('--helm-command <PATH>', 'the helm to run')
    .option('--helm-kube-version <VERSION>', 'for a chart with no kubeVersion')
    .option('--helm-api-versions <VERSION>', 'for a chart with no apiVersions; may be repeated', collect)
    .option('--helm-debug', 'give helm --debug')
    .option('--enable-alpha-plugins', 'run container functions, the executables in the plugin home, and helm')
    .option('--enable-exec', 'with --enable-alpha-plugins, run exec functions too')
    .option('--network', 'let a container that asks for the network have it')
    .option('--mount <OPTIONS>', 'mount this in each container; may be repeated', collect)
    .option('-e, --env <NAME[=VALUE]>', 'a variable for each function; may be repeated', collect)
    .option('--as-current-user', 'run containers as you, and not as nobody')
    // kustomize takes it, and does nothing with it.
    .addOption(new Option('--network-name <NAME>').hideHelp())
    .addOption(new Option('--reorder <ORDER>').choices(['legacy', 'none']).hideHelp())
    .addOption(new Option('--enable-managedby-label').hideHelp())
    // kustomize's own, for Go's stack traces.
    .addOption(new Option('--stack-trace').hideHelp());
}

/** For the commands that look at what gets deployed. They build as kustomize does, and fetch nothing unasked. */
export function addDeploymentFlags(command: Command): void {
  command.option('--allow-network', 'fetch remote bases, files and charts');
  addBuildFlags(command, 'kustomize');
}

export function buildOptionsOf(command: Command): BuildOptions {
  const flags = command.opts<Flags>();
  const { dialect, reorder, loadRestrictor, enableManagedbyLabel } = flags;
  const { enableHelm, helmCommand, helmKubeVersion, helmApiVersions, helmDebug } = flags;
  const { enableExec, env, asCurrentUser } = flags;
  return {
    dialect,
    allowNetwork: flags.allowNetwork,
    reorder,
    enableHelm,
    helmCommand,
    helmKubeVersion,
    helmApiVersions,
    helmDebug,
    enablePlugins: flags.enableAlphaPlugins,
    enableExec,
    containerNetwork: flags.network,
    mounts: flags.mount,
    env,
    asCurrentUser,
    unrestricted: loadRestrictor === 'LoadRestrictionsNone',
    managedByLabel: enableManagedbyLabel || process.env.KUSTOMIZE_ENABLE_MANAGEDBY_LABEL === 'on',
  };
}

export function configure(command: Command): void {
  command
    .argument('[DIR...]', 'a folder with a kustomization, or its git URL; by default the current one')
    .option('-o, --output <PATH>', 'write to this file, or one file for each resource into this folder')
    .option('--output-dir <OUT>', 'build each DIR to OUT/DIR/build.yaml')
    .option('-R, --recursive', 'with --output-dir, build every kustomization under each DIR')
    .option('--offline', 'fail where a remote base or file would be fetched')
    .option('--explain', 'list each value with the file and line that gave it');
  addBuildFlags(command, 'krm-fleet');
}

export function optionsOf(command: Command): Options {
  const { output, outputDir, recursive, explain } = command.opts<Omit<Options, 'folders'>>();
  const folders = command.args.length > 0 ? [...new Set(command.args)] : ['.'];
  refuseEmpty([...folders, output, outputDir]);
  if (outputDir === undefined && (recursive || folders.length > 1))
    throw new UsageError('several builds need --output-dir, which keeps their results apart');
  if ([output, outputDir, explain].filter(Boolean).length > 1)
    throw new UsageError('give only one of --output, --output-dir and --explain');
  return {
    ...buildOptionsOf(command),
    allowNetwork: !command.opts<{ offline?: boolean }>().offline,
    trace: explain,
    folders,
    output,
    outputDir,
    recursive,
    explain,
  };
}
