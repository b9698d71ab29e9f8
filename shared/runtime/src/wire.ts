import {
  GONE_OWNERS,
  INDEX_ANNOTATIONS,
  InputError,
  PATH_ANNOTATIONS,
  annotationOf,
  ensureMap,
  hostIndexOf,
  hostPathOf,
  isRenderedInPlace,
  isResource,
  isSentByKpt,
  type Problem,
  type Resource,
} from '@krm-fleet/kubernetes';
import {
  clone,
  describeType,
  isMap,
  parseYaml,
  renderDocument,
  type Mapping,
  type YamlDocument,
} from '@krm-fleet/yaml';
import { basename, dirname, join } from 'pathe';
import { Budget } from './budget.ts';
import type { KrmFunction } from './define.ts';
import { STDIN, type Host } from './host.ts';
import { Manifest } from './manifest.ts';
import { Session } from './session.ts';
import { addInputs } from './inputs.ts';

export interface Outcome {
  /** For standard output. */
  output: string;
  problems: readonly Problem[];
  failed: boolean;
}

/** The ResourceList and its `items`. */
const WRAPPER_DEPTH = 2;

/**
 * The KRM functions protocol: a ResourceList in, a ResourceList out. After a failure the items are
 * returned as they came. Throws InputError if the input is no ResourceList: an empty one would delete them.
 */
export async function runResourceList(
  fn: KrmFunction,
  input: string,
  host: Host,
  folder = '.',
): Promise<Outcome & { isFromKpt: boolean }> {
  const manifest = new Manifest(STDIN, input, { wrapperDepth: WRAPPER_DEPTH, budget: new Budget(host) });
  const { document, list } = findResourceList(manifest.documents, fn);
  const items = [...manifest.resources.keys()];
  const isFromKpt = isSentByKpt(items);
  const session = new Session(host, { inPlace: isRenderedInPlace(items) });
  session.load(manifest);

  const config = list.functionConfig ?? { apiVersion: 'v1', kind: 'ConfigMap' };
  if (isMap(config)) {
    session.sources.register(config, { file: STDIN, document, path: ['functionConfig'] });
    for (const owner of annotationOf(config, GONE_OWNERS)?.split('\n') ?? [])
      session.workspace.goneOwners.add(owner);
    const job = session.prepare(fn, config, folder);
    if (job) addInputs(session, job, folder);
    if (job) await session.run([job]);
  } else session.reporter.report.error(`functionConfig must be a map, but is ${describeType(config)}`);

  const { problems, failed } = session;
  if (failed) {
    const untouched = findResourceList(parseYaml(input, { wrapperDepth: WRAPPER_DEPTH }), fn);
    return { output: renderWithResults(untouched, problems), problems, failed, isFromKpt };
  }
  manifest.remainingDocuments(session.removed());
  suggestFiles(session, config as Mapping);
  const added = session.added.map(({ value }) => value);
  if (added.length > 0) list.items = [...(Array.isArray(list.items) ? list.items : []), ...added];
  return { output: renderWithResults({ document, list }, problems), problems, failed, isFromKpt };
}

interface ResourceList {
  document: YamlDocument;
  list: Resource;
}

function findResourceList(documents: YamlDocument[], fn: KrmFunction): ResourceList {
  const [document, ...others] = documents.filter(({ value }) => value !== null);
  const list = document?.value;
  if (!document || others.length > 0 || !isResource(list) || list.kind !== 'ResourceList') {
    const message = `expected one ResourceList, as kpt and kustomize send; for plain manifests run: ${fn.name} CONFIG FILE...`;
    throw InputError.at({ file: STDIN }, 'invalid-input', message);
  }
  if (list.items != null && !Array.isArray(list.items)) {
    throw InputError.at(
      { file: STDIN, field: 'items' },
      'invalid-input',
      `must be a list, but is ${describeType(list.items)}`,
    );
  }
  return { document, list };
}

/** Only a host that names its files can save a new one. It goes beside the config, if that is a file, after what the file holds. */
function suggestFiles({ added, resources, inPlace }: Session, config: Mapping): void {
  const configPath = hostPathOf(config);
  if ((configPath === undefined && !inPlace) || added.length === 0) return;
  const nextIndex = new Map<string | undefined, number>();
  for (const resource of resources.all) {
    const path = hostPathOf(resource);
    nextIndex.set(path, Math.max(nextIndex.get(path) ?? 0, (hostIndexOf(resource) ?? 0) + 1));
  }
  for (const { value: resource, suggestedFile: file } of added) {
    if (file === undefined || hostPathOf(resource) !== undefined) continue;
    const path = join(dirname(configPath ?? ''), basename(file));
    const index = nextIndex.get(path) ?? 0;
    nextIndex.set(path, index + 1);
    const annotations = ensureMap(resource, ensureMap(resource, resource, 'metadata'), 'annotations');
    for (const key of PATH_ANNOTATIONS) annotations[key] = path;
    for (const key of INDEX_ANNOTATIONS) annotations[key] = String(index);
  }
}

function renderWithResults({ document, list }: ResourceList, problems: readonly Problem[]): string {
  if (problems.length > 0)
    list.results = [...(Array.isArray(list.results) ? list.results : []), ...problems.map(toResult)];
  return renderDocument(document);
}

function toResult({ message, severity, resource, field, file, index }: Problem): Mapping {
  return clone({
    message,
    severity,
    resourceRef: resource && { ...resource },
    field: field === undefined ? undefined : { path: field },
    file: file === undefined || file === STDIN ? undefined : { path: file, index },
  });
}
