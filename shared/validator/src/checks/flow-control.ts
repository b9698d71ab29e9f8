import type { Cursor } from '../cursor.ts';
import { atLeast, between, matches, needs, needsItems, oneOf } from './basics.ts';
import { DNS_LABEL, SUBDOMAIN, type Form } from './forms.ts';

const VERBS = 'create delete deletecollection get list patch proxy update watch'.split(' ');
const SUBJECTS = { Group: 'group', ServiceAccount: 'serviceAccount', User: 'user' };
/** The bits of a hash from which the server deals a flow its queues. */
const MOST_HASH_BITS = 60;

const URL_PATH: Form = {
  test: (text) => text.startsWith('/') && !/ |\/\/|\*.|[^/]\*/s.test(text),
  is: "a path that starts with '/', has no space or '//', and has '*' only as its whole last step",
};

export function checkFlowSchema(root: Cursor): void {
  const spec = root.at('spec');
  const isExempt = root.at('metadata').at('name').text === 'exempt';
  between(spec.filled('matchingPrecedence'), isExempt ? 1 : 2, 10_000);
  oneOf(spec.optional('distinguisherMethod')?.at('type'), ['ByNamespace', 'ByUser']);
  needs(spec.at('priorityLevelConfiguration').at('name'), SUBDOMAIN);
  for (const rule of spec.at('rules').items) {
    needsItems(rule.at('subjects')).forEach(checkSubject);
    const [ofResources, ofUrls] = [rule.at('resourceRules').items, rule.at('nonResourceRules').items];
    if (ofResources.length + ofUrls.length === 0)
      rule.required('must have resourceRules or nonResourceRules');
    for (const each of [...ofResources, ...ofUrls])
      for (const verb of namesOrWildcard(each.at('verbs'))) oneOf(verb.as(''), VERBS);
    for (const each of ofUrls)
      for (const url of namesOrWildcard(each.at('nonResourceURLs'))) matches(url, URL_PATH);
    for (const each of ofResources) {
      namesOrWildcard(each.at('apiGroups'));
      namesOrWildcard(each.at('resources'));
      const namespaces = each.at('namespaces');
      if (namespaces.size > 0 || !each.at('clusterScope').isTrue)
        for (const namespace of namesOrWildcard(namespaces)) matches(namespace, DNS_LABEL);
    }
  }
}

/** The items of a list that may not be empty, or none if it is `['*']`. */
function namesOrWildcard(list: Cursor): readonly Cursor[] {
  if (!list.texts.includes('*')) return needsItems(list);
  if (list.size > 1) list.invalid("'*' must stand alone");
  return [];
}

function checkSubject(subject: Cursor): void {
  const kind = subject.at('kind');
  if (!Object.hasOwn(SUBJECTS, kind.text)) return kind.unsupported(Object.keys(SUBJECTS));
  for (const [name, key] of Object.entries(SUBJECTS)) {
    const details = subject.at(key);
    if (name !== kind.text) subject.optional(key)?.forbidden(`is only for the kind ${name}`);
    else if (!details.isSet) details.required(`the kind is ${name}`);
    else if (name !== 'ServiceAccount') needs(details.at('name'));
    else {
      if (details.at('name').text !== '*') needs(details.at('name'), SUBDOMAIN);
      needs(details.at('namespace'), DNS_LABEL);
    }
  }
}

export function checkPriorityLevel(root: Cursor): void {
  const spec = root.at('spec');
  const type = spec.at('type');
  oneOf(type, ['Exempt', 'Limited']);
  if ((root.at('metadata').at('name').text === 'exempt') !== (type.text === 'Exempt'))
    type.invalid("must be Exempt if and only if the name is 'exempt'");
  const [used, other] = type.text === 'Exempt' ? ['exempt', 'limited'] : ['limited', 'exempt'];
  spec.optional(other)?.forbidden(`is not for the type ${type.text}`);
  const level = spec.at(used);
  atLeast(level.optional('nominalConcurrencyShares'), 0);
  between(level.optional('lendablePercent'), 0, 100);
  atLeast(level.optional('borrowingLimitPercent'), 0);
  if (type.text !== 'Limited') return;
  if (level.isSet) checkLimitResponse(level.at('limitResponse'));
  else level.required('the type is Limited');
}

function checkLimitResponse(response: Cursor): void {
  const [type, queuing] = [response.at('type'), response.at('queuing')];
  oneOf(type, ['Queue', 'Reject']);
  if (type.text !== 'Queue') return response.optional('queuing')?.forbidden('is only for the type Queue');
  if (!queuing.isSet) return queuing.required('the type is Queue');
  atLeast(queuing.filled('queueLengthLimit'), 1);
  const queues = queuing.filled('queues') ?? queuing.at('queues').holding(64);
  const hand = queuing.filled('handSize') ?? queuing.at('handSize').holding(8);
  between(queues, 1, 10_000_000);
  if (hand.number < 1 || hand.number > queues.number)
    hand.invalid(`must be between 1 and the number of queues, ${queues.number}`);
  else if (Math.ceil(Math.log2(queues.number) * hand.number) > MOST_HASH_BITS)
    hand.invalid(`is too large for ${queues.number} queues`);
}
