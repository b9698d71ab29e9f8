import type { Mapping } from '@krm-fleet/yaml';
import { flag, mapOf, object, rules, text } from '../schema.ts';
import type { Kind } from './kind.ts';

export function protectionKinds(): Kind[] {
  return [
    {
      kind: 'Usage',
      plural: 'usages',
      namespaced: true,
      versions: { v1beta1: { 'spec*': usageSpec({ namespace: text }) } },
    },
    { kind: 'ClusterUsage', plural: 'clusterusages', versions: { v1beta1: { 'spec*': usageSpec({}) } } },
  ];
}

/** `whereUsed` holds the further fields by which the used resource may be found. */
export function usageSpec(whereUsed: Mapping): Mapping {
  return object(
    { 'of*': target(whereUsed), by: target({}), reason: text, replayDeletion: flag },
    rules(['has(self.by) || has(self.reason)', 'either "spec.by" or "spec.reason" must be specified.']),
  );
}

function target(more: Mapping): Mapping {
  return object(
    {
      apiVersion: text,
      kind: text,
      resourceRef: object({ 'name*': text, ...more }),
      resourceSelector: object({ matchControllerRef: flag, matchLabels: mapOf(text), ...more }),
    },
    rules([
      'has(self.resourceRef) || has(self.resourceSelector)',
      'either a resource reference or a resource selector should be set.',
    ]),
  );
}
