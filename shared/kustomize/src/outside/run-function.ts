import { isText } from '@krm-fleet/kubernetes';
import type { Invocation, Programs } from '@krm-fleet/runtime';
import { YamlError, child, parseValues, printAsKustomize, type Mapping } from '@krm-fleet/yaml';
import { resolve } from 'pathe';
import type { FunctionSpec, Mount } from './function-spec.ts';
import type { Outside, OutsideOptions, Printed } from './outside.ts';

export interface FunctionCall {
  spec: FunctionSpec;
  config: Mapping;
  items: Mapping[];
  /** Where it runs, and what its mounts are relative to. */
  folder: string;
  /** kustomize drops an executable's variable whose value holds a `=`. */
  dropsVariables?: boolean;
}

export function programOf({ container, exec }: FunctionSpec): string {
  return container?.image || (exec?.path ?? '');
}

/** Gives the programs if the flags allow this function. Throws InputError. */
export function requireFunction(outside: Outside, spec: FunctionSpec): Programs {
  const { enablePlugins, enableExec, containerNetwork } = outside.options;
  const isExec = !spec.container?.image;
  const programs = outside.require('needs-plugins', enablePlugins && (enableExec || !isExec), [
    `this config is for the ${isExec ? 'executable' : 'image'} ${programOf(spec)}`,
    `allow that with --enable-alpha-plugins${isExec ? ' --enable-exec' : ''}`,
  ]);
  if (spec.container?.network)
    outside.require('needs-network', containerNetwork, [
      'this function asks for the network',
      'allow that with --network',
    ]);
  return programs;
}

/** Sends one KRM function a ResourceList, and gives the items that come back. Throws InputError. */
export function runFunction(outside: Outside, call: FunctionCall): Printed {
  const { spec, config, items, folder } = call;
  const programs = requireFunction(outside, spec);
  const list = { apiVersion: 'config.kubernetes.io/v1', kind: 'ResourceList' };
  // In this order, which scripts that work on lines rely on.
  const input = [list, { items }, { functionConfig: config }].map((part) => printAsKustomize(part)).join('');
  const isExec = !spec.container?.image;
  const start = isExec ? executable(call, outside.options) : container(call, outside.options, programs);
  const name = isExec ? programOf(spec) : `docker, running ${programOf(spec)},`;
  return outside.resourcesFrom(programs, name, { ...start, cwd: folder, input }, errorsIn);
}

function executable({ spec, dropsVariables }: FunctionCall, { env = [] }: OutsideOptions): Invocation {
  const { path = '', args = [], envs = [] } = spec.exec ?? {};
  const given = [...envs, ...env].filter((text) => !dropsVariables || text.split('=').length === 2);
  return { command: path, args, env: Object.fromEntries(pairsIn(given)) };
}

function container({ spec, folder }: FunctionCall, options: OutsideOptions, programs: Programs): Invocation {
  const { image = '', network, mounts = [], envs = [] } = spec.container ?? {};
  const variables = ['LOG_TO_STDERR=true', 'STRUCTURED_RESULTS=true', ...envs, ...(options.env ?? [])];
  const values = [...new Map(pairsIn(variables))].sort(([a], [b]) => (a < b ? -1 : 1));
  const exported = new Set(variables.filter((text) => !text.includes('=')));
  const args = [
    ...'run --rm -i -a STDIN -a STDOUT -a STDERR'.split(' '),
    '--network',
    network ? 'host' : 'none',
    '--user',
    options.asCurrentUser ? programs.currentUser() : 'nobody',
    '--security-opt=no-new-privileges',
    ...[...mounts, ...(options.mounts ?? []).map(parseMount)].flatMap(
      ({ type = '', src = '', dst = '', rw }) => [
        '--mount',
        `type=${type},source=${resolve(folder, src)},target=${dst}${rw ? '' : ',readonly'}`,
      ],
    ),
    ...[...values.map((pair) => pair.join('=')), ...exported].flatMap((text) => ['-e', text]),
    image,
  ];
  return { command: 'docker', args };
}

function pairsIn(texts: readonly string[]): [string, string][] {
  return texts.flatMap((text) => {
    const at = text.indexOf('=');
    return at < 0 ? [] : [[text.slice(0, at), text.slice(at + 1)]];
  });
}

/** `type=bind,src=data,dst=/data,rw=true` */
function parseMount(text: string): Mount {
  const {
    type = '',
    source = '',
    src = source,
    target = '',
    dst = target,
    rw,
  } = Object.fromEntries(pairsIn(text.split(',')));
  return { type, src, dst, rw: rw === 'true' };
}

/** Many functions say why they failed only in their results. */
function errorsIn(stdout: string): string {
  try {
    const results = child(parseValues(stdout)[0], 'results');
    return (Array.isArray(results) ? results : [])
      .filter((result) => (child(result, 'severity') ?? 'error') === 'error')
      .map((result) => child(result, 'message'))
      .filter(isText)
      .join('; ');
  } catch (error) {
    if (error instanceof YamlError) return '';
    throw error;
  }
}
