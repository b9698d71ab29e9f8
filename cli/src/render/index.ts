import { render, type RenderInput, type Rendering } from '@krm-fleet/crossplane/render';
import { printOutput, printProblems } from '@krm-fleet/host-node';
import { InputError } from '@krm-fleet/kubernetes';
import { EXIT, Reporter, Sources } from '@krm-fleet/runtime';
import { printAsKustomize, type Mapping } from '@krm-fleet/yaml';
import { refuseEmpty, type Command, type Subcommand } from '../command.ts';
import { Inputs } from './inputs.ts';
import { configure, type Flags } from './options.ts';

const API_VERSION = 'render.crossplane.io/v1beta1';

export default { configure, run } satisfies Subcommand;

function run(command: Command): number {
  refuseEmpty(command.args);
  const flags = command.opts<Flags>();
  const sources = new Sources();
  const reporter = new Reporter(sources);
  const documents = reporter.attempt(() => {
    const given = new Inputs(sources).read(command.args, flags);
    return documentsOf(render(given, reporter.report), given, flags);
  });
  printProblems(reporter.problems);
  if (!documents) return EXIT.failed;
  printOutput(documents.map((document) => `---\n${printAsKustomize(document)}`).join(''));
  return EXIT.ok;
}

function documentsOf(
  { input, composite, composed, results, context }: Rendering,
  given: RenderInput,
  flags: Flags,
): Mapping[] {
  if (flags.includeFullXr && input.spec === undefined)
    throw new InputError('--include-full-xr needs a spec', given.resource, [], 'invalid-resource');
  const documents = [
    flags.includeFullXr ? { ...composite, metadata: input.metadata, spec: input.spec } : composite,
    ...composed.values(),
  ];
  if (flags.includeFunctionResults)
    for (const result of results)
      documents.push({ apiVersion: API_VERSION, kind: 'Result', severity: 'SEVERITY_WARNING', ...result });
  if (flags.includeContext) documents.push({ apiVersion: API_VERSION, kind: 'Context', fields: context });
  return documents;
}
