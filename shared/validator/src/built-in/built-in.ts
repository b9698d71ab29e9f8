import { Kinds, groupOf, isCrd, nameFormOf, type Resource } from '@krm-fleet/kubernetes';
import type { Check } from '../checks/basics.ts';
import { skippingKnownSchemas } from '../checks/crd/repeats.ts';
import { rulesFor } from '../checks/index.ts';
import { checkFinalizerDomains, checkMetadata } from '../checks/metadata.ts';
import { decode } from './decode.ts';
import { servedKinds } from './table.ts';

/** The check for a kind that the API server itself serves. */
export function builtInCheck(resource: Resource): Check | undefined {
  const { apiVersion, kind } = resource;
  const type = servedKinds().find((served) => served.kind === kind && served.apiVersion === apiVersion)?.type;
  if (type === undefined) return undefined;
  const rules = rulesFor(kind);
  const metadata = {
    name: nameFormOf(resource),
    nameless: kind === 'LimitRange',
    namespaced: !new Kinds([]).isClusterScoped(groupOf(resource), kind),
  };
  const check: Check = (root, cluster) => {
    if (!decode(root, type) || !rules) return;
    checkMetadata(root.at('metadata'), metadata);
    if (!rules.anyFinalizer) checkFinalizerDomains(root.at('metadata').at('finalizers'));
    rules.check?.(root, cluster);
  };
  return isCrd(resource) ? skippingKnownSchemas(check) : check;
}
