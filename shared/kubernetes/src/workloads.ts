import { child, isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { matchesKind, parseFieldSpecPath, type KindFilter } from './field-spec.ts';
import type { Resource } from './resource.ts';

/** A kind that runs pods. Paths are written as in field specs. */
export interface Workload extends KindFilter {
  /** Holds the pods' `metadata` and `spec`; empty for a Pod. */
  podTemplate: string;
  /** The label selector that finds those pods. */
  selector?: string;
}

export const CONTAINER_LISTS = ['containers', 'initContainers', 'ephemeralContainers'];

const controller = (group: string, kind: string): Workload => ({
  group,
  kind,
  podTemplate: 'spec/template',
  selector: 'spec/selector',
});

/** The kinds whose selector must match their template, so that the two gain labels together. */
export const CONTROLLERS: Workload[] = [
  ...['Deployment', 'ReplicaSet', 'DaemonSet', 'StatefulSet'].map((kind) => controller('apps', kind)),
  ...['Deployment', 'ReplicaSet', 'DaemonSet'].map((kind) => controller('extensions', kind)),
];

export const BUILT_IN_WORKLOADS: Workload[] = [
  ...CONTROLLERS,
  controller('core', 'ReplicationController'),
  controller('batch', 'Job'),
  {
    group: 'batch',
    kind: 'CronJob',
    podTemplate: 'spec/jobTemplate/spec/template',
    selector: 'spec/jobTemplate/spec/selector',
  },
  { group: 'core', kind: 'Pod', podTemplate: '' },
  { group: 'core', kind: 'PodTemplate', podTemplate: 'template' },
];

/** The built-in kinds that make pods from a template, and so pass labels and annotations on to it. */
export const POD_MAKERS: Workload[] = BUILT_IN_WORKLOADS.filter(({ selector }) => selector);

/** Every kind known to hold a pod spec, for references, images and vars. */
export const POD_HOLDERS: Workload[] = [
  ...BUILT_IN_WORKLOADS,
  // Add-ons such as OpenKruise reuse these names and shapes in groups of their own.
  ...['Deployment', 'ReplicaSet', 'DaemonSet', 'StatefulSet', 'Job'].map((kind) => ({
    kind,
    podTemplate: 'spec/template',
  })),
  { kind: 'CronJob', podTemplate: 'spec/jobTemplate/spec/template' },
  { group: 'argoproj.io', kind: 'Rollout', podTemplate: 'spec/template' },
  { group: 'argoproj.io', kind: 'Experiment', podTemplate: 'spec/templates/template' },
  { group: 'argoproj.io', kind: 'AnalysisTemplate', podTemplate: 'spec/metrics/provider/job/spec/template' },
  { group: 'argoproj.io', kind: 'AnalysisRun', podTemplate: 'spec/metrics/provider/job/spec/template' },
  { group: 'keda.sh', kind: 'ScaledJob', podTemplate: 'spec/jobTargetRef/template' },
  { group: 'serving.knative.dev', kind: 'Service', podTemplate: 'spec/template' },
  { group: 'serving.knative.dev', kind: 'Configuration', podTemplate: 'spec/template' },
  // These have a pod's containers, volumes and account directly under `spec`.
  ...['Prometheus', 'PrometheusAgent', 'Alertmanager', 'ThanosRuler'].map((kind) => ({
    group: 'monitoring.coreos.com',
    kind,
    podTemplate: '',
  })),
];

export function joinPath(...parts: string[]): string {
  return parts.filter(Boolean).join('/');
}

/** The pod templates of a resource; a Pod is its own. */
export function podTemplatesOf(resource: Resource, workloads: readonly Workload[]): Mapping[] {
  const workload = workloads.find((candidate) => matchesKind(candidate, resource));
  if (!workload) return [];
  let found: (Value | undefined)[] = [resource];
  for (const { key } of workload.podTemplate === '' ? [] : parseFieldSpecPath(workload.podTemplate)) {
    found = found.flatMap((value) => child(value, key));
  }
  return found.filter(isMap);
}
