import { groupOf, type Resource } from '@krm-fleet/kubernetes';
import type * as Pipeline from '@krm-fleet/pipeline';
import type { ConfigKind } from '@krm-fleet/runtime';

/** Our functions' configs, if the resource may be one. Those that kustomize and kpt define are theirs to judge. */
export function configKinds(resource: Resource): ConfigKind<unknown>[] {
  if (groupOf(resource) !== 'fn.krm-fleet.dev' && resource.kind !== 'ExampleApp') return [];
  // Loaded late: this is every function.
  return (require('@krm-fleet/pipeline') as typeof Pipeline).allFunctions().flatMap(({ configs }) => configs);
}
