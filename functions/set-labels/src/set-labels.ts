import { CONTROLLERS, InputError, matchesKind, type FieldSpec, type Resource } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import {
  Targets,
  entriesOf,
  passByEncrypted,
  writePairs,
  type CommonOptions,
  type Configuration,
  type Pairs,
} from '@krm-fleet/transform';
import { child, setChild, valueAt } from '@krm-fleet/yaml';
import { defaultFields, type Depth, type Extent, type LabelField } from './fields.ts';
import { SelectorGuard } from './selector-guard.ts';

export interface LabelOptions extends CommonOptions, Extent {
  labels: Pairs;
  /** Replaces the default fields. */
  fieldSpecs?: FieldSpec[] | undefined;
  moreFieldSpecs?: FieldSpec[] | undefined;
}

function configuredFields(
  depth: Depth,
  { labels, templateLabels, commonLabels }: Configuration,
): FieldSpec[] {
  return [
    ...labels,
    ...(depth === 'metadata' ? [] : templateLabels),
    ...(depth === 'selectors' ? commonLabels : []),
  ];
}

export function setLabels(options: LabelOptions, context: Context): void {
  const { resources } = context;
  const { labels, depth, configuration, moreFieldSpecs = [] } = options;
  const entries = entriesOf(labels);
  if (entries.length === 0) return;
  const targets = new Targets(resources, options);
  passByEncrypted('labels', entries, targets, context);
  const guard = new SelectorGuard(resources, targets, configuration.workloads, labels);
  const fields: LabelField[] = [
    ...moreFieldSpecs,
    ...configuredFields(depth, configuration),
    ...(options.fieldSpecs ?? defaultFields(options, configuration)),
  ];
  const matchedBefore =
    depth === 'selectors' && !options.exclude
      ? []
      : targets.resources.filter((resource) => mismatchIn(resource, entries) === undefined);

  targets.eachField(fields, (field) => {
    const held = child(field.parent, field.key);
    const wanted = field.spec.updateOnly
      ? entries.filter(([key]) => child(held, key) !== undefined)
      : entries;
    if (wanted.length > 0 && guard.allows(field)) writePairs(field, wanted, targets);
  });
  for (const podLabels of guard.adopted) for (const [key, value] of entries) setChild(podLabels, key, value);

  for (const resource of matchedBefore) {
    const key = mismatchIn(resource, entries);
    if (key === undefined) continue;
    const message =
      'would no longer match the pod template; let the label reach both (includeSelectors), or use another key';
    throw new InputError(message, resource, ['spec', 'selector', 'matchLabels', key]);
  }
}

/** One of the labels on which a controller's selector and template disagree, which the API server rejects. */
function mismatchIn(resource: Resource, entries: [string, string][]): string | undefined {
  const selector = valueAt(resource, ['spec', 'selector', 'matchLabels']);
  if (selector === undefined || !CONTROLLERS.some((kind) => matchesKind(kind, resource))) return undefined;
  const podLabels = valueAt(resource, ['spec', 'template', 'metadata', 'labels']);
  return entries.find(
    ([key]) => child(selector, key) !== undefined && child(selector, key) !== child(podLabels, key),
  )?.[0];
}
