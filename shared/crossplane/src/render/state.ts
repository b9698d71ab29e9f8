import type { Resource } from '@krm-fleet/kubernetes';
import { child, isMap, newMap, type Mapping } from '@krm-fleet/yaml';

export const TEMPLATE_ANNOTATION = 'crossplane.io/composition-resource-name';
const ENVIRONMENT_KEY = 'apiextensions.crossplane.io/environment';

/** What each step of a pipeline reads, and hands on to the next. */
export interface State {
  readonly composite: Resource;
  /** By template name. */
  readonly observed: ReadonlyMap<string, Resource>;
  readonly required: readonly Resource[];
  /** What patches have written to the composite. */
  readonly desiredComposite: Mapping;
  /** By template name. */
  readonly desired: Map<string, { resource: Mapping; isReady: boolean }>;
  readonly context: Mapping;
  /** Whether the last patch-and-transform step left out a resource, for want of a required field. */
  isHeldBack: boolean;
}

/** `where` is a part of the Composition. A `function-warning` is a result that Crossplane's function gives too. */
export type Warn = (
  code: 'function-warning' | 'bad-format' | 'unknown-field',
  message: string,
  where: object,
) => void;

export function environmentOf({ context }: State): Mapping {
  const environment = child(context, ENVIRONMENT_KEY);
  return isMap(environment) ? environment : newMap();
}

export function saveEnvironment({ context }: State, environment: Mapping): void {
  if (!environment.apiVersion && !environment.kind)
    Object.assign(environment, { apiVersion: 'internal.crossplane.io/v1alpha1', kind: 'Environment' });
  context[ENVIRONMENT_KEY] = environment;
}
