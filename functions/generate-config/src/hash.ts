import { utf8Bytes } from '@krm-fleet/kubernetes/field-path';
import { isMap, type Mapping, type Resource } from '@krm-fleet/sdk';
import { goJson, toJson } from '@krm-fleet/yaml';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** Keeps a hash from spelling a word or reading as a number. */
const SWAPS: Record<string, string> = { 0: 'g', 1: 'h', 3: 'k', a: 'm', e: 't' };

/** kustomize means to hash the name too, but always finds it empty. */
function hashedPart(resource: Resource): Mapping {
  const { kind, data, type, binaryData, stringData } = resource;
  const common = { kind, name: '', data: data ?? '' };
  if (kind === 'ConfigMap') return { ...common, binaryData: isMap(binaryData) ? binaryData : undefined };
  if (kind !== 'Secret') return resource;
  return { ...common, type: type ?? '', stringData: isMap(stringData) ? stringData : undefined };
}

/** The ten characters that kustomize puts after a generated name. */
export function hashOf(resource: Resource): string {
  const digits = bytesToHex(sha256(utf8Bytes(goJson(hashedPart(resource), toJson)))).slice(0, 10);
  return digits.replace(/[013ae]/g, (digit) => SWAPS[digit] ?? digit);
}
