import { parseUrl } from '@krm-fleet/cel/go';
import { isDnsSubdomain } from '@krm-fleet/kubernetes';
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import {
  atMostBytes,
  atMostItems,
  between,
  chosen,
  matches,
  needs,
  needsAll,
  needsItems,
  needsOneOf,
  oneOf,
  portNumber,
  unique,
} from './basics.ts';
import { checkExpression, compilers } from './expressions.ts';
import {
  DNS_1035_LABEL,
  KIND,
  PATH_SEGMENT,
  QUALIFIED_NAME,
  SUBDOMAIN,
  qualifiedDomain,
  type Form,
} from './forms.ts';
import { checkSelector } from './selectors.ts';

const IDENTIFIER: Form = {
  test: (text) => /^[A-Za-z_]\w*$/.test(text) && !compilers().KEYWORDS.has(text),
  is: 'a CEL identifier that is not a keyword',
};

/** The server puts the policy's name and a slash before it. */
const AUDIT_KEY: Form = {
  test: (text) => QUALIFIED_NAME.test(`policy/${text}`),
  is: "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end",
};

const API_VERSION: Form = {
  test: (text) => DNS_1035_LABEL.test(text.slice(text.indexOf('/') + 1)) && QUALIFIED_NAME.test(text),
  is: 'a version, or a group and a version',
};

export function checkWebhooks(root: Cursor): void {
  const names = new Set<Value>();
  for (const hook of root.at('webhooks').items) {
    if (needs(hook.at('name'), qualifiedDomain(3))) unique(hook.at('name'), names);
    hook.at('rules').items.forEach(checkRule);
    checkMatching(hook);
    checkConditions(hook, false);
    needsOneOf(hook.at('sideEffects'), ['None', 'NoneOnDryRun']);
    oneOf(hook.optional('reinvocationPolicy'), ['IfNeeded', 'Never']);
    between(hook.optional('timeoutSeconds'), 1, 30);
    checkReviewVersions(hook.at('admissionReviewVersions'));
    checkClient(hook.at('clientConfig'));
  }
}

export function checkReviewVersions(versions: Cursor): void {
  const seen = new Set<Value>();
  for (const version of needsItems(versions)) {
    matches(version, DNS_1035_LABEL);
    unique(version, seen);
  }
  if (seen.size > 0 && !seen.has('v1') && !seen.has('v1beta1'))
    versions.invalid('must include v1 or v1beta1');
}

export function checkClient(client: Cursor): void {
  if (client.has('url') === client.has('service'))
    return client.required('must have exactly one of url and service');
  const url = client.optional('url');
  if (url) {
    const parts = parseUrl(url.text);
    // The URL itself is not shown: it may hold a password.
    if (
      typeof parts === 'string' ||
      parts.scheme !== 'https' ||
      parts.host === '' ||
      parts.userInfo !== undefined ||
      parts.query ||
      parts.fragment
    )
      url.invalid('must be an https URL with no user, query or fragment', '');
    return;
  }
  const service = client.at('service');
  needsAll(service, 'name', 'namespace');
  portNumber(service.optional('port'));
  const path = service.filled('path');
  if (
    path &&
    path.text !== '/' &&
    !(path.text.startsWith('/') && path.text.slice(1).replace(/\/$/, '').split('/').every(isDnsSubdomain))
  )
    path.invalid("must start with '/', and each step must be a lowercase DNS name");
}

function checkMatching(holder: Cursor): void {
  oneOf(holder.optional('failurePolicy'), ['Fail', 'Ignore']);
  oneOf(holder.optional('matchPolicy'), ['Equivalent', 'Exact']);
  chosen(holder, ['namespaceSelector', 'objectSelector']).forEach(checkSelector);
}

function checkConditions(holder: Cursor, hasParams: boolean): void {
  const names = new Set<Value>();
  for (const condition of atMostItems(holder.at('matchConditions'), 64)) {
    if (needs(condition.at('name'), QUALIFIED_NAME)) unique(condition.at('name'), names);
    checkExpression(condition.at('expression'), (text) =>
      new (compilers().AdmissionCompiler)(hasParams).errorIn('condition', text),
    );
  }
}

function checkRule(rule: Cursor): void {
  for (const list of ['operations', 'apiGroups', 'apiVersions'].map((key) => rule.at(key)))
    if (needsItems(list).length > 1 && list.texts.includes('*')) list.invalid("'*' must stand alone");
  for (const operation of rule.at('operations').items)
    oneOf(operation, ['*', 'CONNECT', 'CREATE', 'DELETE', 'UPDATE']);
  for (const version of rule.at('apiVersions').items) needs(version);
  oneOf(rule.optional('scope'), ['*', 'Cluster', 'Namespaced']);

  const resources = rule.at('resources');
  const earlier = new Set<string>();
  for (const resource of needsItems(resources)) {
    const [kind, part] = resource.text.split('/');
    if (needs(resource) && part !== undefined && (earlier.has(`${kind}/*`) || earlier.has(`*/${part}`)))
      resource.invalid('is covered by an earlier wildcard');
    earlier.add(resource.text);
  }
  const lastWhole = resources.texts.findLast((text) => !text.includes('/'));
  if ((earlier.has('*/*') && resources.size > 1) || (earlier.has('*') && lastWhole !== '*'))
    resources.invalid('a wildcard covers the other resources');
}

function checkMatchResources(match: Cursor): void {
  checkMatching(match);
  for (const rule of [...match.at('resourceRules').items, ...match.at('excludeResourceRules').items]) {
    checkRule(rule);
    const names = new Set<Value>();
    for (const name of rule.at('resourceNames').items) {
      matches(name, PATH_SEGMENT);
      unique(name, names);
    }
  }
}

export function checkAdmissionPolicy(root: Cursor): void {
  const spec = root.at('spec');
  checkMatching(spec);
  checkConditions(spec, spec.has('paramKind'));
  needs(spec.optional('paramKind')?.at('apiVersion'), API_VERSION);
  needs(spec.optional('paramKind')?.at('kind'), KIND);
  const match = spec.at('matchConstraints');
  if (match.isSet) needsItems(match.at('resourceRules'));
  else match.required();
  checkMatchResources(match);

  const compiler = new (compilers().AdmissionCompiler)(spec.has('paramKind'));
  for (const variable of spec.at('variables').items) {
    needs(variable.at('name'), IDENTIFIER);
    checkExpression(variable.at('expression'), (text) => compiler.define(variable.at('name').text, text));
  }
  const [validations, audits] = [spec.at('validations'), spec.at('auditAnnotations')];
  if (validations.size + audits.size === 0) validations.required('must have validations or auditAnnotations');
  for (const validation of validations.items) {
    checkExpression(validation.at('expression'), (text) => compiler.errorIn('validation', text));
    checkExpression(validation.filled('messageExpression'), (text) => compiler.errorIn('message', text));
    oneOf(validation.optional('reason'), ['Forbidden', 'Invalid', 'RequestEntityTooLarge', 'Unauthorized']);
    const message = validation.filled('message');
    if (message && !/^.+$/.test(message.text.trim())) message.invalid('must be one line that is not blank');
  }
  const keys = new Set<Value>();
  for (const audit of atMostItems(audits, 20)) {
    matches(audit.at('key'), AUDIT_KEY);
    unique(audit.at('key'), keys);
    const value = audit.at('valueExpression');
    atMostBytes(value.holding(value.text.trim()), 5 * 1024);
    checkExpression(value, (text) => compiler.errorIn('audit', text));
  }
}

export function checkAdmissionBinding(root: Cursor): void {
  const spec = root.at('spec');
  needs(spec.at('policyName'), SUBDOMAIN);
  checkMatchResources(spec.at('matchResources'));
  const actions = new Set<Value>();
  for (const action of needsItems(spec.at('validationActions'))) {
    oneOf(action, ['Audit', 'Deny', 'Warn']);
    unique(action, actions);
  }
  if (actions.has('Deny') && actions.has('Warn'))
    spec.at('validationActions').invalid('may not have both Deny and Warn');

  const parameter = spec.optional('paramRef');
  if (!parameter) return;
  matches(parameter.filled('name'), PATH_SEGMENT);
  checkSelector(parameter.optional('selector'));
  if (parameter.has('selector')) parameter.filled('name')?.forbidden('may not be set together with selector');
  else if (!parameter.filled('name')) parameter.required('must have a name or a selector');
  needsOneOf(parameter.at('parameterNotFoundAction'), ['Deny', 'Allow']);
}
