import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { oneForEachFamily } from './addresses.ts';
import { atLeast, atMostBytes, matches, needs, needsOneOf, unique } from './basics.ts';
import { CIDR, DRIVER_NAME, LABEL_VALUE, QUALIFIED_NAME } from './forms.ts';
import { checkAmount } from './pod/resources.ts';
import { TAINT_EFFECTS } from './pod/scheduling.ts';

export function checkNode(root: Cursor): void {
  const spec = root.at('spec');
  const taints = new Set<Value>();
  for (const item of spec.at('taints').items) {
    const taint = item.named(`metadata.taints[${item.key}]`);
    matches(taint.at('key'), QUALIFIED_NAME);
    matches(taint.at('value'), LABEL_VALUE);
    needsOneOf(taint.at('effect'), TAINT_EFFECTS);
    unique(taint, taints, `${taint.at('key').text}:${taint.at('effect').text}`);
  }

  // The older field wins where the two disagree.
  const [single, list] = [spec.filled('podCIDR'), spec.at('podCIDRs')];
  const blocks = single && single.text !== list.texts[0] ? [single.as('podCIDRs[0]')] : list.items;
  for (const block of blocks) matches(block, CIDR);
  oneForEachFamily(list, blocks);

  for (const key of ['capacity', 'allocatable'])
    for (const amount of root.at('status').at(key).entries)
      checkAmount(amount.as(amount.key), amount.key === 'pods' || undefined);
}

export function checkCsiNode(root: Cursor): void {
  const names = new Set<Value>();
  for (const driver of root.at('spec').at('drivers').items) {
    if (needs(driver.at('name'), DRIVER_NAME)) unique(driver.at('name'), names);
    needs(driver.at('nodeID'));
    atMostBytes(driver.at('nodeID'), 256);
    atLeast(driver.at('allocatable').optional('count'), 0);
    const keys = new Set<Value>();
    for (const item of driver.at('topologyKeys').items) {
      const key = item.named(driver.name);
      if (needs(key, QUALIFIED_NAME)) unique(key, keys);
    }
  }
}
