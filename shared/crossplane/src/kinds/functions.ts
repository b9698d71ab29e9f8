// The steps that Compositions and Operations share.
import type { Mapping } from '@krm-fleet/yaml';
import { choice, embeddedResource, listBy, mapOf, object, rules, text, texts } from '../schema.ts';

export function pipeline(): Mapping {
  const selected = { 'requirementName*': text, 'apiVersion*': text, 'kind*': text };
  const step = object({
    'step*': text,
    'functionRef*': texts('name*'),
    input: embeddedResource,
    credentials: listBy(
      'name',
      object(
        { 'name*': text, 'source*': choice('None', 'Secret'), secretRef: texts('name*', 'namespace*') },
        rules(["self.source != 'Secret' || has(self.secretRef)", 'the Secret source requires a secretRef']),
      ),
    ),
    requirements: object({
      requiredResources: listBy(
        'requirementName',
        object(
          { ...selected, name: text, namespace: text, matchLabels: mapOf(text) },
          rules(['!has(self.name) || !has(self.matchLabels)', 'name and matchLabels are mutually exclusive']),
        ),
      ),
      requiredSchemas: listBy('requirementName', object(selected)),
    }),
  });
  return listBy('step', step, { minItems: 1, maxItems: 99 });
}
