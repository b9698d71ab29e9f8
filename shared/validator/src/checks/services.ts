import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { ipFamily } from '../syntax/addresses.ts';
import {
  between,
  chosen,
  matches,
  needs,
  oneOf,
  portNumber,
  portNumberOrName,
  protocol,
  unique,
  type ClusterSettings,
} from './basics.ts';
import { CIDR, DNS_LABEL, IP, QUALIFIED_NAME, ROUTABLE_IP, SUBDOMAIN } from './forms.ts';
import { checkLabels } from './metadata.ts';

const IP_FIELDS = ['clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy'];
const POLICIES = ['Cluster', 'Local'];

export function checkService(root: Cursor, { nodePortRange }: ClusterSettings): void {
  const spec = root.at('spec');
  const type = spec.at('type').text || 'ClusterIP';
  const isHeadless = spec.at('clusterIP').text === 'None';
  oneOf(spec.filled('type'), ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort']);
  if (spec.at('ports').size === 0 && !isHeadless && type !== 'ExternalName') spec.at('ports').required();
  checkPorts(spec.at('ports'), type, nodePortRange);
  checkLabels(spec.optional('selector'));
  checkAffinity(spec);
  if (type === 'ExternalName') checkExternalName(spec);
  else if (chosen(spec, IP_FIELDS).length > 0) checkClusterIps(spec, type);
  for (const ip of spec.at('externalIPs').items) matches(ip, ROUTABLE_IP);
  checkTraffic(spec, type);
  checkTopology(root.at('metadata').at('annotations'));
  checkLoadBalancer(spec, root.at('metadata').at('annotations'), type);
}

function checkPorts(ports: Cursor, type: string, nodePortRange: ClusterSettings['nodePortRange']): void {
  const [names, numbers, nodePorts] = [new Set<Value>(), new Set<Value>(), new Set<Value>()];
  for (const port of ports.items) {
    const [name, nodePort, transport] = [
      port.at('name'),
      port.filled('nodePort'),
      port.at('protocol').text || 'TCP',
    ];
    if ((ports.size > 1 || name.text !== '') && needs(name, DNS_LABEL)) unique(name, names);
    portNumber(port.at('port'));
    protocol(port.filled('protocol'));
    portNumberOrName(port.filled('targetPort'));
    matches(port.optional('appProtocol'), QUALIFIED_NAME);
    unique(port, numbers, `${port.at('port').number}/${transport}`);
    if (!nodePort) continue;
    if (type === 'ClusterIP') nodePort.forbidden('may not be used when `type` is ClusterIP');
    else if (type === 'ExternalName') portNumber(nodePort);
    else between(nodePort, ...nodePortRange);
    unique(nodePort, nodePorts, `${nodePort.number}/${transport}`);
  }
}

function checkAffinity(spec: Cursor): void {
  oneOf(spec.filled('sessionAffinity'), ['ClientIP', 'None']);
  if (spec.at('sessionAffinity').text === 'ClientIP')
    between(spec.at('sessionAffinityConfig').at('clientIP').optional('timeoutSeconds'), 1, 86_400);
}

function checkExternalName(spec: Cursor): void {
  const name = spec.at('externalName');
  needs(name.holding(name.text.replace(/\.$/, '')), SUBDOMAIN);
  const lists = [spec.at('clusterIPs'), spec.at('ipFamilies')].filter((list) => list.size > 0);
  for (const field of [...lists, spec.filled('clusterIP')?.as('clusterIPs'), spec.optional('ipFamilyPolicy')])
    field?.forbidden('may not be set for ExternalName services');
}

function checkClusterIps(spec: Cursor, type: string): void {
  const [primary, list, families] = [spec.at('clusterIP'), spec.at('clusterIPs'), spec.at('ipFamilies')];
  const ips = list.size > 0 ? list.items : primary.text === '' ? [] : [primary.as('clusterIPs[0]')];
  if (list.size > 0 && list.at(0).text !== primary.text) list.invalid('must start with `clusterIP`');
  if (list.size > 2) list.invalid('may only hold up to 2 values');
  ips.forEach((ip, index) => {
    if (index === 0 && ip.text === 'None') {
      if (ips.length > 1) list.invalid('None must be the only value');
      if (type === 'NodePort' || type === 'LoadBalancer') ip.invalid(`may not be None for ${type} services`);
      return;
    }
    matches(ip, IP);
    const family = families.at(index).text;
    if (IP.test(ip.text) && family !== '' && family !== `IPv${ipFamily(ip.text)}`)
      ip.invalid(`must be an ${family} address, as in ipFamilies`);
  });
  if (ips.length === 2 && new Set(list.texts.map((ip) => ipFamily(ip))).size === 1)
    list.invalid('may hold only one address of each family');

  const seen = new Set<Value>();
  for (const family of families.items) {
    oneOf(family, ['IPv4', 'IPv6']);
    unique(family, seen);
  }
  const policy = spec.optional('ipFamilyPolicy');
  oneOf(policy, ['PreferDualStack', 'RequireDualStack', 'SingleStack']);
  const isSingle = policy
    ? policy.text === 'SingleStack'
    : primary.text !== 'None' || spec.at('selector').size > 0;
  if (isSingle && (families.size === 2 || list.size === 2))
    spec.at('ipFamilyPolicy').invalid('must be RequireDualStack or PreferDualStack for two families');
}

function checkTraffic(spec: Cursor, type: string): void {
  const external = spec.filled('externalTrafficPolicy');
  const isExternal =
    type === 'NodePort' ||
    type === 'LoadBalancer' ||
    (type === 'ClusterIP' && spec.at('externalIPs').size > 0);
  if (isExternal) oneOf(external, POLICIES);
  else external?.invalid('may only be set for externally-accessible services');
  if (type === 'LoadBalancer' && external?.text === 'Local') portNumber(spec.filled('healthCheckNodePort'));
  else
    spec
      .filled('healthCheckNodePort')
      ?.invalid('is only for a LoadBalancer whose externalTrafficPolicy is Local');
  oneOf(spec.optional('internalTrafficPolicy'), POLICIES);
  oneOf(spec.optional('trafficDistribution'), ['PreferClose', 'PreferSameZone', 'PreferSameNode']);
}

function checkLoadBalancer(spec: Cursor, annotations: Cursor, type: string): void {
  const ranges = spec.at('loadBalancerSourceRanges').as('LoadBalancerSourceRanges');
  const annotation = annotations.entry('service.beta.kubernetes.io/load-balancer-source-ranges');
  if (type !== 'LoadBalancer') {
    const fields = [
      ranges.size > 0 ? ranges : annotation,
      spec.at('allocateLoadBalancerNodePorts'),
      spec.at('loadBalancerClass'),
    ];
    for (const field of fields)
      if (field.isSet) field.forbidden('may only be used when `type` is LoadBalancer');
    return;
  }
  matches(spec.optional('loadBalancerClass'), QUALIFIED_NAME);
  const listed =
    annotation.text.trim() === '' ? [] : annotation.text.split(',').map((range) => annotation.holding(range));
  for (const range of ranges.size > 0 ? ranges.items : listed)
    matches(range.holding(range.text.trim()), CIDR);
}

function checkTopology(annotations: Cursor): void {
  const mode = annotations.entry('service.kubernetes.io/topology-mode');
  const older = annotations.entry('service.kubernetes.io/topology-aware-hints');
  if (mode.isSet && older.isSet && mode.text !== older.text)
    mode.invalid(`must match ${older.key}, as both are set`);
}
