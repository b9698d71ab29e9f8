import type { Cursor } from '../cursor.ts';
import {
  atLeast,
  between,
  matches,
  needs,
  needsAll,
  needsItems,
  notNegative,
  oneOf,
  portNumber,
} from './basics.ts';
import { DNS_1035_LABEL, DNS_LABEL, DOMAIN_PATH, QUALIFIED_NAME, SUBDOMAIN } from './forms.ts';
import { checkFinalizerDomains, checkLabels } from './metadata.ts';
import { checkOverhead } from './pod/pod.ts';
import { checkTolerations } from './pod/scheduling.ts';

const POD_SECURITY = 'pod-security.kubernetes.io/';

export function checkNamespace(root: Cursor): void {
  const finalizers = root.at('spec').at('finalizers');
  for (const finalizer of finalizers.items) matches(finalizer.as(''), QUALIFIED_NAME);
  checkFinalizerDomains(finalizers, { indexed: false });
  // Pod Security Admission is built into the server, and refuses labels that it cannot read.
  for (const label of root.at('metadata').at('labels').entries) {
    if (!label.key.startsWith(POD_SECURITY)) continue;
    const [mode, version] =
      /^(?:enforce|audit|warn)(-version)?$/.exec(label.key.slice(POD_SECURITY.length)) ?? [];
    if (mode === undefined) label.invalid('is not a Pod Security label');
    else if (version === undefined) oneOf(label, ['privileged', 'baseline', 'restricted']);
    else if (!/^(?:latest|v1\.(?:0|[1-9]\d*))$/.test(label.text))
      label.invalid('must be latest, or a version such as v1.34');
  }
}

export function checkPriorityClass(root: Cursor): void {
  const name = root.at('metadata').at('name');
  if (!name.text.startsWith('system-')) {
    if (root.at('value').number > 1e9) root.at('value').forbidden('must be at most 1000000000');
  } else if (name.text !== 'system-node-critical' && name.text !== 'system-cluster-critical')
    name.forbidden("the prefix 'system-' is reserved");
  oneOf(root.optional('preemptionPolicy'), ['PreemptLowerPriority', 'Never']);
}

export function checkRuntimeClass(root: Cursor): void {
  matches(root.at('handler'), DNS_LABEL);
  checkOverhead(root.at('overhead').at('podFixed').as(''));
  checkLabels(root.at('scheduling').optional('nodeSelector'));
  checkTolerations(root.at('scheduling').at('tolerations'));
}

export function checkLease(root: Cursor): void {
  atLeast(root.at('spec').optional('leaseDurationSeconds'), 1);
  notNegative(root.at('spec'), 'leaseTransitions');
}

export function checkSigningRequest(root: Cursor): void {
  const spec = root.at('spec');
  if (!Buffer.from(spec.at('request').text, 'base64').includes('-----BEGIN CERTIFICATE REQUEST-----'))
    spec.at('request').invalid('must be a PEM block of the type CERTIFICATE REQUEST', '');
  needs(spec.at('signerName'), DOMAIN_PATH);
  needsItems(spec.at('usages'));
  atLeast(spec.optional('expirationSeconds'), 600);
}

export function checkApiService(root: Cursor): void {
  const [spec, name] = [root.at('spec'), root.at('metadata').at('name')];
  const [group, version] = [spec.at('group'), spec.at('version')];
  if (name.text !== `${version.text}.${group.text}`)
    name.invalid('must be `spec.version`, a dot and `spec.group`');
  needs(version.text === 'v1' ? spec.filled('group') : group, SUBDOMAIN);
  matches(version, DNS_1035_LABEL);
  between(spec.at('groupPriorityMinimum'), 1, 20_000);
  between(spec.at('versionPriority'), 1, 1000);
  needsAll(spec.optional('service'), 'namespace', 'name');
  portNumber(spec.at('service').optional('port'));
  const insecure = spec.filled('insecureSkipTLSVerify');
  if (spec.has('service')) {
    if (spec.filled('caBundle')) insecure?.invalid('may not be true when there is a caBundle');
  } else for (const field of [insecure, spec.filled('caBundle')]) field?.invalid('needs a service', '');
}
