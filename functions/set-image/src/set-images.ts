import {
  PathTree,
  applies,
  isCrd,
  joinPath,
  perKind,
  podTemplatePaths,
  wrongType,
  type Conditional,
  type Facts,
  type FieldSpec,
  type Resource,
} from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import { Targets, type CommonOptions, type Configuration } from '@krm-fleet/transform';
import {
  child,
  isContainer,
  isMap,
  setChild,
  type Container,
  type Key,
  type Mapping,
  type Value,
} from '@krm-fleet/yaml';
import { eachChartImage, type ChartImage } from './helm-values.ts';
import { parseImage } from './image.ts';
import { compileRule, type ImageRule } from './rule.ts';
import { unmatchedMessage } from './unmatched.ts';

export interface ImageOptions extends CommonOptions {
  rules: ImageRule[];
  /** Replaces the default fields. Container lists are searched in any case. */
  fieldSpecs?: FieldSpec[] | undefined;
  moreFieldSpecs?: FieldSpec[] | undefined;
}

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

export function setImages(options: ImageOptions, context: Context): void {
  const { configuration, fieldSpecs, moreFieldSpecs = [] } = options;
  for (const rule of options.rules) {
    if (rule.tagSuffix && (rule.newTag || rule.digest))
      context.report.warning('is not used, because newTag or digest is given', rule, ['tagSuffix']);
  }
  const targets = new Targets(context.resources, options);
  const updater = new Updater(options.rules, targets, context);
  const { facts } = context.resources.kinds;
  const fieldsOf = perKind((resource) => defaultFields(resource, facts, configuration));
  const resources = targets.resources.filter((resource) => !isCrd(resource));

  for (const resource of resources) {
    if (!fieldSpecs) {
      fieldsOf(resource).walk(resource, (holder, key, field) => {
        if (field === HELM_VALUES)
          eachChartImage(holder[key], (image) => updater.updateChart(resource, image));
        else if (applies(field, holder)) updater.update(resource, holder, key);
      });
    }
    eachContainer(resource, context.dialect.containerLists, (container) =>
      updater.update(resource, container, 'image'),
    );
  }
  const specs = [...(fieldSpecs ?? []), ...moreFieldSpecs, ...configuration.images].map((spec) => ({
    ...spec,
    create: false,
  }));
  targets.eachField(
    specs,
    ({ resource, parent, key, spec }) => {
      const value = child(parent, key);
      if (isMap(value) && spec.kind) throw wrongType(resource, parent, key, 'a string, to hold an image');
      if (Array.isArray(value) && !context.dialect.refusesScalars)
        value.forEach((_, index) => updater.update(resource, value, index));
      else updater.update(resource, parent, key);
    },
    specs.length > 0 ? resources : [],
  );
  updater.finish();
  if (context.dialect.warnsOfUnmatchedImages) updater.reportUnmatched();
}

/** Applies the rules to each field once, in their order. */
class Updater {
  private readonly rules;
  /** How often each field has been reached. */
  private readonly visits = new Map<Key, Map<Container, number>>();
  private readonly pending: [Container, Key][] = [];
  private readonly seen = new Set<string>();

  constructor(
    rules: ImageRule[],
    private readonly targets: Targets,
    private readonly context: Context,
  ) {
    this.rules = rules.map((rule) => ({
      rule,
      apply: (context.dialect.compileImageRule ?? compileRule)(rule),
      hasMatched: false,
    }));
  }

  update(resource: Resource, holder: Container, key: Key): void {
    const value = child(holder, key);
    if (this.context.dialect.refusesScalars && isContainer(value))
      throw wrongType(resource, holder, key, 'a string, to hold an image');
    if (typeof value === 'string' && this.take(resource, holder, key)) this.pending.push([holder, key]);
  }

  finish(): void {
    for (const [holder, key] of this.pending) {
      const times = this.context.dialect.repeatsFields ? (this.visits.get(key)?.get(holder) ?? 1) : 1;
      for (const entry of this.rules)
        for (let count = 0; count < times; count++) this.apply(entry, holder, key);
    }
  }

  private apply(entry: Updater['rules'][number], holder: Container, key: Key): void {
    const reference = child(holder, key) as string;
    const updated = this.match(entry, reference, child(holder, 'name'));
    if (updated === undefined) return;
    if (updated !== reference) setChild(holder, key, updated);
    this.context.because(holder, key, `image ${entry.rule.name}`, [entry.rule]);
  }

  updateChart(resource: Resource, image: ChartImage): void {
    const { holder, key } = image;
    if (this.targets.excludesField(resource, holder, 'tag') || !this.take(resource, holder, key)) return;
    for (const entry of this.rules) {
      for (const reference of image.references()) {
        const updated = this.match(entry, reference, image.container);
        if (updated === undefined) continue;
        for (const changed of updated === reference ? [] : image.write(updated, reference))
          this.context.because(holder, changed, `image ${entry.rule.name}`, [entry.rule]);
        break;
      }
    }
  }

  reportUnmatched(): void {
    const unmatched = this.rules.filter(({ hasMatched }) => !hasMatched);
    const names = new Set(unmatched.length > 0 ? [...this.seen].map((image) => parseImage(image).name) : []);
    for (const { rule } of unmatched) {
      const message = unmatchedMessage(rule, names);
      if (message) this.context.report.warning(message, rule, ['name'], { code: 'unmatched-image' });
    }
  }

  private take(resource: Resource, holder: Container, key: Key): boolean {
    const visits = this.visits.get(key) ?? new Map<Container, number>();
    const count = (visits.get(holder) ?? 0) + 1;
    this.visits.set(key, visits.set(holder, count));
    return count === 1 && !this.targets.excludesField(resource, holder, key);
  }

  /** Another rule's suffix may have come after this one's in the last run. */
  private hasSuffixAlready({ tagSuffix }: ImageRule, reference: string): boolean {
    const { inPlace, workspace } = this.context;
    return (
      inPlace && !!tagSuffix && workspace.affixes.isOn(parseImage(reference).tag ?? '', 'tag', tagSuffix)
    );
  }

  private match(entry: Updater['rules'][number], reference: string, container: Value | undefined) {
    this.seen.add(reference);
    if (entry.rule.container && entry.rule.container !== container) return undefined;
    const updated = entry.apply(reference);
    if (updated !== undefined && this.hasSuffixAlready(entry.rule, reference)) {
      entry.hasMatched = true;
      return compileRule({ ...entry.rule, tagSuffix: undefined })(reference);
    }
    entry.hasMatched ||= updated !== undefined;
    return updated;
  }
}
