import type { Mapping } from '@krm-fleet/yaml';
import {
  anyObject,
  anything,
  choice,
  flag,
  integer,
  list,
  mapOf,
  object,
  rules,
  text,
  texts,
  withDefault,
} from '../schema.ts';
import { sameIn, type Kind } from './kind.ts';
import { pipeline } from './functions.ts';
import { resourcesModeFields } from './patches.ts';
import { usageSpec } from './usages.ts';

export function extensionKinds(): Kind[] {
  return [
    {
      kind: 'CompositeResourceDefinition',
      plural: 'compositeresourcedefinitions',
      versions: {
        v1: { spec: xrdSpec(withDefault(choice('LegacyCluster', 'Namespaced', 'Cluster'), 'LegacyCluster')) },
        v2: { spec: xrdSpec(withDefault(choice('Namespaced', 'Cluster'), 'Namespaced')) },
      },
    },
    { kind: 'Composition', plural: 'compositions', versions: { v1: { spec: compositionSpec({}) } } },
    {
      kind: 'CompositionRevision',
      plural: 'compositionrevisions',
      versions: sameIn(['v1', 'v1beta1'], { spec: compositionSpec({ 'revision*': integer }) }),
    },
    {
      kind: 'EnvironmentConfig',
      plural: 'environmentconfigs',
      versions: sameIn(['v1beta1', 'v1alpha1'], { data: mapOf(anything) }),
    },
    {
      kind: 'Usage',
      plural: 'usages',
      versions: sameIn(['v1beta1', 'v1alpha1'], { 'spec*': usageSpec({}) }),
    },
    {
      kind: 'ManagedResourceActivationPolicy',
      plural: 'managedresourceactivationpolicies',
      versions: { v1alpha1: { spec: object({ 'activate*': list(text, { minItems: 1 }) }) } },
    },
    {
      kind: 'ManagedResourceDefinition',
      plural: 'managedresourcedefinitions',
      versions: { v1alpha1: { spec: anyObject } },
    },
  ];
}

function compositionSpec(more: Mapping): Mapping {
  return object(
    {
      'compositeTypeRef*': texts('apiVersion*', 'kind*'),
      // With no default: it is Resources in Crossplane 1, and Pipeline in 2.
      mode: choice('Resources', 'Pipeline'),
      pipeline: pipeline(),
      publishConnectionDetailsWithStoreConfigRef: texts('name*'),
      writeConnectionSecretsToNamespace: text,
      ...resourcesModeFields(),
      ...more,
    },
    rules(
      [
        "has(self.pipeline) || (has(self.mode) ? self.mode == 'Resources' : has(self.resources))",
        'an array of pipeline steps is required in Pipeline mode',
      ],
      [
        "!has(self.mode) || self.mode != 'Resources' || has(self.resources)",
        'an array of resources is required in Resources mode',
      ],
    ),
  );
}

function xrdSpec(scope: Mapping): Mapping {
  const names = object(
    {
      'kind*': text,
      'plural*': text,
      singular: text,
      listKind: text,
      shortNames: list(text),
      categories: list(text),
    },
    rules(
      ['self.plural == self.plural.lowerAscii()', 'Plural name must be lowercase'],
      [
        '!has(self.singular) || self.singular == self.singular.lowerAscii()',
        'Singular name must be lowercase',
      ],
    ),
  );
  const version = object({
    'name*': text,
    'served*': flag,
    'referenceable*': flag,
    deprecated: flag,
    deprecationWarning: { ...text, maxLength: 256 },
    schema: object({ openAPIV3Schema: anyObject }),
    subresources: anyObject,
    additionalPrinterColumns: list(
      object({
        'name*': text,
        'type*': text,
        'jsonPath*': text,
        description: text,
        format: text,
        priority: integer,
      }),
    ),
  });
  return object(
    {
      'group*': text,
      'names*': names,
      'versions*': list(version),
      scope,
      claimNames: names,
      connectionSecretKeys: list(text),
      conversion: conversion(),
      defaultCompositeDeletePolicy: choice('Background', 'Foreground'),
      defaultCompositionRef: texts('name*'),
      defaultCompositionRevisionSelector: object({
        matchLabels: mapOf(text),
        matchExpressions: list(object({ 'key*': text, 'operator*': text, values: list(text) })),
      }),
      defaultCompositionUpdatePolicy: choice('Automatic', 'Manual'),
      enforcedCompositionRef: texts('name*'),
      metadata: object({ labels: mapOf(text), annotations: mapOf(text) }),
    },
    rules(
      [
        "self.scope == 'LegacyCluster' || !has(self.claimNames)",
        'Only LegacyCluster composite resources can offer claims',
      ],
      [
        "self.scope == 'LegacyCluster' || !has(self.connectionSecretKeys)",
        'Only LegacyCluster composite resources support connection secrets',
      ],
    ),
  );
}

function conversion(): Mapping {
  const service = object({ 'name*': text, 'namespace*': text, path: text, port: integer });
  return object({
    'strategy*': text,
    webhook: object({
      'conversionReviewVersions*': list(text),
      clientConfig: object({ caBundle: { ...text, format: 'byte' }, service, url: text }),
    }),
  });
}
