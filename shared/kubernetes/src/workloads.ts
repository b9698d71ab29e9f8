import type { Mapping } from '@krm-fleet/yaml';
import { mapsAt } from './facts/conditions.ts';
import { KNOWN_FACTS, type Facts } from './facts/facts.ts';
import { matchesKind, type KindFilter } from './field-spec.ts';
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

const POD_HOLDERS: Workload[] = [
  ...BUILT_IN_WORKLOADS,
  // Add-ons such as OpenKruise reuse these names and shapes in groups of their own.
  ...['Deployment', 'ReplicaSet', 'DaemonSet', 'StatefulSet', 'Job'].map((kind) => ({
    kind,
    podTemplate: 'spec/template',
  })),
  { kind: 'CronJob', podTemplate: 'spec/jobTemplate/spec/template' },
];

/** Where a resource's kind keeps pods' `metadata` and `spec`, for references, selectors and images. */
export function podTemplatePaths(
  resource: Resource,
  facts: Facts = KNOWN_FACTS,
  declared: readonly Workload[] = [],
): string[] {
  const holders = [...POD_HOLDERS, ...declared].filter((holder) => matchesKind(holder, resource));
  const known = facts.of(resource).podTemplates.map((path) => (path === '.' ? '' : path));
  return [...new Set([...holders.map(({ podTemplate }) => podTemplate), ...known])];
}

export function joinPath(...parts: string[]): string {
  return parts.filter(Boolean).join('/');
}

/** The pod templates of a resource, among these kinds or else all that are known. A Pod is its own. */
export function podTemplatesOf(resource: Resource, workloads?: readonly Workload[]): Mapping[] {
  const paths = workloads
    ? (workloads.find((candidate) => matchesKind(candidate, resource))?.podTemplate ?? [])
    : podTemplatePaths(resource);
  return [paths].flat().flatMap((path) => mapsAt(resource, path));
}
