import { isMap, keysOf, textOf, valueAt, type Mapping } from '@krm-fleet/yaml';
import { applies, mapsAt } from '../facts/conditions.ts';
import { parseKind, type Facts } from '../facts/facts.ts';
import type { MadeFact } from '../facts/kind-facts.ts';
import { fillTemplate } from '../facts/name-templates.ts';
import { matchesKind, perKind } from '../field-spec.ts';
import { groupOf, isKind, labelsOf, nameOf, type Resource, type ResourceId } from '../resource.ts';
import { BUILT_IN_WORKLOADS, podTemplatePaths, type Workload } from '../workloads.ts';

export const NAMESPACE_NAME_LABEL = 'kubernetes.io/metadata.name';

/** Something that a selector can select: a resource, its pods, or an object that is made for it. */
export interface Labelled {
  resource: Resource;
  /** The kind that it was found as, and its place among the resource's things of that kind. */
  selects: string;
  index: number;
  /**
   * `template` is that of a built-in kind or of one under `workloads`, and `customTemplate` that of any other.
   * An `operator` chooses the labels itself.
   */
  source: 'resource' | 'template' | 'customTemplate' | 'operator';
  /** For pods, their `metadata` and `spec`, if the input has those. */
  template?: Mapping | undefined;
  /** The labels in the input, which a step may change. */
  written: Mapping | undefined;
  /** As they were when they were read. A value may be `*`, or end in `{n}`. */
  labels: Map<string, string>;
  /** For labels that spell the resource's name, their values under the names that it had. */
  formerLabels?: Map<string, string[]>;
  /** The labels that a controller sets, whatever is written. */
  controlled?: Record<string, string>;
}

type Unplaced = Omit<Labelled, 'selects' | 'index'>;

function snapshot(labels: Mapping | undefined): Map<string, string> {
  const texts = new Map<string, string>();
  for (const key of labels ? keysOf(labels) : []) texts.set(key, textOf(labels ?? {}, key) ?? '');
  return texts;
}

/** Lists what carries labels in a resource. `formerIds` gives the ids that selectors may still spell. */
export class LabelledFinder {
  private readonly templatesOf = perKind((resource) => ({
    paths: podTemplatePaths(resource, this.facts, this.workloads),
    isDeclared: [...BUILT_IN_WORKLOADS, ...this.workloads].some((kind) => matchesKind(kind, resource)),
  }));

  constructor(
    private readonly facts: Facts,
    private readonly workloads: readonly Workload[],
    private readonly formerIds: (resource: Resource) => readonly ResourceId[],
  ) {}

  /** `selects` is a kind, or `*` for any. */
  find(selects: string, resource: Resource): Labelled[] {
    return this.search(selects, resource).map((found, index) => Object.assign(found, { selects, index }));
  }

  private search(selects: string, resource: Resource): Unplaced[] {
    if (selects === 'Pod') return this.pods(resource);
    if (selects === '*') {
      const pods = isKind(resource, '', 'Pod') ? [] : this.pods(resource);
      return [this.itself(resource), ...pods];
    }
    const { group, kind } = parseKind(selects);
    if (resource.kind === kind && (group ?? groupOf(resource)) === groupOf(resource))
      return [this.itself(resource)];
    return this.madeOf(selects, resource).map((fact) => this.made(resource, fact));
  }

  private itself(resource: Resource): Unplaced {
    const written = labelsOf(resource);
    const labelled: Unplaced = { resource, source: 'resource', written, labels: snapshot(written) };
    if (isKind(resource, '', 'Namespace')) this.addLabels(labelled, { [NAMESPACE_NAME_LABEL]: '{name}' });
    return labelled;
  }

  private pods(resource: Resource): Unplaced[] {
    const made = this.madeOf('Pod', resource);
    const { paths, isDeclared } = this.templatesOf(resource);
    const ownMetadata = made.some(({ metadata }) => metadata !== undefined);
    const templates: (Mapping | undefined)[] = paths.flatMap((path) => mapsAt(resource, path));
    if (paths.length === 0) {
      const template = valueAt(resource, ['spec', 'template']);
      if (isMap(template) && labelsOf(template) && isMap(template.spec)) templates.push(template);
    } else if (isDeclared && templates.length === 0) templates.push(undefined);
    if (ownMetadata || templates.length === 0)
      return made.map((fact) => ({ ...this.made(resource, fact), template: templates[0] }));

    return templates.map((template) => {
      const written = template && labelsOf(template);
      const source = isDeclared ? 'template' : 'customTemplate';
      const pod: Unplaced = { resource, source, template, written, labels: snapshot(written) };
      for (const { labels = {} } of made) this.addLabels(pod, labels);
      return pod;
    });
  }

  private madeOf(kind: string, resource: Resource): MadeFact[] {
    return this.facts.of(resource).makes.filter((fact) => {
      const hasLabels = fact.labels !== undefined || fact.metadata !== undefined;
      return fact.kind === kind && hasLabels && applies(fact, resource);
    });
  }

  private made(resource: Resource, { metadata, labels = {} }: MadeFact): Unplaced {
    const written = metadata === undefined ? undefined : mapsAt(resource, `${metadata}/labels`)[0];
    const labelled: Unplaced = { resource, source: 'operator', written, labels: snapshot(written) };
    this.addLabels(labelled, labels);
    return labelled;
  }

  private addLabels(labelled: Unplaced, templates: Record<string, string>): void {
    const { resource } = labelled;
    labelled.controlled = { ...labelled.controlled, ...templates };
    const name = nameOf(resource);
    const formerNames = this.formerIds(resource).flatMap((id) => (id.name === name ? [] : id.name));
    for (const [key, template] of Object.entries(templates)) {
      const [value] = fillTemplate(template, resource, name);
      if (value === undefined) continue;
      labelled.labels.set(key, value);
      if (formerNames.length === 0 || !template.includes('{name}')) continue;
      const values = formerNames.flatMap((former) => fillTemplate(template, resource, former));
      (labelled.formerLabels ??= new Map()).set(key, values);
    }
  }
}
