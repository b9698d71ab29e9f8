import { CONTROLLERS, isLocalConfig, matchesKind, type FieldSpec } from '@krm-fleet/kubernetes';
import { InputError, valueAt, type Context, type Resource } from '@krm-fleet/sdk';
import {
  PairWriter,
  Targets,
  entriesOf,
  passByEncrypted,
  type CommonOptions,
  type Configuration,
  type Pairs,
} from '@krm-fleet/transform';
import { child } from '@krm-fleet/yaml';
import { defaultFields, type Depth, type Extent, type LabelField } from './fields.ts';
import { SelectorGuard } from './selector-guard.ts';
import { restoreWithheldLabels } from './withheld.ts';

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
  const { labels, depth, configuration, moreFieldSpecs = [] } = options;
  const entries = entriesOf(labels);
  if (entries.length === 0) return;
  const targets = new Targets(context.resources, options);
  passByEncrypted('labels', entries, targets, context);
  const writer = new PairWriter(labels, targets, context);
  const { workloads } = configuration;
  restoreWithheldLabels(context, workloads);
  const fields: LabelField[] = [
    ...moreFieldSpecs,
    ...configuredFields(depth, configuration),
    ...(options.fieldSpecs ?? defaultFields(options, configuration)),
  ];
  if (!context.dialect.knowsKinds) {
    targets.eachField(fields, (field) => writer.write(field, entries));
    return writer.finish();
  }
  const matchedBefore =
    depth === 'selectors' && !options.exclude
      ? []
      : targets.resources.filter((resource) => mismatchIn(resource, entries) === undefined);

  const guard = new SelectorGuard(context, targets, {
    entries,
    workloads,
    labelsPods: fields.some(({ path }) => /template(?:\[\])?\/metadata\/labels$/.test(path)),
    choosesSelectors: options.exclude?.some(({ path = '' }) => /selector$/i.test(path)) === true,
    skips: (resource) => options.skipLocalConfig === true && isLocalConfig(resource),
  });
  const write = (specs: LabelField[]): void =>
    targets.eachField(specs, (field) => {
      const held = child(field.parent, field.key);
      const wanted = field.spec.updateOnly
        ? entries.filter(([key]) => child(held, key) !== undefined)
        : entries;
      if (wanted.length > 0 && !guard.takes(field, wanted)) writer.write(field, wanted);
    });
  // Selectors are read before the labels that they select by change.
  const isMetadata = ({ path }: FieldSpec): boolean => /metadata\/labels$/i.test(path);
  write(fields.filter((spec) => !isMetadata(spec)));
  guard.read();
  write(fields.filter(isMetadata));
  guard.finish();
  writer.finish();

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
