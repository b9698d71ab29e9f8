import { valueAt } from '@krm-fleet/yaml';
import { isDnsLabel, isDnsSubdomain, isLabelValue } from './names.ts';
import { groupOf, isKind, type Resource } from './resource.ts';

/** A shape that text must have. */
export interface Form {
  test: (text: string) => boolean;
  /** Follows "must be". */
  is: string;
}

export const ENDS = 'with a letter or digit at each end';

export const DNS_LABEL: Form = {
  test: isDnsLabel,
  is: `a lowercase RFC 1123 label: at most 63 of a-z, 0-9 and '-', ${ENDS}`,
};

export const DNS_1035_LABEL: Form = {
  test: (text) => isDnsLabel(text) && !/^\d/.test(text),
  is: "a DNS-1035 label: at most 63 of a-z, 0-9 and '-', starting with a letter and not ending with '-'",
};

export const SUBDOMAIN: Form = {
  test: (text) => isDnsLabel(text) || isDnsSubdomain(text),
  is: `a lowercase RFC 1123 subdomain: at most 253 of a-z, 0-9, '-' and '.', ${ENDS} of each part`,
};

export const LABEL_VALUE: Form = {
  test: isLabelValue,
  is: `a label value: empty, or at most 63 letters, digits, '-', '_' and '.', ${ENDS}`,
};

export const PATH_SEGMENT: Form = {
  test: (text) => text !== '.' && text !== '..' && !/[/%]/.test(text),
  is: "a name with no '/' or '%', other than '.' and '..'",
};

export const CRON_JOB_NAME: Form = { test: (text) => text.length <= 52, is: 'no more than 52 characters' };

const RBAC = 'rbac.authorization.k8s.io';

/** By `Kind.group`. Every other kind, custom ones too, takes a subdomain. */
const NAME_FORMS = new Map([
  ['APIService.apiregistration.k8s.io', PATH_SEGMENT],
  ['CertificateSigningRequest.certificates.k8s.io', PATH_SEGMENT],
  [`ClusterRole.${RBAC}`, PATH_SEGMENT],
  [`ClusterRoleBinding.${RBAC}`, PATH_SEGMENT],
  ['Event.', PATH_SEGMENT],
  ['Event.events.k8s.io', PATH_SEGMENT],
  ['IPAddress.networking.k8s.io', PATH_SEGMENT],
  ['Namespace.', DNS_LABEL],
  ['PodDisruptionBudget.policy', PATH_SEGMENT],
  [`Role.${RBAC}`, PATH_SEGMENT],
  [`RoleBinding.${RBAC}`, PATH_SEGMENT],
  ['Service.', DNS_1035_LABEL],
  ['StatefulSet.apps', DNS_LABEL],
]);

export function nameFormOf(resource: Resource): Form {
  return NAME_FORMS.get(`${resource.kind}.${groupOf(resource)}`) ?? SUBDOMAIN;
}

/** The pods of an indexed Job are called after it. */
export function indexedJobName(completions: number): Form {
  return {
    test: (text) => isDnsLabel(`${text}-${completions - 1}`),
    is: "a DNS label with an index after it, for it is the pods' hostname",
  };
}

/** All that the API server demands of this resource's name. */
export function nameRulesOf(resource: Resource): Form[] {
  const rules = [nameFormOf(resource)];
  if (isKind(resource, 'batch', 'CronJob')) rules.push(CRON_JOB_NAME);
  if (!isKind(resource, 'batch', 'Job')) return rules;
  const spec = (key: string) => valueAt(resource, ['spec', key]);
  // The server labels the pods with the Job's name.
  if (spec('manualSelector') !== true) rules.push(LABEL_VALUE);
  const completions = Number(spec('completions'));
  if (spec('completionMode') === 'Indexed' && completions > 0) rules.push(indexedJobName(completions));
  return rules;
}
