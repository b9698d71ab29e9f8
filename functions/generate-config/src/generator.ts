import { hasPlaceholder, isConfigKey, isLocalConfig } from '@krm-fleet/kubernetes';
import { encodeBase64, utf8Text } from '@krm-fleet/kubernetes/field-path';
import type { Dialect } from '@krm-fleet/runtime';
import { InputError, type ConfigContext, type Mapping, type Resource } from '@krm-fleet/sdk';
import { clone, newMap, setChild, setPlainKey } from '@krm-fleet/yaml';
import { loadPairs, type Pair } from './pairs.ts';
import type { GeneratorEntry, GeneratorOptions } from './schema.ts';

/** One entry of `configMapGenerator` or `secretGenerator`, with its files read. */
export interface Generator {
  kind: 'ConfigMap' | 'Secret';
  entry: GeneratorEntry;
  name: string;
  namespace: string | undefined;
  options: GeneratorOptions;
  /** The options that the entry's own were laid over. */
  common: GeneratorOptions;
  pairs: Pair[];
}

/** `defaults` are a kustomization's `generatorOptions`, or a config's own name and namespace. */
export function loadGenerator(
  kind: Generator['kind'],
  entry: GeneratorEntry,
  defaults: Pick<GeneratorEntry, 'name' | 'namespace' | 'options'>,
  context: ConfigContext,
): Generator {
  const [own = {}, common = {}] = [entry.options, defaults.options];
  const name = entry.name || defaults.name || '';
  if (name === '') context.report.error(`is required: the name of the ${kind}`, entry, ['name']);
  const options = {
    labels: { ...common.labels, ...own.labels },
    annotations: { ...common.annotations, ...own.annotations },
    disableNameSuffixHash: own.disableNameSuffixHash || common.disableNameSuffixHash,
    immutable: own.immutable || common.immutable,
  };
  const namespace = entry.namespace || defaults.namespace || undefined;
  return { kind, entry, name, namespace, options, common, pairs: loadPairs(entry, context) };
}

const LINE_LENGTH = 70;

/** The line breaks are part of the value in kustomize, and so of the hash. */
function wrappedBase64(bytes: Uint8Array): string {
  const text = encodeBase64(bytes);
  return text.length < LINE_LENGTH ? text : text.replace(/.{1,70}/g, '$&\n');
}

/** The resource, and the pair behind each key. Throws InputError. */
export function makeResource(generator: Generator, dialect: Dialect): [Resource, Map<string, Pair>] {
  const { kind, entry, name, namespace, options } = generator;
  const filled = (pairs: Mapping = {}): Mapping | undefined =>
    Object.keys(pairs).length > 0 ? pairs : undefined;
  const metadata = {
    name,
    namespace,
    labels: filled(options.labels),
    annotations: filled(options.annotations),
  };
  const resource: Resource = clone({
    apiVersion: 'v1',
    kind,
    metadata,
    immutable: options.immutable || undefined,
    ...(kind === 'Secret' && { type: entry.type || 'Opaque', data: {} }),
  });

  const sources = new Map<string, Pair>();
  for (const pair of generator.pairs) {
    const { key, bytes, env } = pair;
    if (env && env.longest >= dialect.envLineLimit) continue;
    if (sources.has(key)) throw refusal(pair, 'is given twice; remove one of the two');
    if (dialect.checksGeneratedKeys && !isConfigKey(key) && !hasPlaceholder(key) && !isLocalConfig(resource))
      throw refusal(pair, 'is not a valid key: use at most 253 letters, digits and `-_.`', kind === 'Secret');
    sources.set(key, pair);
    const text = kind === 'ConfigMap' ? utf8Text(bytes) : undefined;
    const map = (resource[kind === 'Secret' || text !== undefined ? 'data' : 'binaryData'] ??=
      newMap()) as Mapping;
    setChild(map, key, text ?? wrappedBase64(bytes));
    setPlainKey(map, key);
  }
  return [resource, sources];
}

/** A bad key in a Secret's env file is most likely the second line of a value. */
function refusal(
  { key, from: [where, ...path], env }: Pair,
  problem: string,
  mayBeSecret = false,
): InputError {
  const what = mayBeSecret ? 'the key' : `the key "${key}"`;
  return new InputError(`${what}${env ? ` on line ${env.line} of ${env.file}` : ''} ${problem}`, where, path);
}
