import { isDnsSubdomain } from '@krm-fleet/kubernetes';
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { between, chosen, matches, needs, oneOf, unique } from '../basics.ts';
import { DNS_LABEL, IP, QUALIFIED_NAME, SUBDOMAIN, TRIMMED, type Form } from '../forms.ts';
import { checkAnnotations, checkLabels } from '../metadata.ts';
import { checkContainers } from './containers.ts';
import { checkPodResources, checkResources } from './resources.ts';
import { checkAffinity, checkMergedLabelKeys, checkSpread, checkTolerations } from './scheduling.ts';
import {
  checkHostProcess,
  checkOperatingSystem,
  checkPodSecurity,
  checkProfileAnnotations,
} from './security.ts';
import { checkVolumes } from './volumes.ts';

const SEARCH_DOMAIN: Form = {
  test: (text) =>
    text === '.' ||
    isDnsSubdomain(text.replace(/\.$/, '').replace(/(?<=^|\.)_(?=[a-z0-9])|(?<=[-\w])_(?=[-\w])/g, 'x')),
  is: 'a lowercase domain name',
};

function containersOf(spec: Cursor): Cursor[] {
  return [...spec.at('initContainers').items, ...spec.at('containers').items];
}

export function checkPod(pod: Cursor): void {
  const spec = pod.at('spec');
  checkPodSpec(spec, pod.at('metadata').at('annotations'));
  for (const container of containersOf(spec)) matches(container.at('image'), TRIMMED);

  checkMergedLabelKeys(spec, pod.at('metadata').at('labels'));
  if (spec.at('schedulingGates').size > 0)
    spec.filled('nodeName')?.forbidden('cannot be set while there are schedulingGates');
}

export function checkPodTemplate(template: Cursor): void {
  const metadata = template.at('metadata').as('');
  checkLabels(metadata.optional('labels'));
  checkAnnotations(metadata.at('annotations'));
  checkPodSpec(template.at('spec'), metadata.at('annotations'));
}

function checkPodSpec(spec: Cursor, annotations: Cursor): void {
  const containers = containersOf(spec);
  const volumes = checkVolumes(spec.at('volumes'));
  checkContainers({ spec, volumes, claims: checkResourceClaims(spec.at('resourceClaims')) });
  if (spec.at('ephemeralContainers').size > 0)
    spec.at('ephemeralContainers').forbidden('can only be added to a running pod');

  oneOf(spec.filled('restartPolicy'), ['Always', 'OnFailure', 'Never']);
  oneOf(spec.optional('preemptionPolicy'), ['PreemptLowerPriority', 'Never']);
  between(spec.optional('activeDeadlineSeconds'), 1, 2 ** 31 - 1);
  matches(
    spec.filled('serviceAccountName') ?? spec.filled('serviceAccount')?.as('serviceAccountName'),
    SUBDOMAIN,
  );
  matches(spec.filled('nodeName'), SUBDOMAIN);
  matches(spec.filled('priorityClassName'), SUBDOMAIN);
  matches(spec.optional('runtimeClassName'), SUBDOMAIN);
  checkLabels(spec.optional('nodeSelector'));
  if (spec.has('tolerations')) checkTolerations(spec.at('tolerations'));
  if (spec.has('topologySpreadConstraints')) checkSpread(spec.at('topologySpreadConstraints'));
  checkGates(spec);
  checkNetwork(spec);
  checkHostNamespaces(spec, containers);
  if ([spec, ...containers].some((holder) => holder.has('securityContext')))
    checkHostProcess(spec, containers);
  if (annotations.isSet) {
    checkProfileAnnotations(annotations, containers);
    checkDeletionCost(annotations.entry('controller.kubernetes.io/pod-deletion-cost'));
  }
  if (spec.has('affinity')) checkAffinity(spec.at('affinity'));
  if (spec.has('securityContext')) checkPodSecurity(spec.at('securityContext'), spec);
  if (spec.has('os')) checkOperatingSystem(spec, containers);
  if (spec.has('resources')) checkPodResources(spec);
  if (spec.has('overhead')) checkOverhead(spec.at('overhead'));
}

export function checkOverhead(overhead: Cursor): void {
  checkResources(overhead.holding({ limits: overhead.value ?? null }), new Set());
}

function checkDeletionCost(cost: Cursor): void {
  if (
    cost.value !== undefined &&
    !(/^(?:0|-\d+|[1-9]\d*)$/.test(cost.text) && (Number(cost.text) | 0) === Number(cost.text))
  )
    cost.invalid('must be a 32-bit integer');
}

function checkResourceClaims(claims: Cursor): Set<Value> {
  const names = new Set<Value>();
  for (const claim of claims.items) {
    if (needs(claim.at('name'), DNS_LABEL)) unique(claim.at('name'), names);
    const sources = chosen(claim, ['resourceClaimName', 'resourceClaimTemplateName']);
    if (sources.length !== 1)
      claim.invalid('must have exactly one of resourceClaimName and resourceClaimTemplateName', '');
    for (const source of sources) matches(source, SUBDOMAIN);
  }
  return names;
}

function checkGates(spec: Cursor): void {
  for (const gate of spec.at('readinessGates').items) matches(gate.at('conditionType'), QUALIFIED_NAME);
  const names = new Set<Value>();
  for (const name of spec.at('schedulingGates').items.map((gate) => gate.at('name').as(''))) {
    matches(name, QUALIFIED_NAME);
    unique(name, names);
  }
}

function checkNetwork(spec: Cursor): void {
  matches(spec.filled('hostname'), DNS_LABEL);
  matches(spec.filled('subdomain'), DNS_LABEL);
  for (const alias of spec.at('hostAliases').items) {
    matches(alias.at('ip'), IP);
    for (const hostname of alias.at('hostnames').items) matches(hostname, SUBDOMAIN);
  }

  const config = spec.at('dnsConfig');
  const [servers, searches] = [config.at('nameservers'), config.at('searches')];
  oneOf(spec.filled('dnsPolicy'), ['ClusterFirstWithHostNet', 'ClusterFirst', 'Default', 'None']);
  if (spec.at('dnsPolicy').text === 'None' && servers.size === 0)
    (config.isSet ? servers : config).required('dnsPolicy None needs a nameserver');
  if (!config.isSet) return;
  if (servers.size > 3) servers.invalid('must not have more than 3 nameservers');
  if (searches.size > 32 || searches.texts.join(' ').length > 2048)
    searches.invalid('must not have more than 32 domains or 2048 characters');
  for (const server of servers.items) matches(server, IP);
  for (const search of searches.items) matches(search, SEARCH_DOMAIN);
  for (const option of config.at('options').items) needs(option.at('name').as(''));
}

function checkHostNamespaces(spec: Cursor, containers: readonly Cursor[]): void {
  const shared = spec.at('shareProcessNamespace').as('securityContext.shareProcessNamespace');
  if (shared.isTrue && spec.at('hostPID').isTrue) shared.invalid('cannot be used with hostPID');
  if (spec.at('hostUsers').value !== false) return;
  const flags = [spec.at('hostNetwork'), spec.at('hostPID').as('HostPID'), spec.at('hostIPC').as('HostIPC')];
  const devices = containers.map((container) => container.at('volumeDevices'));
  for (const field of [...flags, ...devices])
    if (field.isTrue || field.size > 0) field.forbidden('cannot be used when `hostUsers` is false');
}
