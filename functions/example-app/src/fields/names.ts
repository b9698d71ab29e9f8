import { schema as s } from '@krm-fleet/sdk';

// Patterns, unlike checks, reach the CRD too.
const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const LABEL_FROM_LETTER = '[a-z]([-a-z0-9]*[a-z0-9])?';
const SUBDOMAIN = `${LABEL}(\\.${LABEL})*`;

export const MAX_LABEL_LENGTH = 63;
const MAX_SUBDOMAIN_LENGTH = 253;

export function dnsName(description: string, maxLength = MAX_SUBDOMAIN_LENGTH) {
  return s.string(description, {
    pattern: `^${SUBDOMAIN}$`,
    maxLength,
    hint: 'a DNS name: lower-case letters and digits, with "-" or "." between them',
  });
}

export function dnsLabel(description: string) {
  return s.string(description, {
    pattern: `^${LABEL}$`,
    maxLength: MAX_LABEL_LENGTH,
    hint: 'a DNS label: lower-case letters and digits, with "-" between them',
  });
}

export function serviceName(description: string) {
  return s.string(description, {
    pattern: `^${LABEL_FROM_LETTER}$`,
    maxLength: MAX_LABEL_LENGTH,
    hint: 'a DNS label that starts with a letter: lower-case letters and digits, with "-" between them',
  });
}

/** What an Ingress takes as a host. */
export function hostName(description: string) {
  return s.string(description, {
    pattern: `^(\\*\\.)?${SUBDOMAIN}$`,
    maxLength: MAX_SUBDOMAIN_LENGTH,
    hint: 'a DNS name in lower case, such as shop.example.com or *.example.com',
    check(host, fault) {
      if (/^\d+(\.\d+){3}$/.test(host)) fault('must be a DNS name, not an IP address');
    },
  });
}
