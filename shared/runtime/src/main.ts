import { toYaml } from '@krm-fleet/yaml';
import type { KrmFunction } from './define.ts';
import { helpFor } from './help.ts';
import { EXIT, type Host } from './host.ts';
import { printOutput, printProblems, type Write } from './io.ts';
import { runStandalone } from './standalone.ts';
import { runResourceList, type Outcome } from './wire.ts';

export interface Process {
  args: readonly string[];
  write: Write;
  /** The licence notices of what the executable bundles. */
  notices: () => string;
}

/** The whole of a function's executable. Gives the exit code, or throws what `printFailure` prints. */
export async function runExecutable(
  fn: KrmFunction,
  host: Host,
  { args, write, notices }: Process,
): Promise<number> {
  const finish = ({ output = '', problems = [] }: Partial<Outcome>, exitCode: number): number => {
    printProblems(problems, write);
    printOutput(output, write);
    return exitCode;
  };

  if (args.includes('--help') || args.includes('-h')) return finish({ output: helpFor(fn) }, EXIT.ok);
  if (fn.crd && args.includes('--crd')) return finish({ output: toYaml(fn.crd()) }, EXIT.ok);
  if (args.includes('--licenses')) return finish({ output: notices() }, EXIT.ok);
  const [config, ...files] = args;
  const option = args.find((arg) => arg.startsWith('-') && arg !== '-');
  if (option !== undefined || (config === undefined && !host.hasPipedInput())) {
    const message = `${option === undefined ? 'no input' : `unknown option ${option}`}; see ${fn.name} --help`;
    return finish({ problems: [{ severity: 'error', code: 'usage', message }] }, EXIT.usage);
  }

  if (config !== undefined) {
    const outcome = await runStandalone(fn, config, files, host);
    return finish(outcome, outcome.failed ? EXIT.failed : EXIT.ok);
  }
  const { output, problems, failed, isFromKpt } = await runResourceList(fn, host.readText('-').text, host);
  // kpt shows both the results and standard error. kustomize, and a shell, show only standard error.
  const unseen = isFromKpt ? [] : problems.filter(({ severity }) => severity !== 'info');
  return finish({ output, problems: unseen }, failed ? EXIT.failed : EXIT.ok);
}
