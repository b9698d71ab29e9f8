import { POD_MAKERS, joinPath, type FieldSpec } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/sdk';
import {
  PairWriter,
  Targets,
  entriesOf,
  passByEncrypted,
  type CommonOptions,
  type Configuration,
  type Pairs,
} from '@krm-fleet/transform';

export interface AnnotationOptions extends CommonOptions {
  annotations: Pairs;
  /** Replaces the default fields. */
  fieldSpecs?: FieldSpec[] | undefined;
  moreFieldSpecs?: FieldSpec[] | undefined;
}

function defaultFields({ workloads }: Configuration): FieldSpec[] {
  const controllers = [...POD_MAKERS, ...workloads];
  return [
    { path: 'metadata/annotations' },
    { group: 'batch', kind: 'CronJob', path: 'spec/jobTemplate/metadata/annotations' },
    ...controllers.map((kind) => ({ ...kind, path: joinPath(kind.podTemplate, 'metadata/annotations') })),
  ].map((spec) => ({ ...spec, create: true }));
}

export function setAnnotations(options: AnnotationOptions, context: Context): void {
  const { configuration, fieldSpecs = defaultFields(configuration), moreFieldSpecs = [] } = options;
  const targets = new Targets(context.resources, options);
  const entries = entriesOf(options.annotations);
  passByEncrypted('annotations', entries, targets, context);
  const writer = new PairWriter(options.annotations, targets, context);
  targets.eachField([...fieldSpecs, ...moreFieldSpecs, ...configuration.commonAnnotations], (field) =>
    writer.write(field, entries),
  );
  writer.finish();
}
