import { choice, flag, integer, list, mapOf, object, text, texts } from '../schema.ts';
import type { Kind } from './crd.ts';

export function packageKinds(): Kind[] {
  const common = {
    'package*': text,
    commonLabels: mapOf(text),
    ignoreCrossplaneConstraints: flag,
    packagePullPolicy: text,
    packagePullSecrets: list(texts('name')),
    revisionActivationPolicy: choice('Automatic', 'Manual'),
    revisionHistoryLimit: integer,
    skipDependencyResolution: flag,
  };
  const spec = object({
    ...common,
    controllerConfigRef: texts('name*'),
    runtimeConfigRef: texts('apiVersion', 'kind', 'name*'),
  });
  return [
    { kind: 'Configuration', plural: 'configurations', versions: { v1: { spec: object(common) } } },
    { kind: 'Provider', plural: 'providers', versions: { v1: { spec } } },
    { kind: 'Function', plural: 'functions', versions: { v1: { spec }, v1beta1: { spec } } },
  ];
}
