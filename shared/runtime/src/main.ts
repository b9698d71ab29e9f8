import { toYaml } from '@krm-fleet/yaml';
import type { KrmFunction } from './define.ts';
import { helpFor } from './help.ts';
import { EXIT, type Host } from './host.ts';
import { runStandalone } from './standalone.ts';
import { runResourceList, type Outcome } from './wire.ts';

/** The whole of a function's executable, but for the printing. Throws InputError. */
export async function runExecutable(
  fn: KrmFunction,
  args: readonly string[],
  host: Host,
): Promise<Omit<Outcome, 'failed'> & { exitCode: number }> {
  if (args.includes('--help') || args.includes('-h'))
    return { output: helpFor(fn), problems: [], exitCode: EXIT.ok };
  if (fn.crd && args.includes('--crd')) return { output: toYaml(fn.crd()), problems: [], exitCode: EXIT.ok };
  const [config, ...files] = args;
  const option = args.find((arg) => arg.startsWith('-') && arg !== '-');
  if (option !== undefined || (config === undefined && !host.hasPipedInput())) {
    const message = `${option === undefined ? 'no input' : `unknown option ${option}`}; see ${fn.name} --help`;
    return { output: '', problems: [{ severity: 'error', code: 'usage', message }], exitCode: EXIT.usage };
  }

  const hosted = config === undefined;
  const { output, problems, failed } = await (hosted
    ? runResourceList(fn, host.readText('-').text, host)
    : runStandalone(fn, config, files, host));
  return {
    output,
    // kustomize shows a function's standard error, but not its results.
    problems: hosted ? problems.filter(({ severity }) => severity !== 'info') : problems,
    exitCode: failed ? EXIT.failed : EXIT.ok,
  };
}
