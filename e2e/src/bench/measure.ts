import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isLocalConfig } from '@krm-fleet/kubernetes';
import { equal } from '@krm-fleet/yaml';
import { sortedResources } from '../support/hosts.ts';

export interface Command {
  argv: [string, ...string[]];
  cwd: string;
  env?: NodeJS.ProcessEnv | undefined;
}

export interface Timing {
  seconds: number;
  /** Undefined without GNU time. */
  megabytes: number | undefined;
  stdout: string;
}

/** kpt also prints the package's own files. */
const manifestsIn = (text: string) => sortedResources(text).filter((resource) => !isLocalConfig(resource));

const GNU_TIME = '/usr/bin/time';

function execute({ argv: [program, ...args], cwd, env = process.env }: Command, stdout: 'pipe' | 'ignore') {
  // It would add a certificate load to each start of Node.
  const { NODE_EXTRA_CA_CERTS, ...clean } = env;
  const started = performance.now();
  const result = spawnSync(program, args, {
    cwd,
    env: clean,
    stdio: ['ignore', stdout, 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (result.status !== 0)
    throw new Error(`${program} ${args.join(' ')} failed: ${result.error?.message ?? result.stderr}`);
  return { ...result, seconds: (performance.now() - started) / 1000 };
}

/** One untimed run, for the output and the peak memory. It also warms the file cache. */
function probe(command: Command): Omit<Timing, 'seconds'> {
  if (process.platform !== 'linux' || !existsSync(GNU_TIME))
    return { stdout: execute(command, 'pipe').stdout, megabytes: undefined };
  const { stdout, stderr } = execute({ ...command, argv: [GNU_TIME, '-f', '\n%M', ...command.argv] }, 'pipe');
  return { stdout, megabytes: (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6 };
}

/** The median wall time of each whole process. They take turns, so that a busy moment slows them all. */
export function sideBySide<Name extends string>(
  rounds: number,
  commands: Record<Name, Command>,
  sameData: NoInfer<Name>[] = [],
): Record<Name, Timing> {
  const runs = Object.entries<Command>(commands).map(([name, command]) => ({
    name,
    command,
    ...probe(command),
    times: [] as number[],
  }));
  const [first, ...others] = runs
    .filter(({ name }) => sameData.includes(name as Name))
    .map(({ name, stdout }) => ({ name, data: manifestsIn(stdout) }));
  for (const { name, data } of others) {
    if (data.length === 0 || !equal(first?.data, data))
      throw new Error(`${first?.name} and ${name} print different data`);
  }
  for (let round = 0; round < rounds; round++)
    for (const { command, times } of runs) times.push(execute(command, 'ignore').seconds);
  const timings = runs.map(({ name, times, stdout, megabytes }) => [
    name,
    { stdout, megabytes, seconds: times.sort((a, b) => a - b)[rounds >> 1] },
  ]);
  return Object.fromEntries(timings) as Record<Name, Timing>;
}

export function seconds({ seconds: value }: Timing): string {
  return `${value.toPrecision(value < 0.1 ? 2 : 3)} s`;
}

export function printTable(head: string[], rows: string[][]): void {
  for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
