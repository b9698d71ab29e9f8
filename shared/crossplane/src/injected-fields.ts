// The fields that Crossplane adds to every composite resource and claim.
import type { Mapping } from '@krm-fleet/yaml';
import { choice, integer, list, listBy, mapOf, object, text, texts, time, withDefault } from './schema.ts';

export interface InjectedFields {
  spec: Mapping;
  status: Mapping;
}

function compositionChoice(): Mapping {
  const selector = object({ 'matchLabels*': mapOf(text) });
  return {
    compositionRef: texts('name*'),
    compositionRevisionRef: texts('name*'),
    compositionSelector: selector,
    compositionRevisionSelector: selector,
    compositionUpdatePolicy: choice('Automatic', 'Manual'),
  };
}

/** Gone in Crossplane 2, but an XRD does not say which release it is for. */
function publishConnectionDetailsTo(): Mapping {
  return object({
    'name*': text,
    configRef: texts('name'),
    metadata: object({ labels: mapOf(text), annotations: mapOf(text), type: text }),
  });
}

function conditions(): Mapping {
  return listBy(
    'type',
    object({
      'type*': text,
      'status*': text,
      'reason*': text,
      'lastTransitionTime*': time,
      message: text,
      observedGeneration: integer,
    }),
  );
}

function legacyStatus(): Mapping {
  return {
    conditions: conditions(),
    connectionDetails: object({ lastPublishedTime: time }),
    claimConditionTypes: list(text, { 'x-kubernetes-list-type': 'set' }),
  };
}

export function compositeFields(xrdSpec: Mapping, scope: string): InjectedFields {
  const machinery = {
    ...compositionChoice(),
    compositionUpdatePolicy: withDefault(
      choice('Automatic', 'Manual'),
      xrdSpec.defaultCompositionUpdatePolicy,
    ),
    resourceRefs: list(
      texts('apiVersion*', 'kind*', 'name', ...(scope === 'Namespaced' ? [] : ['namespace'])),
    ),
  };
  if (scope !== 'LegacyCluster')
    return { spec: { crossplane: object(machinery) }, status: { conditions: conditions() } };
  return {
    spec: {
      ...machinery,
      claimRef: texts('apiVersion*', 'kind*', 'namespace*', 'name*'),
      writeConnectionSecretToRef: texts('name*', 'namespace*'),
      publishConnectionDetailsTo: publishConnectionDetailsTo(),
    },
    status: legacyStatus(),
  };
}

export function claimFields(xrdSpec: Mapping): InjectedFields {
  return {
    spec: {
      ...compositionChoice(),
      compositeDeletePolicy: withDefault(
        choice('Background', 'Foreground'),
        xrdSpec.defaultCompositeDeletePolicy,
      ),
      resourceRef: texts('apiVersion*', 'kind*', 'name*'),
      writeConnectionSecretToRef: texts('name*'),
      publishConnectionDetailsTo: publishConnectionDetailsTo(),
    },
    status: legacyStatus(),
  };
}
