import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { ipFamily } from '../syntax/addresses.ts';
import {
  atMostItems,
  matches,
  needs,
  needsItems,
  needsOneOf,
  portNumber,
  protocol,
  unique,
} from './basics.ts';
import { DNS_LABEL, LABEL_VALUE, QUALIFIED_NAME, ROUTABLE_IP, SUBDOMAIN, qualifiedDomain } from './forms.ts';

export function checkEndpoints(root: Cursor): void {
  for (const subset of root.at('subsets').items) {
    const addresses = [...subset.at('addresses').items, ...subset.at('notReadyAddresses').items];
    if (addresses.length === 0) subset.required('must have addresses or notReadyAddresses');
    for (const address of addresses) {
      matches(address.at('ip'), ROUTABLE_IP);
      matches(address.filled('hostname'), DNS_LABEL);
      matches(address.optional('nodeName'), SUBDOMAIN);
    }
    for (const port of subset.at('ports').items) {
      needs(subset.at('ports').size > 1 ? port.at('name') : port.filled('name'), DNS_LABEL);
      portNumber(port.at('port'));
      protocol(port.filled('protocol'));
      matches(port.optional('appProtocol'), QUALIFIED_NAME);
    }
  }
}

export function checkEndpointSlice(root: Cursor): void {
  const type = root.at('addressType');
  needsOneOf(type, ['FQDN', 'IPv4', 'IPv6']);
  for (const endpoint of atMostItems(root.at('endpoints'), 1000)) {
    needsItems(endpoint.at('addresses'));
    for (const address of atMostItems(endpoint.at('addresses'), 100)) {
      if (type.text === 'FQDN') matches(address.holding(address.text.replace(/\.$/, '')), qualifiedDomain(2));
      else if (!ROUTABLE_IP.test(address.text)) matches(address, ROUTABLE_IP);
      else if (type.text !== `IPv${ipFamily(address.text)}`)
        address.as('').invalid(`must be an ${type.text} address`);
    }
    matches(endpoint.optional('hostname'), DNS_LABEL);
    matches(endpoint.optional('nodeName'), SUBDOMAIN);
    const zones = new Set<Value>();
    for (const zone of atMostItems(endpoint.at('hints').at('forZones'), 8)) {
      matches(zone.at('name'), LABEL_VALUE);
      unique(zone.at('name'), zones);
    }
  }
  const names = new Set<Value>();
  for (const port of root.at('ports').items) {
    matches(port.filled('name'), DNS_LABEL);
    unique(port.at('name'), names);
    protocol(port.optional('protocol'));
    matches(port.optional('appProtocol'), QUALIFIED_NAME);
  }
}
