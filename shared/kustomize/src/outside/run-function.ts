import type { Invocation, ProgramResult, Programs } from '@krm-fleet/runtime';
import { printAsKustomize, type Mapping } from '@krm-fleet/yaml';
import { resolve } from 'pathe';
import type { FunctionSpec, Mount } from './function-spec.ts';
import { failureOf, type Outside, type OutsideOptions, type Printed } from './outside.ts';
import { resultsIn, type FunctionResult } from './results.ts';

export interface FunctionCall {
  spec: FunctionSpec;
  /** A ResourceList. */
  input: string;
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
  const programs = outside.requireForFunction('needs-plugins', enablePlugins && (enableExec || !isExec), [
    `this config is for the ${isExec ? 'executable' : 'image'} ${programOf(spec)}`,
    `allow that with --enable-alpha-plugins${isExec ? ' --enable-exec' : ''}`,
  ]);
  if (spec.container?.network)
    outside.requireForFunction('needs-network', containerNetwork, [
      'this function asks for the network',
      'allow that with --network',
    ]);
  return programs;
}

/** Runs one KRM function. `name` is for messages. Throws InputError if the flags do not allow it. */
export function callFunction(outside: Outside, call: FunctionCall): ProgramResult & { name: string } {
  const { programs, name, invocation } = prepareCall(outside, call);
  return { ...programs.run(invocation), name };
}

/** Sends a function what kustomize would, and gives the items that come back. Throws InputError. */
export function runFunction(
  outside: Outside,
  { config, items, ...call }: Omit<FunctionCall, 'input'> & { config: Mapping; items: Mapping[] },
): Printed & { results: FunctionResult[] } {
  const list = { apiVersion: 'config.kubernetes.io/v1', kind: 'ResourceList' };
  // In this order, which scripts that work on lines rely on.
  const input = [list, { items }, { functionConfig: config }].map((part) => printAsKustomize(part)).join('');
  const { programs, name, invocation } = prepareCall(outside, { ...call, input });
  return outside.once(['function', invocation], () => {
    const ended = programs.run(invocation);
    const { stdout, stderr, failure } = ended;
    // Many functions say what is wrong only in their results.
    const results = resultsIn(stdout).filter(({ message }) => !stderr.includes(message));
    if (failure === undefined) return { ...outside.read(name, ended), results };
    const errors = results.filter(({ severity }) => severity === 'error').map(({ message }) => message);
    throw failureOf(name, failure, `${stderr}\n${errors.join('; ')}`);
  });
}

function prepareCall(outside: Outside, call: FunctionCall) {
  const { spec, folder, input } = call;
  const programs = requireFunction(outside, spec);
  const isExec = !spec.container?.image;
  const start = isExec ? executable(call, outside.options) : container(call, outside.options, programs);
  const name = isExec ? programOf(spec) : `docker, running ${programOf(spec)},`;
  return { programs, name, invocation: { ...start, cwd: folder, input } };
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
