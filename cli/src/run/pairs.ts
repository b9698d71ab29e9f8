import { nodeHost } from '@krm-fleet/host-node';
import { FUNCTION_ANNOTATION, allFunctions } from '@krm-fleet/pipeline';
import { didYouMean } from '@krm-fleet/runtime';
import { newMap, setChild, type Mapping } from '@krm-fleet/yaml';
import { UsageError, type Command } from '../command.ts';

interface Arguments {
  config: string;
  given: Mapping | undefined;
  paths: string[];
}

/** Tells `FUNCTION PATH... -- KEY=VALUE...` from `CONFIG PATH...`, where `--` may stand before paths. */
export function readArguments({ args, parent }: Command): Arguments {
  const [config = '', ...rest] = args;
  // commander drops the `--`.
  const typed = parent?.args ?? [];
  const count = typed.includes('--') ? typed.length - typed.indexOf('--') - 1 : 0;
  const pairs = count > 0 ? rest.slice(-count) : [];
  const hasPairs = pairs.some((pair) => pair.includes('=') && !nodeHost.stat(pair));
  const type = nodeHost.stat(config)?.type;
  const isFile = type !== undefined && type !== 'folder';
  if (!hasPairs && (isFile || !/^[a-z][a-z-]*$/.test(config)))
    return { config, given: undefined, paths: rest };

  const fn = allFunctions().find(({ name }) => name === config);
  const takesPairs = fn?.configs.some(({ kind }) => kind === 'ConfigMap');
  if (type === 'folder' && !hasPairs && !takesPairs) return { config, given: undefined, paths: rest };
  if (!fn && type)
    throw new UsageError(
      `KEY=VALUE goes with a function's name, but "${config}" is a ${isFile ? 'file' : 'folder'}`,
    );
  if (!fn) {
    const names = allFunctions().map(({ name }) => name);
    const hint = didYouMean(config, names) || '; see krm-fleet list';
    throw new UsageError(`no file and no function is called "${config}"${hint}`);
  }
  if (!takesPairs)
    throw new UsageError(`${config} takes no KEY=VALUE; give its config as a file, in place of its name`);
  const paths = rest.slice(0, rest.length - pairs.length);
  if (paths.some((path) => path.includes('=') && !nodeHost.stat(path)))
    throw new UsageError('put -- between the paths and KEY=VALUE');
  const metadata = { name: config, annotations: { [FUNCTION_ANNOTATION]: config } };
  return { config, given: { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: dataOf(pairs) }, paths };
}

/** No message shows a value, which could be a secret. */
function dataOf(pairs: readonly string[]): Mapping {
  const data = newMap();
  for (const [index, pair] of pairs.entries()) {
    const sign = pair.indexOf('=');
    const key = pair.slice(0, sign);
    if (sign < 1 || key.startsWith('--'))
      throw new UsageError(`argument ${index + 1} after -- is not KEY=VALUE; paths and options go before --`);
    if (key in data) throw new UsageError(`the key ${key} is given twice`);
    setChild(data, key, pair.slice(sign + 1));
  }
  return data;
}
