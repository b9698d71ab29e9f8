import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isLocalConfig } from '@krm-fleet/kubernetes';
import { equal } from '@krm-fleet/yaml';
import { sortedResources } from '../support/hosts.ts';

export interface Command {
  argv: [string, ...string[]];
  cwd: string;
  env?: NodeJS.ProcessEnv | undefined;
  /** Exit code 1 is a result too, as for a check that has findings. */
  mayFail?: boolean;
}

export interface Timing {
  /** CPU time, that of child processes included. */
  seconds: number;
  wallSeconds: number;
  /** Undefined without GNU time. */
  megabytes: number | undefined;
  stdout: string;
}

/** kpt also prints the package's own files. */
const manifestsIn = (text: string) => sortedResources(text).filter((resource) => !isLocalConfig(resource));

const GNU_TIME = '/usr/bin/time';

/** The shell's `times` ends with the user and system time of its children. */
const TIMED = '"$@"; status=$?; times >&3; exit $status';

function execute({ argv, cwd, env = process.env, mayFail }: Command, stdout: 'pipe' | 'ignore') {
  // It would add a certificate load to each start of Node.
  const { NODE_EXTRA_CA_CERTS, ...clean } = env;
  const started = performance.now();
  const result = spawnSync('bash', ['-c', TIMED, 'bash', ...argv], {
    cwd,
    env: { ...clean, LC_ALL: 'C' },
    stdio: ['ignore', stdout, 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (result.status !== 0 && !(mayFail && result.status === 1))
    throw new Error(`${argv.join(' ')} failed: ${result.error?.message ?? result.stderr}`);
  const times = [...String(result.output[3]).matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const cpu = times.reduce((sum, [, minutes, rest]) => sum + Number(minutes) * 60 + Number(rest), 0);
  return { ...result, seconds: cpu, wallSeconds: (performance.now() - started) / 1000 };
}

const median = (values: number[]): number | undefined => values.sort((a, b) => a - b)[values.length >> 1];

/** One untimed run, for the output and the peak memory. It also warms the file cache. */
function probe(command: Command): Pick<Timing, 'stdout' | 'megabytes'> {
  if (process.platform !== 'linux' || !existsSync(GNU_TIME))
    return { stdout: execute(command, 'pipe').stdout, megabytes: undefined };
  const { stdout, stderr } = execute({ ...command, argv: [GNU_TIME, '-f', '\n%M', ...command.argv] }, 'pipe');
  return { stdout, megabytes: (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6 };
}

/** The median time of each whole process. They take turns, so that a busy moment slows them all. */
export function sideBySide<Name extends string>(
  rounds: number,
  commands: Record<Name, Command>,
  sameData: NoInfer<Name>[] = [],
): Record<Name, Timing> {
  const runs = Object.entries<Command>(commands).map(([name, command]) => ({
    name,
    command,
    ...probe(command),
    times: [] as Pick<Timing, 'seconds' | 'wallSeconds'>[],
  }));
  const [first, ...others] = runs
    .filter(({ name }) => sameData.includes(name as Name))
    .map(({ name, stdout }) => ({ name, data: manifestsIn(stdout) }));
  for (const { name, data } of others) {
    if (data.length === 0 || !equal(first?.data, data))
      throw new Error(`${first?.name} and ${name} print different data`);
  }
  for (let round = 0; round < rounds; round++)
    for (const { command, times } of runs) times.push(execute(command, 'ignore'));
  const timings = runs.map(({ name, times, stdout, megabytes }) => [
    name,
    {
      stdout,
      megabytes,
      seconds: median(times.map((each) => each.seconds)),
      wallSeconds: median(times.map((each) => each.wallSeconds)),
    },
  ]);
  return Object.fromEntries(timings) as Record<Name, Timing>;
}

export function seconds(value: number): string {
  return `${value.toPrecision(value < 0.1 ? 2 : 3)} s`;
}

export function printTable(head: string[], rows: string[][]): void {
  for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}
