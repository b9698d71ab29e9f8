// The kinds that hand out the addresses of Services.
import type { Cursor } from '../cursor.ts';
import { ipFamily, parseCidr } from '../syntax/addresses.ts';
import { matches, needs, needsItems } from './basics.ts';
import { PATH_SEGMENT, SUBDOMAIN, type Form } from './forms.ts';

/** As the server would write it. */
function isCanonical(address: string): boolean {
  const family = ipFamily(address, { leadingZeros: false });
  if (family !== 6) return family === 4;
  return !/^::ffff:[^:]+:[^:]+$/.test(address) && new URL(`http://[${address}]`).hostname === `[${address}]`;
}

const ADDRESS: Form = {
  test: isCanonical,
  is: 'an IP address in its shortest form, such as 10.9.8.7 or 2001:db8::1',
};

const NETWORK: Form = {
  test: (text) => {
    const network = parseCidr(text);
    if (!network || !isCanonical(text.replace(/\/(?:0|[1-9]\d*)$/, ''))) return false;
    return BigInt.asUintN((network.family === 4 ? 32 : 128) - network.prefix, network.address) === 0n;
  },
  is: 'a CIDR block in its shortest form and with no bits after its prefix, such as 10.9.8.0/24',
};

export function oneForEachFamily(list: Cursor, blocks: readonly Cursor[]): void {
  if (new Set(blocks.map(({ text }) => parseCidr(text)?.family)).size < blocks.length)
    list.invalid('may have at most one block for each IP family');
}

export function checkServiceCidr(root: Cursor): void {
  const list = root.at('spec').at('cidrs');
  const blocks = needsItems(list);
  for (const block of blocks) matches(block, NETWORK);
  oneForEachFamily(list, blocks);
}

export function checkIpAddress(root: Cursor): void {
  matches(root.at('metadata').filled('name'), ADDRESS);
  root.at('metadata').filled('generateName')?.invalid('cannot give an IP address');
  const parent = root.at('spec').at('parentRef');
  if (!parent.isSet) return parent.required();
  matches(parent.filled('group'), SUBDOMAIN);
  for (const key of ['resource', 'name']) needs(parent.at(key), PATH_SEGMENT);
  matches(parent.filled('namespace'), PATH_SEGMENT);
}
