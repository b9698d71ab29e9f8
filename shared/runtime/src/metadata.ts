import { clone, type Value } from '@krm-fleet/yaml';
import type { JsonSchema } from './config/schema.ts';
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

/** OpenAPI has no lists of types. Text that may go unquoted is a string, and a file name or its content is left open. */
function asOpenApi({ type, properties, items, additionalProperties, ...keywords }: JsonSchema): object {
  const isText = Array.isArray(type) && type.includes('number');
  return {
    type: Array.isArray(type) ? (isText ? 'string' : undefined) : type,
    ...keywords,
    properties:
      properties &&
      Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, asOpenApi(field)])),
    items: items && asOpenApi(items),
    additionalProperties:
      typeof additionalProperties === 'object' ? asOpenApi(additionalProperties) : additionalProperties,
  };
}

/** What a catalog says of a function, and its definition does not. */
export interface Listing {
  image: string;
  tags: ('mutator' | 'generator' | 'validator')[];
  /** Whether any of its configs makes it use the network. */
  usesNetwork: boolean;
  /** Its folder, and those of its examples. */
  source: string;
  examples: string[];
}

/** The catalog entry for a function: kustomize's KRMFunctionDefinition, with the keys of kpt's catalog beside it. */
export function functionDefinitionFor(fn: KrmFunction, listing: Listing): Value {
  const { image, tags, usesNetwork, source, examples } = listing;
  const [main] = fn.configs;
  const [group] = main?.apiVersion.split('/') ?? [];
  // A generator's configs are the versions of one kind.
  const versions = fn.crd ? fn.configs : fn.configs.slice(0, 1);
  const definition: unknown = {
    apiVersion: 'config.kubernetes.io/v1alpha1',
    kind: 'KRMFunctionDefinition',
    metadata: { name: fn.name },
    // kpt's catalog adds the tag itself.
    image: image.replace(/:[^:/]*$/, ''),
    description: fn.summary,
    tags,
    sourceURL: source,
    examplePackageURLs: examples,
    emails: [],
    license: 'NOASSERTION',
    spec: {
      group,
      description: fn.summary,
      publisher: 'krm-fleet',
      names: { kind: main?.kind },
      versions: versions.map(({ apiVersion, shape }) => ({
        name: apiVersion.split('/')[1],
        idempotent: fn.idempotent,
        usage: 'README.md',
        examples: ['examples'],
        runtime: { container: { image, requireNetwork: usesNetwork, requireStorageMount: false } },
        schema: { openAPIV3Schema: asOpenApi(shape.schema.json) },
      })),
    },
  };
  return clone(definition as Value);
}
