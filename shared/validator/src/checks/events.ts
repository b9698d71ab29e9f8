import type { Cursor } from '../cursor.ts';
import { atLeast, atMostBytes, matches, needs, needsOneOf } from './basics.ts';
import { QUALIFIED_NAME, SUBDOMAIN } from './forms.ts';
import { checkFinalizerDomains } from './metadata.ts';

/** The Event of the core group is held to these rules only if it has an `eventTime`, and then not to all. */
export function checkEvent(root: Cursor): void {
  const isCore = root.at('apiVersion').text === 'v1';
  if (!root.has('eventTime')) return isCore ? undefined : root.at('eventTime').required();
  needs(root.at(isCore ? 'reportingComponent' : 'reportingController'), QUALIFIED_NAME);
  for (const key of ['reportingInstance', 'action', 'reason'])
    if (needs(root.at(key))) atMostBytes(root.at(key), 128);
  atMostBytes(root.at(isCore ? 'message' : 'note').as('message'), 1024);
  if (isCore) return;

  matches(root.at('metadata').filled('name'), SUBDOMAIN);
  checkFinalizerDomains(root.at('metadata').at('finalizers'));
  needsOneOf(root.at('type'), ['Normal', 'Warning']);
  const series = root.optional('series');
  atLeast(series?.at('count'), 2);
  needs(series?.at('lastObservedTime'));
  for (const key of ['Count', 'FirstTimestamp', 'LastTimestamp'])
    root
      .filled(`deprecated${key}`)
      ?.as(key.charAt(0).toLowerCase() + key.slice(1))
      .invalid('must be left out');
}
