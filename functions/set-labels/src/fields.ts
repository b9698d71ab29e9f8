import { AFFINITY_TERMS, POD_MAKERS, CONTROLLERS, joinPath, type FieldSpec } from '@krm-fleet/kubernetes';
import type { Configuration } from '@krm-fleet/transform';

/** How far labels go. Each includes those before it. */
export type Depth = 'metadata' | 'templates' | 'selectors';

export interface LabelField extends FieldSpec {
  /** Only keys that the map already has are written. */
  updateOnly?: boolean;
}

const CLAIM_TEMPLATES: FieldSpec = {
  group: 'apps',
  kind: 'StatefulSet',
  path: 'spec/volumeClaimTemplates[]/metadata/labels',
  create: true,
};

function templateFields({ workloads }: Configuration, sparingly: boolean): FieldSpec[] {
  const controllers = [...POD_MAKERS, ...workloads];
  // `[]` marks a step that is never created.
  const never = sparingly ? '[]' : '';
  return [
    ...controllers.map((kind) => ({
      ...kind,
      path: joinPath(kind.podTemplate && kind.podTemplate + never, 'metadata/labels'),
    })),
    { group: 'batch', kind: 'CronJob', path: `spec/jobTemplate${never}/metadata/labels` },
  ].map((spec) => ({ ...spec, create: true }));
}

/** Selectors that a resource cannot work without, so they are created. */
function requiredSelectors({ workloads }: Configuration): FieldSpec[] {
  return [
    { group: 'core', kind: 'Service', path: 'spec/selector' },
    { group: 'core', kind: 'ReplicationController', path: 'spec/selector' },
    ...[...CONTROLLERS, ...workloads].flatMap((kind) =>
      kind.selector ? { ...kind, path: joinPath(kind.selector, 'matchLabels') } : [],
    ),
  ].map((spec) => ({ ...spec, create: true }));
}

function inPodSpecs(paths: string[]): FieldSpec[] {
  return ['Deployment', 'StatefulSet'].flatMap((kind) =>
    paths.map((path) => ({
      group: 'apps',
      kind,
      path: `spec/template/spec/${path}/labelSelector/matchLabels`,
    })),
  );
}

function optionalSelectors(): FieldSpec[] {
  const policyPaths = ['spec', 'spec/ingress/from', 'spec/egress/to'].map(
    (path) => `${path}/podSelector/matchLabels`,
  );
  return [
    { group: 'batch', kind: 'Job', path: 'spec/selector/matchLabels' },
    { group: 'batch', kind: 'CronJob', path: 'spec/jobTemplate/spec/selector/matchLabels' },
    { group: 'policy', kind: 'PodDisruptionBudget', path: 'spec/selector/matchLabels' },
    ...policyPaths.map((path) => ({ group: 'networking.k8s.io', kind: 'NetworkPolicy', path })),
    ...inPodSpecs(['topologySpreadConstraints']),
  ];
}

export interface Extent {
  depth: Depth;
  /** Whether a StatefulSet's claim templates are labelled; by default, if pod templates are. */
  claimTemplates?: boolean | undefined;
  /** As in the kpt catalog: no template is made up, optional selectors gain no keys, and affinity terms stay. */
  sparingly?: boolean;
}

export function defaultFields(
  { depth, claimTemplates, sparingly = false }: Extent,
  configuration: Configuration,
): LabelField[] {
  const fields: LabelField[] = [{ path: 'metadata/labels', create: true }];
  if (depth !== 'metadata') fields.push(...templateFields(configuration, sparingly));
  if (claimTemplates ?? depth !== 'metadata') fields.push(CLAIM_TEMPLATES);
  if (depth !== 'selectors') return fields;
  return [
    ...fields,
    ...requiredSelectors(configuration),
    ...optionalSelectors().map((spec) => ({ ...spec, updateOnly: sparingly })),
    ...(sparingly ? [] : inPodSpecs(AFFINITY_TERMS)),
  ];
}
