// kustomize keeps what it knows of a resource in annotations, which plugins see. Here it is in the item.
import {
  InputError,
  annotationOf,
  describeResource,
  ensureMap,
  hostHistory,
  idOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import type { Context, Part } from '@krm-fleet/runtime';
import { clone, keysOf, overwrite, printAsKustomize, setChild, type Mapping, untie } from '@krm-fleet/yaml';
import { join } from 'pathe';
import type { BuildItem } from '../accumulation.ts';
import { effectiveNamespace, keyOfId } from '../dialect/scope.ts';
import type { Engines } from '../engines.ts';
import type { ReadResource } from '../load/resource-file.ts';
import { annotationsAsText, settleScalars } from '../output/settle.ts';

const INTERNAL = 'internal.config.kubernetes.io/';
const PLUGIN = 'kustomize.config.k8s.io/';
const [ID, NEEDS_HASH, BEHAVIOR] = [`${PLUGIN}id`, `${PLUGIN}needs-hash`, `${PLUGIN}behavior`];
const SENT = new RegExp(
  `^(?:${ID}|config\\.k8s\\.io/id|config\\.kubernetes\\.io/(?:path|index)|${INTERNAL}` +
    '(?:previous(?:Kinds|Names|Namespaces)|prefixes|suffixes|needsHashSuffix|generatorBehavior|helm-generated' +
    '|path|index|id|seqindent|annotations-migration-resource-id))$',
);

export function annotate(resource: Mapping, annotations: Record<string, string | undefined>): void {
  const owner = resource as Resource;
  const map = ensureMap(owner, ensureMap(owner, owner, 'metadata'), 'annotations');
  for (const [key, text] of Object.entries(annotations)) if (text) setChild(map, key, text);
}

/** All the resources, to change. A build treats a Kptfile among them like any other. */
export function everything({ resources }: Context): readonly Resource[] {
  return resources.editable.length === resources.size ? resources.editable : resources.all;
}

/** A copy with its annotations and scalars as kustomize prints them. */
export function copyToSend(value: Mapping): Mapping {
  const copy = clone(value);
  annotationsAsText(copy);
  settleScalars(copy);
  if (copy.apiVersion === '') delete copy.apiVersion;
  return copy;
}

function idText(resource: Resource): string {
  const parts = Object.entries(idOf(resource)).filter(([, text]) => text);
  return printAsKustomize(Object.fromEntries(parts) as Mapping);
}

/** A copy of a resource with its history, as any transformer gets it. */
export function withHistory(item: BuildItem): Mapping {
  const { value, previousIds, prefixes, suffixes, functionPath } = item;
  const copy = copyToSend(value);
  annotate(copy, {
    [ID]: idText(value),
    [`${INTERNAL}previousKinds`]: previousIds.map(({ kind }) => kind).join(),
    [`${INTERNAL}previousNames`]: previousIds.map(({ name }) => name).join(),
    [`${INTERNAL}previousNamespaces`]: previousIds.map(effectiveNamespace).join(),
    [`${INTERNAL}prefixes`]: prefixes.join(),
    [`${INTERNAL}suffixes`]: suffixes.join(),
    [`${INTERNAL}needsHashSuffix`]: item.needsHash ? 'enabled' : undefined,
    [`${INTERNAL}helm-generated`]: item.fromChart ? 'true' : undefined,
    [`${INTERNAL}path`]: functionPath,
    'config.kubernetes.io/path': functionPath,
  });
  return copy;
}

/** Adds what only a function's items have. */
export function number(resource: Mapping, index: number): Mapping {
  const [place, id] = [String(index), String(index + 1)];
  annotate(resource, {
    'config.kubernetes.io/index': place,
    [`${INTERNAL}index`]: place,
    [`${INTERNAL}annotations-migration-resource-id`]: place,
    [`${INTERNAL}id`]: id,
    'config.k8s.io/id': id,
  });
  return resource;
}

/** kustomize gives a file's name to each resource that a function returns. */
export function markAsReturned(items: readonly BuildItem[]): void {
  for (const item of items) {
    const { kind, name, namespace = '' } = idOf(item.value);
    item.functionPath ??= join(namespace, `${kind.toLowerCase()}_${name}.yaml`);
  }
}

function withoutBookkeeping(printed: ReadResource, more: readonly string[] = []): Resource {
  const resource = clone(printed.value);
  annotationsAsText(resource, (key) => !SENT.test(key) && !more.includes(key));
  return resource;
}

/** Adds what a generator has printed, with the behavior and the hash that it asks for. Throws InputError. */
export function takeGenerated(
  printed: readonly ReadResource[],
  context: Context,
  { engines, from, onReplace }: { engines: Engines; from: Part; onReplace: (resource: Resource) => void },
): BuildItem[] {
  return printed.map((each) => {
    const [hash = 'false', behavior] = [NEEDS_HASH, BEHAVIOR].map((key) => annotationOf(each.value, key));
    const needsHash = /^(?:1|t|T|true|True|TRUE)$/.test(hash);
    if (!needsHash && !/^(?:0|f|F|false|False|FALSE)$/.test(hash))
      throw new InputError(
        `it gives ${describeResource(each.value)} a ${NEEDS_HASH} that is not true or false`,
      );
    const made = withoutBookkeeping(each, [NEEDS_HASH, BEHAVIOR]);
    const resource = engines.absorb(made, { behavior, needsHash, from }, context);
    if (behavior === 'replace') onReplace(resource);
    return context.resources.itemOf(resource);
  });
}

/**
 * Makes the resources what a transformer has printed. As in kustomize, those that keep their ids keep their
 * places, and new and renamed ones go last. With `forgetsText`, an untouched `1.10` is 1.1 to later steps.
 * Throws InputError.
 */
export function takeTransformed(
  printed: readonly ReadResource[],
  context: Context,
  from: Part,
  forgetsText: boolean,
): void {
  const { resources, dialect } = context;
  const returned = new Map<string, ReadResource>();
  for (const each of printed) {
    const key = keyOfId(idOf(each.value));
    if (returned.has(key))
      throw new InputError(
        `it returns ${describeResource(each.value)} twice`,
        undefined,
        [],
        'duplicate-resource',
      );
    returned.set(key, each);
  }

  const update = (item: BuildItem, each: ReadResource): BuildItem => {
    const says = (name: string): string | undefined => annotationOf(each.value, INTERNAL + name);
    if (item.hasTies) untie(item.value);
    if (forgetsText) for (const key of keysOf(item.value)) delete item.value[key];
    overwrite(item.value, withoutBookkeeping(each));
    item.needsHash = says('needsHashSuffix') === 'enabled';
    item.fromChart = says('helm-generated') === 'true';
    item.functionPath = says('path');
    if (!dialect.remembersFieldRenames && says('previousNames') === undefined)
      Object.assign(item, hostHistory(each.value), { repairedIds: 0 });
    return item;
  };
  const kept: BuildItem[] = [];
  const missing = new Map<string, BuildItem>();
  const gone = new Set(everything(context).map((resource) => resources.itemOf(resource)));
  for (const item of gone) {
    const key = keyOfId(idOf(item.value));
    const same = returned.get(key);
    if (same) kept.push(update(item, same));
    else missing.set(idText(item.value), item);
    returned.delete(key);
  }
  for (const each of returned.values()) {
    const sentAs = annotationOf(each.value, ID) ?? '';
    let item = missing.get(sentAs);
    missing.delete(sentAs);
    if (item && dialect.remembersFieldRenames) resources.rememberId(item.value);
    item ??= Object.assign(
      resources.itemOf(context.add(withoutBookkeeping(each), undefined, from)),
      hostHistory(each.value),
    );
    kept.push(update(item, each));
  }
  for (const item of kept) gone.delete(item);
  context.remove([...gone].map(({ value }) => value));
  resources.assign(kept);
}
