import { crossplaneCrds, isXrd } from '@krm-fleet/crossplane';
import { isCrd, isText, type Resource } from '@krm-fleet/kubernetes';
import { differingParts } from '@krm-fleet/runtime';
import { valueAt } from '@krm-fleet/yaml';
import type { Check } from '../checks/basics.ts';

/** Letter case aside, at most one letter is added, lost, changed, or swapped with the next. */
export function isOneSlip(written: string, meant: string): boolean {
  const [x, y] = differingParts(written.toLowerCase(), meant.toLowerCase());
  // KeyV2 and KeyV3 are two kinds, and so are a claim and its composite, Bucket and XBucket.
  if (/^\d+$/.test(x + y) || written === `X${meant}` || meant === `X${written}`) return false;
  return (x.length <= 1 && y.length <= 1) || (x.length === 2 && `${x[1]}${x[0]}` === y);
}

/** A group's definitions may be loaded only in part, so only a kind this near to one of them is a mistake. */
export function slipFault({ apiVersion, kind }: Resource, known: readonly string[]): Check | undefined {
  const meant = known.find((other) => isOneSlip(kind, other));
  if (meant === undefined) return undefined;
  return (root) => root.at('kind').invalid(`is not a kind of ${apiVersion}; did you mean "${meant}"?`);
}

export function kindsDefinedIn(group: string, resources: readonly Resource[]): string[] {
  return [...resources, ...crossplaneCrds(group)]
    .filter((each) => valueAt(each, ['spec', 'group']) === group && (isCrd(each) || isXrd(each)))
    .flatMap((each) => ['names', 'claimNames'].map((names) => valueAt(each, ['spec', names, 'kind'])))
    .filter(isText);
}
