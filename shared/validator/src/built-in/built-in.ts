import { Kinds, groupOf, isCrd, nameFormOf, type Resource } from '@krm-fleet/kubernetes';
import type { Check } from '../checks/basics.ts';
import { skippingKnownSchemas } from '../checks/crd/repeats.ts';
import { rulesFor } from '../checks/index.ts';
import { checkFinalizerDomains, checkMetadata } from '../checks/metadata.ts';
import { decode } from './decode.ts';
import { OUR_TABLE, type Table } from './table.ts';

/** The check for a kind that the API server itself serves. */
export function builtInCheck(resource: Resource, table: Table): Check | undefined {
  const { apiVersion, kind } = resource;
  const type = table
    .servedKinds()
    .find((served) => served.kind === kind && served.apiVersion === apiVersion)?.type;
  if (type === undefined) return undefined;
  // The rules are written for the fields of the versions that we know.
  const isKnown = OUR_TABLE.servedKinds().some(
    (ours) => ours.kind === kind && ours.apiVersion === apiVersion,
  );
  const rules = isKnown ? rulesFor(kind) : undefined;
  const metadata = {
    name: nameFormOf(resource),
    nameless: kind === 'LimitRange',
    namespaced: !new Kinds([]).isClusterScoped(groupOf(resource), kind),
  };
  const check: Check = (root, cluster) => {
    if (!decode(root, type, table) || !rules) return;
    checkMetadata(root.at('metadata'), metadata);
    if (!rules.anyFinalizer) checkFinalizerDomains(root.at('metadata').at('finalizers'));
    rules.check?.(root, cluster);
  };
  return isCrd(resource) ? skippingKnownSchemas(check) : check;
}
