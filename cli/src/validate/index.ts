import { printOutput, writeAll } from '@krm-fleet/host-node';
import { InputError, isError, type Problem } from '@krm-fleet/kubernetes';
import type { BuildOptions } from '@krm-fleet/kustomize';
import { EXIT, Reporter, Sources } from '@krm-fleet/runtime';
import { Validator } from '@krm-fleet/validator';
import { buildOptionsOf } from '../build/options.ts';
import type { Command, Subcommand } from '../command.ts';
import { Progress } from '../progress.ts';
import { formatReport, type Format } from '../report/index.ts';
import { colorsFor } from '../terminal.ts';
import { judgeBuilds } from './builds/index.ts';
import { checkFiles } from './check.ts';
import { conceal } from './conceal.ts';
import { problemsOf } from './findings.ts';
import { Fragments } from './fragments.ts';
import { findInputs, readInputs } from './inputs.ts';
import { configure, optionsOf, pathsOf, type Options, type Paths } from './options.ts';
import { firstWithoutSchema, summarize, type Outcome } from './results.ts';
import { readCluster } from './schemas/cluster.ts';
import { configKinds } from './schemas/configs.ts';
import { definitionsIn, gatherDefinitions } from './schemas/definitions.ts';
import { Locations, readOpenApi } from './schemas/locations.ts';
import { scopeOf } from './scope.ts';
import { silence } from './silence.ts';
import { formatStructured } from './structured.ts';
import { formatLines } from './text.ts';

const validate: Subcommand = { configure, run };
export default validate;

async function run(command: Command): Promise<number> {
  const options = optionsOf(command);
  const paths = pathsOf(command.args);
  const building = { ...buildOptionsOf(command), warnsOfUnmatched: true };
  const progress = new Progress();
  const texts = new Map<string, string>();
  let outcome: Outcome;
  try {
    outcome = conceal(silence(await judge(paths, options, building, texts, progress), options.ignore));
    progress.clear();
  } catch (error) {
    progress.clear();
    if (!(error instanceof InputError)) throw error;
    const reporter = new Reporter(new Sources());
    reporter.addThrown(error);
    reportFailure(reporter.problems, options.output, texts);
    return EXIT.failed;
  }

  const { output, errorOnMissingSchemas, strict } = options;
  for (const finding of outcome.findings)
    if (strict && finding.severity === 'warning') finding.severity = 'error';
  if (output === 'text')
    printOutput(formatLines(outcome, options, paths.extensions.length > 0 && outcome.builds.length === 0));
  else if (output === 'json' || output === 'yaml') printOutput(formatStructured(output, outcome));
  else {
    const problems = problemsOf(outcome, errorOnMissingSchemas ? 'error' : 'warning');
    printOutput(formatReport(output, { command: 'validate', problems, files: outcome.files, texts }));
  }

  const { total, invalid } = summarize(outcome.results);
  const hasFaults = invalid > 0 || outcome.findings.some(isError);
  // A pipe from a command that failed is empty, and would pass without a word.
  if (total === 0 && !hasFaults) writeAll(2, 'warning: found no resources to validate\n');
  if (!hasFaults && !(errorOnMissingSchemas && firstWithoutSchema(outcome.results).size > 0)) return EXIT.ok;
  writeAll(2, `error: could not validate all resources${hasFaults ? '' : ', schema(s) missing'}\n`);
  return EXIT.failed;
}

/** Builds what is deployed, and checks the other files as they are. Throws InputError. */
async function judge(
  paths: Paths,
  options: Options,
  building: BuildOptions,
  texts: Map<string, string>,
  progress: Progress,
): Promise<Outcome> {
  const found = findInputs(paths);
  const scope = await scopeOf([...paths.extensions, ...paths.resources], found.files, building);
  const fragments = scope && new Fragments(scope);
  const idle = found.files.filter((file) => fragments?.isIdlePatch(file));
  const reading = readInputs(
    found,
    new Set([...(scope?.used ?? []), ...idle.map(({ path }) => path)]),
    progress,
  );
  for (const [name, text] of reading.texts) texts.set(name, text);
  if (reading.problems.length > 0 && !scope?.judged.length) throw InputError.of(reading.problems);

  const inSources = scope && definitionsIn(scope, found);
  const extensions = [...(inSources?.extensions ?? []), ...reading.extensions];
  const loose = reading.resources.map(([resource]) => resource);
  const documents = options.openapi.map(readOpenApi);
  const cluster = options.fromCluster ? await readCluster(options, progress) : { crds: [], openApi: [] };
  // What is about to be applied wins over what the cluster has.
  const definitions = [
    ...cluster.crds,
    ...(await gatherDefinitions(extensions, inSources?.elsewhere ?? [], options, progress)),
    ...(inSources?.named ?? []),
    ...loose,
  ];
  const locations = new Locations(options, progress);
  const message = 'no kustomization lists this patch, so it is not checked';
  const unused = idle.map(({ name }): Problem => ({
    severity: 'info',
    code: 'unused-file',
    message,
    file: name,
  }));

  const judgeAll = (): Outcome | Promise<Outcome> => {
    const validator = new Validator(definitions, {
      openApi: [...cluster.openApi, ...documents],
      jsonSchemaFor: (resource) => locations.find(resource),
      configKinds,
      skipKinds: options.skipKinds,
    });
    const results = checkFiles(reading.resources, validator, progress);
    fragments?.forgive(results);
    const outcome = {
      results,
      findings: [...reading.problems, ...unused],
      builds: [],
      files: reading.files,
      texts,
      concealed: new Set<string>(),
    };
    return scope ? judgeBuilds(scope, { validator, loose, found, progress }, outcome) : outcome;
  };
  const outcome = await judgeAll();
  return (await locations.download()) ? judgeAll() : outcome;
}

/** A CI system needs its report even when nothing could be checked. Crossplane's formats have no place for that. */
function reportFailure(problems: Problem[], output: Format | 'yaml', texts: Map<string, string>): void {
  const report = { command: 'validate', problems, texts };
  writeAll(2, formatReport('text', report, colorsFor(2)));
  if (output !== 'text' && output !== 'json' && output !== 'yaml') printOutput(formatReport(output, report));
}
