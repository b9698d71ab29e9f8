import type { Cursor } from '../cursor.ts';
import { atMostBytes, matches, needs, needsItems, needsOneOf, oneOf, portNumber } from './basics.ts';
import {
  DNS_1035_LABEL,
  DNS_LABEL,
  DOMAIN_PATH,
  IP,
  PATH_SEGMENT,
  PORT_NAME,
  SUBDOMAIN,
  WILDCARD_HOST,
} from './forms.ts';

export function checkIngress(root: Cursor): void {
  const spec = root.at('spec');
  if (spec.has('defaultBackend')) checkBackend(spec.at('defaultBackend'));
  else if (spec.at('rules').size === 0) spec.invalid('must have `defaultBackend` or `rules`', '');

  const className = spec.optional('ingressClassName');
  const annotation = root.at('metadata').as('').at('annotations').at('kubernetes.io/ingress.class');
  matches(className, SUBDOMAIN);
  if (className && annotation.value !== undefined && annotation.text !== className.text)
    annotation.invalid('must match `ingressClassName` when both are set');

  for (const rule of spec.at('rules').items) {
    const host = rule.filled('host');
    matches(host, WILDCARD_HOST);
    if (host && /^[\d.]+$/.test(host.text) && IP.test(host.text))
      host.invalid('must be a DNS name, not an IP address');
    if (rule.has('http')) needsItems(rule.at('http').at('paths')).forEach(checkPath);
  }
  for (const tls of spec.at('tls').items) {
    for (const host of tls.at('hosts').items) matches(host, WILDCARD_HOST);
    matches(tls.filled('secretName'), SUBDOMAIN);
  }
}

function checkPath(rule: Cursor): void {
  const [type, path] = [rule.at('pathType'), rule.at('path')];
  if (!type.isSet) return type.required();
  oneOf(type, ['Exact', 'ImplementationSpecific', 'Prefix']);
  const isLiteral = type.text === 'Exact' || type.text === 'Prefix';
  if (!path.text.startsWith('/') && (isLiteral || path.text !== '')) path.invalid('must be an absolute path');
  const detour = isLiteral && /\/\/|\/\.\.?(?:\/|$)|%2f/i.exec(path.text);
  if (detour) path.invalid(`must not contain '${detour[0]}'`);
  checkBackend(rule.at('backend'));
}

function checkBackend(backend: Cursor): void {
  if (backend.has('service') === backend.has('resource'))
    return backend.invalid('must have exactly one of service and resource', '');
  if (backend.has('resource')) return checkTypedReference(backend.at('resource'));
  const service = backend.at('service');
  const [name, number] = [service.at('port').filled('name'), service.at('port').filled('number')];
  needs(service.at('name'), DNS_1035_LABEL);
  if (name && number) backend.invalid('cannot have both a port name and a port number', '');
  else if (!name && !number) backend.required('port name or number is required');
  else {
    matches(name, PORT_NAME);
    portNumber(number);
  }
}

function checkTypedReference(reference: Cursor): void {
  matches(reference.optional('apiGroup'), SUBDOMAIN);
  needs(reference.at('kind'), PATH_SEGMENT);
  needs(reference.at('name'), PATH_SEGMENT);
}

export function checkIngressClass(root: Cursor): void {
  const spec = root.at('spec');
  needs(spec.at('controller'), DOMAIN_PATH);
  atMostBytes(spec.at('controller'), 250);
  const parameters = spec.optional('parameters');
  if (!parameters) return;
  checkTypedReference(parameters);
  if (parameters.has('scope')) needsOneOf(parameters.at('scope'), ['Cluster', 'Namespace']);
  if (parameters.at('scope').text === 'Namespace') needs(parameters.at('namespace'), DNS_LABEL);
  else parameters.optional('namespace')?.forbidden('needs `scope: Namespace`');
}
