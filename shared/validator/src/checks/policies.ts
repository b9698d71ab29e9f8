import type { Cursor } from '../cursor.ts';
import { contains, parseCidr } from '../syntax/addresses.ts';
import {
  between,
  chosen,
  countOrPercent,
  matches,
  needs,
  oneOf,
  portNumberOrName,
  protocol,
} from './basics.ts';
import { CIDR } from './forms.ts';
import { checkSelector } from './selectors.ts';

export function checkNetworkPolicy(root: Cursor): void {
  const spec = root.at('spec');
  checkSelector(spec.optional('podSelector'));
  for (const rule of [...spec.at('ingress').items, ...spec.at('egress').items]) {
    rule.at('ports').items.forEach(checkPort);
    [...rule.at('from').items, ...rule.at('to').items].forEach(checkPeer);
  }
  const types = spec.at('policyTypes');
  if (types.size > 2) types.invalid('may not have more than two types');
  for (const type of types.items) oneOf(type, ['Ingress', 'Egress']);
}

function checkPort(rule: Cursor): void {
  const [port, end] = [rule.optional('port'), rule.optional('endPort')];
  protocol(rule.optional('protocol'));
  portNumberOrName(port);
  if (typeof port?.value === 'number') between(end, Math.max(port.number, 1), 65535);
  else end?.invalid('needs a `port` that is a number');
}

function checkPeer(peer: Cursor): void {
  const selectors = chosen(peer, ['podSelector', 'namespaceSelector']);
  selectors.forEach(checkSelector);
  const block = peer.optional('ipBlock');
  if (!block) return selectors.length === 0 ? peer.required('must have a selector or an ipBlock') : undefined;
  if (selectors.length > 0) peer.forbidden('may not have both an ipBlock and a selector');
  needs(block.at('cidr'), CIDR);
  const outer = parseCidr(block.at('cidr').text);
  for (const exception of block.at('except').items) {
    matches(exception, CIDR);
    const inner = parseCidr(exception.text);
    if (outer && inner && (!contains(outer, inner) || inner.prefix === outer.prefix))
      exception.invalid('must be a strict subset of `cidr`');
  }
}

export function checkDisruptionBudget(root: Cursor): void {
  const spec = root.at('spec');
  const bounds = chosen(spec, ['minAvailable', 'maxUnavailable']);
  if (bounds.length > 1) spec.invalid('minAvailable and maxUnavailable cannot be both set', '');
  for (const bound of bounds) countOrPercent(bound);
  checkSelector(spec.optional('selector'));
  oneOf(spec.optional('unhealthyPodEvictionPolicy'), ['AlwaysAllow', 'IfHealthyBudget']);
}
