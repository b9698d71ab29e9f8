import {
  isConfigKey,
  DNS_1035_LABEL,
  ENDS,
  SUBDOMAIN,
  isDnsLabel,
  isDnsSubdomain,
  isQualifiedName,
  type Form,
} from '@krm-fleet/kubernetes';
import { contains, ipFamily, parseCidr, parseIp, type Network } from '../syntax/addresses.ts';

export {
  DNS_1035_LABEL,
  DNS_LABEL,
  LABEL_VALUE,
  PATH_SEGMENT,
  SUBDOMAIN,
  type Form,
} from '@krm-fleet/kubernetes';

export const KIND: Form = {
  test: (text) => DNS_1035_LABEL.test(text.toLowerCase()),
  is: "at most 63 letters, digits and '-', starting with a letter",
};

export const DRIVER_NAME: Form = {
  test: (text) => text.length <= 63 && isDnsSubdomain(text.toLowerCase()),
  is: 'a domain name of at most 63 characters',
};

export const WILDCARD_HOST: Form = {
  test: (text) => text.length <= 253 && isDnsSubdomain(text.replace(/^\*\./, '')),
  is: `${SUBDOMAIN.is}, which may follow '*.'`,
};

export const QUALIFIED_NAME: Form = {
  test: isQualifiedName,
  is: `a qualified name: an optional DNS subdomain and '/', then at most 63 letters, digits, '-', '_' and '.', ${ENDS}`,
};

export const DOMAIN_PATH: Form = {
  test: (text) =>
    /^[^/]+\/[\w/\-.~%!$&'()*+,;=:]+$/.test(text) && isDnsSubdomain(text.slice(0, text.indexOf('/'))),
  is: 'a path after a domain, such as example.com/controller',
};

export const PORT_NAME: Form = {
  test: (text) => text.length <= 15 && isDnsLabel(text) && /[a-z]/.test(text) && !text.includes('--'),
  is: `a port name: at most 15 of a-z, 0-9 and single '-', with at least one letter, and ${ENDS}`,
};

export const DATA_KEY: Form = {
  test: isConfigKey,
  is: "a key of at most 253 letters, digits, '-', '_' and '.' that is not '.' and does not start with '..'",
};

export const ENV_NAME: Form = {
  test: (text) => /^[ -<>-~]+$/.test(text),
  is: "printable ASCII without '='",
};

export const HEADER_NAME: Form = {
  test: (text) => /^[-A-Za-z0-9]+$/.test(text),
  is: "an HTTP header name: letters, digits and '-'",
};

export const IP: Form = {
  test: (text) => ipFamily(text) !== 0,
  is: 'an IP address, such as 10.9.8.7 or 2001:db8::1',
};

export const CIDR: Form = {
  test: (text) => parseCidr(text) !== undefined,
  is: 'a CIDR block, such as 10.9.8.0/24 or 2001:db8::/64',
};

export const NO_BACKSTEPS: Form = {
  test: (text) => !text.split('/').includes('..'),
  is: "a path without '..'",
};

export const RELATIVE_PATH: Form = {
  test: (text) => !text.startsWith('/') && NO_BACKSTEPS.test(text),
  is: "a relative path without '..'",
};

export const TRIMMED: Form = {
  test: (text) => text === text.trim(),
  is: 'without spaces at its ends',
};

const SPECIAL_NETWORKS = [
  '0.0.0.0/32',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '224.0.0.0/24',
  '::/127',
  'fe80::/10',
  'ff02::/16',
];

export const ROUTABLE_IP: Form = {
  test: (text) => {
    const address = parseIp(text);
    return (
      address !== undefined && !SPECIAL_NETWORKS.some((cidr) => contains(parseCidr(cidr) as Network, address))
    );
  },
  is: 'an IP address that is not unspecified, loopback or link-local',
};

export function qualifiedDomain(parts: number): Form {
  return {
    test: (text) => isDnsSubdomain(text) && text.split('.').length >= parts,
    is: `a lowercase domain name of at least ${parts} parts`,
  };
}

/** The form of a name's start, which may end in a dash. */
export function asPrefix(form: Form): Form {
  return { ...form, test: (text) => form.test(text.replace(/.-$/, 'a')) };
}
