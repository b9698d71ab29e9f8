import { posix } from 'node:path';
import {
  INDEX_ANNOTATIONS,
  PATH_ANNOTATIONS,
  ensureMap,
  hostIndexOf,
  hostPathOf,
  isResource,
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
import type { KrmFunction } from './define.ts';
import { STDIN } from './io.ts';
import { Manifest } from './manifest.ts';
import { failure, type Problem } from './problem.ts';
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
 * returned as they came. Throws Failure if the input is no ResourceList: an empty one would delete them.
 */
export async function runResourceList(fn: KrmFunction, input: string, folder = '.'): Promise<Outcome> {
  const manifest = new Manifest(STDIN, input, WRAPPER_DEPTH);
  const { document, list } = findResourceList(manifest.documents, fn);
  const session = new Session();
  session.load(manifest);

  const config = list.functionConfig ?? { apiVersion: 'v1', kind: 'ConfigMap' };
  if (isMap(config)) {
    session.sources.register(config, { file: STDIN, document, path: ['functionConfig'] });
    const job = session.prepare(fn, config, folder);
    if (job) addInputs(session, job, folder);
    if (job) await session.run([job]);
  } else session.reporter.report.error(`functionConfig must be a map, but is ${describeType(config)}`);

  const { problems, failed } = session;
  if (failed) {
    const untouched = findResourceList(parseYaml(input, { wrapperDepth: WRAPPER_DEPTH }), fn);
    return { output: renderWithResults(untouched, problems), problems, failed };
  }
  manifest.remainingDocuments(session.removed);
  suggestFiles(session, config as Mapping);
  if (session.added.size > 0)
    list.items = [...(Array.isArray(list.items) ? list.items : []), ...session.added.keys()];
  return { output: renderWithResults({ document, list }, problems), problems, failed };
}

interface ResourceList {
  document: YamlDocument;
  list: Resource;
}

function findResourceList(documents: YamlDocument[], fn: KrmFunction): ResourceList {
  const [document, ...others] = documents.filter(({ value }) => value !== null);
  const list = document?.value;
  if (!document || others.length > 0 || !isResource(list) || list.kind !== 'ResourceList') {
    throw failure(
      `expected one ResourceList, as kpt and kustomize send; for plain manifests run: ${fn.name} CONFIG FILE...`,
      { file: STDIN },
    );
  }
  if (list.items != null && !Array.isArray(list.items)) {
    throw failure(`must be a list, but is ${describeType(list.items)}`, { file: STDIN, field: 'items' });
  }
  return { document, list };
}

/** Only a host that names its files can save a new one. It goes beside the config, after what the file holds. */
function suggestFiles({ added, inventory }: Session, config: Mapping): void {
  const configPath = hostPathOf(config);
  if (configPath === undefined || added.size === 0) return;
  const nextIndex = new Map<string | undefined, number>();
  for (const resource of inventory.all) {
    const path = hostPathOf(resource);
    nextIndex.set(path, Math.max(nextIndex.get(path) ?? 0, (hostIndexOf(resource) ?? 0) + 1));
  }
  for (const [resource, file] of added) {
    if (file === undefined || hostPathOf(resource) !== undefined) continue;
    const path = posix.join(posix.dirname(configPath), posix.basename(file));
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
