import { isText } from '@krm-fleet/kubernetes';
import { child, isMap, valueAt, type Mapping, type Value } from '@krm-fleet/yaml';
import { PullError } from './pull-error.ts';
import { isDigest } from './reference.ts';
import { parseObject } from './json.ts';
import type { RegistryClient } from './registry.ts';

export interface Descriptor {
  digest: string;
  size: number;
  annotations?: Mapping | undefined;
}

export interface Image {
  client: RegistryClient;
  /** Of what the version names, which may be an index. */
  digest: string;
  /** The lowest first. */
  layers: Descriptor[];
}

const MAX_NESTED_INDEXES = 4;

export async function fetchImage(client: RegistryClient, version: string): Promise<Image> {
  const { body, digest } = await client.manifest(version);
  let manifest = parseObject(body);
  for (let depth = 0; depth < MAX_NESTED_INDEXES && Array.isArray(manifest?.manifests); depth++)
    manifest = parseObject((await client.manifest(pickPlatform(manifest.manifests).digest)).body);
  if (!Array.isArray(manifest?.layers)) throw new PullError('its manifest is not that of an OCI image');
  return { client, digest, layers: manifest.layers.map(descriptorOf) };
}

/** Crossplane takes linux/amd64. Schemas are the same on every platform, so any other will do too. */
function pickPlatform(manifests: Value[]): Descriptor {
  const platform = (entry: Value, key: string): Value | undefined => valueAt(entry, ['platform', key]);
  // Attestations are listed as images for the platform "unknown".
  const images = manifests.filter((entry) => platform(entry, 'os') !== 'unknown');
  const chosen =
    images.find(
      (entry) => platform(entry, 'os') === 'linux' && platform(entry, 'architecture') === 'amd64',
    ) ?? images[0];
  if (chosen === undefined) throw new PullError('its index lists no image');
  return descriptorOf(chosen);
}

function descriptorOf(value: Value): Descriptor {
  const [digest, size, annotations] = ['digest', 'size', 'annotations'].map((key) => child(value, key));
  if (!isText(digest) || !isDigest(digest) || typeof size !== 'number' || size < 0)
    throw new PullError('its manifest has an entry without a valid digest and size');
  return { digest, size, annotations: isMap(annotations) ? annotations : undefined };
}
