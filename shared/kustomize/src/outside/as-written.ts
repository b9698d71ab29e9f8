// The ResourceList that `krm-fleet run` exchanges. As under kpt, each item is sent as it stands in its file.
import {
  INDEX_ANNOTATIONS,
  InputError,
  PATH_ANNOTATIONS,
  annotationOf,
  annotationsOf,
  idOf,
  isHostAnnotation,
  isResource,
  openLists,
  type Resource,
} from '@krm-fleet/kubernetes';
import { Budget, parseFile, type Host, type Item } from '@krm-fleet/runtime';
import {
  addTo,
  child,
  clone,
  copyChild,
  describeType,
  isMap,
  keysOf,
  renderDocument,
  toYaml,
  type Mapping,
} from '@krm-fleet/yaml';
import { annotate } from './exchange.ts';

const ID_ANNOTATIONS = ['internal.config.kubernetes.io/id', 'config.k8s.io/id'];

export interface SentItem {
  item: Item;
  path: string | undefined;
}

/** Without `inPlace`, the items have kustomize's annotation, which tells a function that its result is only printed. */
export function resourceListOf(sent: readonly SentItem[], config: Mapping, inPlace: boolean): string {
  const counts = new Map<string | undefined, number>();
  const items = sent.map(({ item, path }, position) => {
    const index = counts.get(path) ?? 0;
    counts.set(path, index + 1);
    const copy = clone(item.value);
    annotate(copy, {
      ...each(PATH_ANNOTATIONS, path),
      ...each(INDEX_ANNOTATIONS, String(index)),
      ...each(ID_ANNOTATIONS, String(position + 1)),
      'kustomize.config.k8s.io/id': inPlace ? undefined : String(position + 1),
    });
    return `-${indented(textOf(item, copy)).slice(1)}`;
  });
  const head = 'apiVersion: config.kubernetes.io/v1\nkind: ResourceList\n';
  return `${head}items:${items.length > 0 ? '\n' : ' []\n'}${items.join('')}functionConfig:\n${indented(toYaml(config))}`;
}

export function each(keys: readonly string[], text: string | undefined): Record<string, string | undefined> {
  return Object.fromEntries(keys.map((key) => [key, text]));
}

/** With its comments, which some functions read. Anchors are spelt out, since two items may have one name for theirs. */
function textOf({ value, origin }: Item, copy: Resource): string {
  const document = origin?.document;
  const root = document?.value === value ? document.root : undefined;
  if (!document || root?.type !== 'map' || root.flow) return toYaml(copy);
  const { text } = document;
  const isPlain =
    root.head === root.start && /^(?:^|\n)$/.test(text.slice(Math.max(0, root.head - 1), root.head));
  if (!isPlain || /(?:^|[\s,[{])&[^\s&]|^\.\.\.|^%|\r(?!\n)/m.test(text)) return toYaml(copy);
  const rendered = renderDocument({ ...document, value: copy });
  return rendered
    .slice(root.head)
    .replaceAll('\r\n', '\n')
    .replace(/(?<!\n)$/, '\n');
}

function indented(text: string): string {
  return text
    .split('\n')
    .map((line) => line && `  ${line}`)
    .join('\n');
}

/** The items of a ResourceList, or the documents of a stream. Throws InputError. */
export function itemsIn(stdout: string, host: Host): Resource[] {
  const values = parseFile('its output', stdout, { wrapperDepth: 2, budget: new Budget(host) }).flatMap(
    ({ value }) => (child(value, 'kind') === 'ResourceList' ? (child(value, 'items') ?? []) : [value]),
  );
  return values
    .flatMap((value) => (value == null ? [] : openLists(value)))
    .map(({ value }) => {
      if (isResource(value)) return value;
      const found = isMap(value) ? 'a map without an apiVersion or a kind' : describeType(value);
      throw new InputError(`expected a Kubernetes resource, but found ${found}`);
    });
}

export const isNumbered = (returned: Resource): boolean => positionOf(returned) !== undefined;

function positionOf(returned: Resource): number | undefined {
  const id = ID_ANNOTATIONS.map((key) => annotationOf(returned, key)).find(Boolean);
  return id === undefined ? undefined : Number(id) - 1;
}

/** From each returned resource to the one that it was sent as. A copy has its original's number, but not its name. */
export function originalsOf(
  returned: readonly Resource[],
  sent: readonly Resource[],
): Map<Resource, Resource> {
  const identity = (resource: Resource): string => JSON.stringify({ ...idOf(resource), version: '' });
  const byIdentity = new Map<string, Resource[]>();
  for (const resource of sent) addTo(byIdentity, identity(resource), resource);
  const [originals, free] = [new Map<Resource, Resource>(), new Set(sent)];
  const numbered = (resource: Resource): Resource[] => [sent[positionOf(resource) ?? -1] ?? []].flat();
  const namesakes = (resource: Resource): Resource[] => byIdentity.get(identity(resource)) ?? [];
  for (const candidatesOf of [
    (resource: Resource) => numbered(resource).filter((other) => identity(other) === identity(resource)),
    (resource: Resource) => (isNumbered(resource) ? [] : namesakes(resource)),
    numbered,
    namesakes,
  ]) {
    for (const resource of returned.filter((one) => !originals.has(one))) {
      const original = candidatesOf(resource).find((candidate) => free.delete(candidate));
      if (original) originals.set(resource, original);
    }
  }
  return originals;
}

/** Takes out the annotations that it was sent with, and puts back what they stood in place of. */
export function removeBookkeeping(returned: Resource, original: Resource | undefined): void {
  const [annotations, before] = [annotationsOf(returned), (original && annotationsOf(original)) ?? {}];
  const { metadata } = returned;
  if (!isMap(metadata)) return;
  if (annotations) {
    for (const key of keysOf(annotations).filter(isHostAnnotation)) delete annotations[key];
    for (const key of keysOf(before).filter(isHostAnnotation)) copyChild(annotations, key, before, key);
  }
  if (keysOf(annotations ?? {}).length > 0) return;
  delete metadata.annotations;
  const old = original?.metadata;
  if (isMap(old) && old.annotations !== undefined && keysOf(before).length === 0)
    copyChild(metadata, 'annotations', old, 'annotations');
  if (original && !isMap(old) && keysOf(metadata).length === 0) Object.assign(returned, { metadata: old });
}
