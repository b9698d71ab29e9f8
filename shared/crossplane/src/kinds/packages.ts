import type { Mapping } from '@krm-fleet/yaml';
import { anyObject, choice, flag, integer, list, mapOf, object, text, texts } from '../schema.ts';
import { sameIn, type Kind } from './kind.ts';

export function packageKinds(): Kind[] {
  const install = {
    'package*': text,
    commonLabels: mapOf(text),
    ignoreCrossplaneConstraints: flag,
    packagePullPolicy: text,
    packagePullSecrets: list(texts('name')),
    revisionActivationPolicy: text,
    revisionHistoryLimit: integer,
    skipDependencyResolution: flag,
  };
  const withRuntime = {
    spec: object({
      ...install,
      controllerConfigRef: texts('name*'),
      runtimeConfigRef: texts('apiVersion', 'kind', 'name*'),
    }),
  };
  const unchecked = { spec: anyObject };
  return [
    { kind: 'Configuration', plural: 'configurations', versions: { v1: { spec: object(install) } } },
    { kind: 'Provider', plural: 'providers', versions: { v1: withRuntime } },
    { kind: 'Function', plural: 'functions', versions: sameIn(['v1', 'v1beta1'], withRuntime) },
    {
      kind: 'DeploymentRuntimeConfig',
      plural: 'deploymentruntimeconfigs',
      versions: { v1beta1: { spec: runtimeConfigSpec() } },
    },
    { kind: 'ImageConfig', plural: 'imageconfigs', versions: { v1beta1: { spec: imageConfigSpec() } } },
    // Removed in Crossplane 2.
    { kind: 'ControllerConfig', plural: 'controllerconfigs', versions: { v1alpha1: unchecked } },
    // Only Crossplane writes these.
    { kind: 'ConfigurationRevision', plural: 'configurationrevisions', versions: { v1: unchecked } },
    { kind: 'ProviderRevision', plural: 'providerrevisions', versions: { v1: unchecked } },
    { kind: 'FunctionRevision', plural: 'functionrevisions', versions: sameIn(['v1', 'v1beta1'], unchecked) },
    { kind: 'Lock', plural: 'locks', versions: { v1beta1: { packages: list(anyObject) } } },
  ];
}

export function secretStoreKinds(): Kind[] {
  return [{ kind: 'StoreConfig', plural: 'storeconfigs', versions: { v1alpha1: { 'spec*': anyObject } } }];
}

function runtimeConfigSpec(): Mapping {
  const metadata = object({ name: text, labels: mapOf(text), annotations: mapOf(text) });
  const deployment = object({
    'selector*': anyObject,
    'template*': object({
      metadata: anyObject,
      spec: { ...object({ 'containers*': list({ ...texts('name*'), ...anyObject }) }), ...anyObject },
    }),
    minReadySeconds: integer,
    paused: flag,
    progressDeadlineSeconds: integer,
    replicas: integer,
    revisionHistoryLimit: integer,
    strategy: anyObject,
  });
  return object({
    deploymentTemplate: object({ metadata, spec: deployment }),
    serviceAccountTemplate: object({ metadata }),
    serviceTemplate: object({ metadata }),
  });
}

function imageConfigSpec(): Mapping {
  const authority = object({
    'name*': text,
    attestations: list(texts('name*', 'predicateType*')),
    key: object({ hashAlgorithm: text, 'secretRef*': texts('key*', 'name*') }),
    keyless: object({
      'identities*': list(texts('issuer', 'issuerRegExp', 'subject', 'subjectRegExp')),
      insecureIgnoreSCT: flag,
    }),
  });
  return object({
    'matchImages*': list(object({ 'prefix*': text, type: choice('Prefix') }), { minItems: 1 }),
    registry: object({ authentication: object({ 'pullSecretRef*': texts('name') }) }),
    rewriteImage: texts('prefix*'),
    runtime: anyObject,
    verification: object({
      'provider*': choice('Cosign'),
      cosign: object({ 'authorities*': list(authority) }),
    }),
  });
}
