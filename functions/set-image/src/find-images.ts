import {
  PathTree,
  applies,
  isCrd,
  isText,
  joinPath,
  perKind,
  podTemplatePaths,
  type Conditional,
  type Facts,
} from '@krm-fleet/kubernetes';
import { isMap, type Context, type Mapping, type Resource, type Value } from '@krm-fleet/sdk';
import { NO_CONFIGURATION, type Configuration } from '@krm-fleet/transform';
import { child, type Container, type Key } from '@krm-fleet/yaml';
import { eachChartImage, type ChartImage } from './helm-values.ts';
import { lastPartOf, taggedLastPartOf } from './rule.ts';

const HELM_VALUES = 'helmValues';

/** The image fields of a kind, beyond its container lists. */
function defaultFields(resource: Resource, facts: Facts, { workloads }: Configuration) {
  const tree = new PathTree<Conditional | typeof HELM_VALUES>();
  const { images, containers, helmValues } = facts.of(resource);
  for (const template of new Set(['', 'spec/template', ...podTemplatePaths(resource, facts, workloads)]))
    tree.add(joinPath(template, 'spec/volumes/image/reference'), {});
  for (const path of containers) tree.add(`${path}/image`, {});
  for (const fact of images) tree.add(fact.path, fact);
  for (const path of helmValues) tree.add(path, HELM_VALUES);
  return tree;
}

/** Calls `visit` for each container, in any kind and at any depth. */
function eachContainer(
  value: Value | undefined,
  lists: readonly string[],
  visit: (container: Mapping) => void,
): void {
  if (Array.isArray(value)) for (const item of value) eachContainer(item, lists, visit);
  if (!isMap(value)) return;
  for (const key of Object.keys(value)) {
    const inner = value[key];
    if (typeof inner !== 'object') continue;
    if (Array.isArray(inner) && lists.includes(key)) for (const item of inner) if (isMap(item)) visit(item);
    eachContainer(inner, lists, visit);
  }
}

interface ImageVisitor {
  update(resource: Resource, holder: Container, key: Key): void;
  updateChart(resource: Resource, image: ChartImage): void;
}

/** Returns a function that visits a resource's containers and, with a configuration, the image fields of its kind. */
export function imageFinder({ resources, dialect }: Context, configuration: Configuration | undefined) {
  const { facts } = resources.kinds;
  const fieldsOf = configuration && perKind((resource) => defaultFields(resource, facts, configuration));
  return (resource: Resource, visitor: ImageVisitor): void => {
    if (isCrd(resource)) return;
    fieldsOf?.(resource).walk(resource, (holder, key, field) => {
      if (field === HELM_VALUES) eachChartImage(holder[key], (image) => visitor.updateChart(resource, image));
      else if (applies(field, holder)) visitor.update(resource, holder, key);
    });
    eachContainer(resource, dialect.containerLists, (container) =>
      visitor.update(resource, container, 'image'),
    );
  };
}

interface Filing {
  termsOf: (resource: Resource) => string[];
  seen: Set<string>;
}

/** For each set, what files its resources by their images, so that many steps do not each search them all. */
const filings = new WeakMap<object, Filing | undefined>();

/** Undefined for a set's first step, since one search costs less than the filing. */
export function filingOf(context: Context): Filing | undefined {
  const { kinds } = context.resources;
  if (!filings.has(kinds)) return void filings.set(kinds, undefined);
  let filing = filings.get(kinds);
  if (filing) return filing;
  const [find, seen] = [imageFinder(context, NO_CONFIGURATION), new Set<string>()];
  const termsOf = (resource: Resource): string[] => {
    const references: unknown[] = [];
    find(resource, {
      update: (_, holder, key) => references.push(child(holder, key)),
      updateChart: (_, image) => references.push(...image.references()),
    });
    for (const reference of references.filter(isText)) seen.add(reference);
    return references.filter(isText).flatMap((each) => [lastPartOf(each), taggedLastPartOf(each)]);
  };
  filings.set(kinds, (filing = { termsOf, seen }));
  return filing;
}
