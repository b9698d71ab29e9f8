import type { KrmFunction } from '@krm-fleet/sdk';

type Module = { default: KrmFunction };

/** Every function that can be a step, besides `pipeline` itself. Each is loaded only when the search for a kind gets to it. */
export const STEP_FUNCTIONS: (() => Module)[] = [
  () => require('@krm-fleet/set-namespace') as Module,
  () => require('@krm-fleet/set-labels') as Module,
  () => require('@krm-fleet/set-annotations') as Module,
  () => require('@krm-fleet/set-image') as Module,
  () => require('@krm-fleet/prefix-suffix') as Module,
  () => require('@krm-fleet/name-reference') as Module,
  () => require('@krm-fleet/var-reference') as Module,
  () => require('@krm-fleet/apply-replacements') as Module,
  () => require('@krm-fleet/patch') as Module,
  () => require('@krm-fleet/value-add') as Module,
  () => require('@krm-fleet/generate-config') as Module,
  () => require('@krm-fleet/set-replicas') as Module,
  () => require('@krm-fleet/example-app') as Module,
  () => require('@krm-fleet/validate') as Module,
  () => require('@krm-fleet/render-composition') as Module,
];
