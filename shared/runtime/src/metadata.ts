import { clone, type Value } from '@krm-fleet/yaml';
import type { KrmFunction } from './define.ts';

/** One JSON Schema for all of a function's configs, for editors. */
export function jsonSchemaFor(fn: KrmFunction): object {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `${fn.name} config`,
    description: fn.summary,
    anyOf: fn.configs.map(({ shape }) => shape.schema.json),
  };
}

/** The catalog entry for a function, named after its first config. */
export function functionDefinitionFor(fn: KrmFunction, image: string): Value {
  const [main] = fn.configs;
  const [group, version] = main?.apiVersion.split('/') ?? [];
  const definition: unknown = {
    apiVersion: 'config.kubernetes.io/v1alpha1',
    kind: 'KRMFunctionDefinition',
    metadata: { name: fn.name },
    spec: {
      group,
      description: fn.summary,
      publisher: 'krm-fleet',
      names: { kind: main?.kind },
      versions: [
        {
          name: version,
          idempotent: fn.idempotent,
          usage: 'README.md',
          examples: ['examples'],
          runtime: { container: { image, requireNetwork: false, requireStorageMount: false } },
          schema: { openAPIV3Schema: main?.shape.schema.json },
        },
      ],
    },
  };
  return clone(definition as Value);
}
