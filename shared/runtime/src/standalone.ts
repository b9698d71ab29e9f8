import { InputError, isForTools, isKustomization, removeHostAnnotations } from '@krm-fleet/kubernetes';
import { describeType, isMap, toYaml, type Mapping } from '@krm-fleet/yaml';
import { dirname } from 'pathe';
import type { Job, KrmFunction } from './define.ts';
import { listedInputs, noteUnreadInputs, type InputFile } from './inputs.ts';
import { MAX_INPUT_BYTES, STDIN, tooLarge, type Host } from './host.ts';
import { Manifest, joinStreams } from './manifest.ts';
import { Session } from './session.ts';
import { parseFile } from './sources.ts';
import type { Outcome } from './wire.ts';

/** The configs in a file, in order. Throws InputError. */
export function readConfigs(session: Session, path: string): Mapping[] {
  const file = path === '-' ? STDIN : path;
  const { host, budget } = session;
  const documents = parseFile(file, host.readText(path).text, { budget }).filter(
    ({ value }) => value !== null,
  );
  if (documents.length === 0) throw InputError.at({ file }, 'invalid-config', 'holds no config');
  return documents.map((document) => {
    const config = document.value;
    if (!isMap(config))
      throw InputError.at(
        { file },
        'invalid-config',
        `a config must be a map, but this is ${describeType(config)}`,
      );
    // kustomize lets a kustomization leave these out.
    if (isKustomization(config, path)) {
      config.apiVersion ??= 'kustomize.config.k8s.io/v1beta1';
      config.kind ??= 'Kustomization';
    }
    session.sources.register(config, { file, document, path: [] });
    return config;
  });
}

/** What a command prints: a YAML stream, without host annotations and without what is not for a cluster. */
export function renderStream(session: Session): string {
  const hidden = session.removed();
  for (const resource of session.resources.all) {
    if (isForTools(resource)) hidden.add(resource);
    else removeHostAnnotations(resource);
  }
  const generated = session.added.map(({ value }) => value).filter((resource) => !hidden.has(resource));
  return joinStreams([
    ...session.manifests.map((manifest) => manifest.renderAsYaml(hidden)),
    ...generated.map((resource) => toYaml(resource)),
  ]);
}

/** Before any file is parsed, which could use up the memory first. */
export function assertWithinLimit(files: readonly InputFile[], host: Host): void {
  let bytes = 0;
  for (const { name, path } of files) {
    bytes += host.stat(path)?.size ?? 0;
    if (bytes > MAX_INPUT_BYTES) throw tooLarge(name);
  }
  host.reserve?.(bytes);
}

/** `<function> CONFIG [FILE...]`. After a failure there is no output, so a pipe applies nothing. */
export async function runStandalone(
  fn: KrmFunction,
  configPath: string,
  paths: readonly string[],
  host: Host,
): Promise<Outcome> {
  const session = new Session(host);
  const folder = dirname(configPath);
  const configs = readConfigs(session, configPath);
  const load = (files: InputFile[]): void => {
    assertWithinLimit(files, host);
    const { budget, reporter } = session;
    for (const { name, path } of files)
      if (!budget.isSpent)
        reporter.attempt(() => session.load(new Manifest(name, host.readText(path, name).text, { budget })));
  };

  load(paths.map((path) => ({ path, name: path === '-' ? STDIN : path })));
  const jobs = configs.flatMap((config) => session.prepare(fn, config, folder) ?? []);
  if (paths.length > 0) for (const job of jobs) noteUnreadInputs(session, job);
  else if (!session.failed) load(defaultInputs(session, jobs, folder));
  await session.run(jobs);
  if (!session.failed && session.resources.size === 0) session.reporter.report.warning('found no resources');

  const { problems, failed } = session;
  return { output: failed ? '' : renderStream(session), problems, failed };
}

/** With no file named: the config's own list, or nothing for a generator, or else standard input. */
export function defaultInputs(session: Session, jobs: readonly Job[], folder: string): InputFile[] {
  if (jobs.some((job) => job.inputs?.length || job.generates))
    return jobs.flatMap((job) => listedInputs(session, job, folder));
  // Printing an empty result would let `kubectl apply --prune` delete everything.
  if (!session.host.hasPipedInput())
    throw InputError.at({}, 'usage', 'no input: name the files after the config, or pipe them in');
  return [{ name: STDIN, path: '-' }];
}
