import { anyObject, choice, integer, mapOf, object, text } from '../schema.ts';
import type { Kind } from './kind.ts';
import { pipeline } from './functions.ts';

export function operationKinds(): Kind[] {
  const spec = object({ mode: choice('Pipeline'), 'pipeline*': pipeline(), retryLimit: integer });
  const repeated = {
    'operationTemplate*': object({ metadata: anyObject, 'spec*': spec }),
    concurrencyPolicy: choice('Allow', 'Forbid', 'Replace'),
    failedHistoryLimit: integer,
    successfulHistoryLimit: integer,
  };
  const watch = object({ 'apiVersion*': text, 'kind*': text, matchLabels: mapOf(text), namespace: text });
  return [
    { kind: 'Operation', plural: 'operations', versions: { v1alpha1: { spec } } },
    {
      kind: 'CronOperation',
      plural: 'cronoperations',
      versions: {
        v1alpha1: { spec: object({ ...repeated, 'schedule*': text, startingDeadlineSeconds: integer }) },
      },
    },
    {
      kind: 'WatchOperation',
      plural: 'watchoperations',
      versions: { v1alpha1: { spec: object({ ...repeated, 'watch*': watch }) } },
    },
  ];
}
