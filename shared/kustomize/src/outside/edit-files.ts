import {
  GONE_OWNERS,
  InputError,
  PATH_ANNOTATIONS,
  annotationsOf,
  hostPathOf,
  idOf,
  isResource,
  labelsOf,
  nameOf,
  namespaceOf,
  ownerOf,
  stampsOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { STDIN, escapes, shapeFaults, type Context } from '@krm-fleet/runtime';
import { addTo, clone, equal, overwrite, type Mapping } from '@krm-fleet/yaml';
import { basename, relative, resolve } from 'pathe';
import {
  each,
  isNumbered,
  itemsIn,
  originalsOf,
  removeBookkeeping,
  resourceListOf,
  type SentItem,
} from './as-written.ts';
import { annotate } from './exchange.ts';
import type { FunctionSpec } from './function-spec.ts';
import { isMisread } from './misread.ts';
import { PROGRAM_FAILED, failureOf, inOneLine, misprinted, type Outside } from './outside.ts';
import { logBeside, resultsIn, type FunctionResult } from './results.ts';
import { callFunction, programOf } from './run-function.ts';
import { SecretCopies } from './secret-copies.ts';

export interface OutsideStep {
  outside: Outside;
  spec: FunctionSpec;
  config: Mapping;
  /** Where it runs. */
  folder: string;
  /** The name of the config's file, if it has one. */
  file?: string | undefined;
  /** Which resources it gets. By default all that may be changed. */
  selects?: ((resource: Resource) => boolean) | undefined;
  /** Only its verdict counts. */
  validates?: boolean;
}

/** Runs a function on resources whose text is to be kept, and changes only the data that it has changed. Throws InputError. */
export function editWithFunction(step: OutsideStep, context: Context): void {
  const { outside, spec, folder, selects = () => true } = step;
  const { resources, workspace } = context;
  const given = resources.editable.filter(selects);
  const sent = given.map((resource): SentItem => {
    const item = resources.itemOf(resource);
    const file = item.isNew || item.origin?.file === STDIN ? undefined : item.origin?.file;
    return {
      item,
      path: file === undefined ? item.suggestedFile : relative(workspace.folder, resolve(file)),
    };
  });
  const config = clone(step.config);
  annotate(config, {
    ...each(PATH_ANNOTATIONS, basename(step.file ?? 'config.yaml')),
    [GONE_OWNERS]: [...workspace.goneOwners].join('\n'),
  });
  const call = (items: readonly SentItem[]) =>
    callFunction(outside, { spec, folder, input: resourceListOf(items, config, context.inPlace) });
  workspace.hasRunProgram = true;
  const { name, stdout, stderr, failure } = call(sent);

  let returned: Resource[] = [];
  let misprint: InputError | undefined;
  try {
    returned = itemsIn(stdout, outside.host);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    misprint = misprinted(name, error);
  }
  const results = resultsIn(stdout);
  const log = inOneLine(logBeside(results, stderr));
  const secrets = new SecretCopies([...resources.all, ...returned], context);
  secrets.concealIn([log, misprint?.message, ...results.map(({ message }) => message)].join('\n'));
  reportResults(results, step, sent, context);
  if (failure !== undefined) throw failureOf(name, failure, log);
  if (log) context.report.info(`${programOf(spec)} says: ${log}`, step.config, [], { code: 'plugin-log' });
  if (step.validates || context.failed) return;
  if (misprint) throw misprint;
  if (returned.length === 0 && given.length > 0) {
    const what = stdout.trim() ? 'returned no resources' : 'printed nothing';
    const message = `${name} ${what}, which would delete every resource; it must print the ResourceList with the items that stay`;
    throw new InputError(message, undefined, [], PROGRAM_FAILED);
  }

  const originals = originalsOf(returned, given);
  const hasGoneOwner = (resource: Resource): boolean => workspace.goneOwners.has(ownerOf(resource) ?? '');
  // What a renamed owner makes anew belongs in a file of its new name.
  for (const [resource, original] of originals)
    if (!isNumbered(resource) && hasGoneOwner(original)) originals.delete(resource);
  const kept = new Set(originals.values());
  const others = sent.filter(({ item }) => !kept.has(item.value));
  // One of kustomize's generators prints only what it makes, and so says nothing of the rest.
  const passesOn =
    returned.some(isNumbered) ||
    (kept.size > 0 && others.length > 0 && !makesAny([...kept], call(others), outside));
  const stamps: unknown[] = isResource(config) ? stampsOf(config) : [];
  const gone = given.filter(
    (resource) =>
      !kept.has(resource) && (passesOn || hasGoneOwner(resource) || stamps.includes(ownerOf(resource))),
  );
  const inputFiles = new Set(sent.map(({ path }) => path));
  for (const resource of returned) {
    const [original, path] = [originals.get(resource), hostPathOf(resource)];
    removeBookkeeping(resource, original);
    secrets.concealBetween(original, resource);
    // A copy has the path of its original, which need not be a place for more.
    const isUnfit = path && inputFiles.has(path) && (escapes('.', path) || !/\.ya?ml$/.test(path));
    const wasSound = !original || shapeFaults(original).length === 0;
    if (original) update(original, resource, context);
    const result = original ?? context.add(resource, isUnfit ? undefined : path, [step.config]);
    for (const fault of wasSound ? shapeFaults(result) : [])
      context.report.error(`as ${name} left it, this ${fault.message}`, fault.where, fault.path);
  }
  for (const resource of gone) secrets.concealBetween(resource, undefined);
  context.remove(gone);
}

/**
 * A function that drops the id annotations has either passed these resources on or made them again. What it prints
 * when it is not given them tells which. Throws InputError.
 */
function makesAny(
  resources: readonly Resource[],
  { name, stdout, failure }: ReturnType<typeof callFunction>,
  { host }: Outside,
): boolean {
  if (failure === undefined) return originalsOf(itemsIn(stdout, host), resources).size > 0;
  const message =
    `${name} returned only some resources, and none with its id annotation, so it is unclear whether the others` +
    ' are to be deleted; make it keep the annotations that start with internal.config.kubernetes.io/';
  throw new InputError(message, undefined, [], PROGRAM_FAILED);
}

function update(resource: Resource, returned: Resource, { resources }: Context): void {
  const id = idOf(resource);
  const texts = new Set<unknown>([
    labelsOf(resource),
    annotationsOf(resource),
    resource.data,
    resource.stringData,
  ]);
  overwrite(resource, returned, {
    isMisread: (sent, back, key) => isMisread(sent, back, key, key === 'value' || texts.has(sent)),
  });
  if (!equal([id.name, id.namespace ?? ''], [nameOf(resource), namespaceOf(resource) ?? '']))
    resources.rememberId(resource, id);
}

/** Each at the resource and the field that it names, or else at the config. */
function reportResults(
  results: readonly FunctionResult[],
  { config }: OutsideStep,
  sent: readonly SentItem[],
  { report }: Context,
): void {
  const byName = new Map<string, SentItem[]>();
  for (const one of results.length > 0 ? sent : [])
    addTo(byName, `${one.item.value.kind}/${nameOf(one.item.value)}`, one);
  for (const { severity, message, resource: ref, field, file } of results) {
    const named = `${ref?.kind}/${ref?.name}`;
    const alike = (byName.get(named) ?? []).filter(
      ({ item }) => !ref?.namespace || namespaceOf(item.value) === ref.namespace,
    );
    const resource = (alike.find(({ path }) => path === file) ?? alike[0])?.item.value;
    const isOwn = !ref?.name || (ref.kind === config.kind && ref.name === nameOf(config));
    const text = inOneLine(resource || isOwn ? message : `${named}: ${message}`);
    const path = field && (resource || isOwn) ? keysOfField(field) : [];
    report[severity](text, resource ?? config, path, { code: 'function-result', field });
  }
}

/** `spec.containers[0].image`, as far as it can be followed. */
function keysOfField(field: string): (string | number)[] {
  return (field.match(/[^.[\]"]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}
