import type { Resource } from '@krm-fleet/kubernetes';
import { utf8Bytes } from '@krm-fleet/kubernetes/field-path';
import { isMap, keysOf, toJson, type Mapping, type Value } from '@krm-fleet/yaml';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** Keeps a hash from spelling a word or reading as a number. */
const SWAPS: Record<string, string> = { 0: 'g', 1: 'h', 3: 'k', a: 'm', e: 't' };

/** JSON as Go writes it: keys in order, and nothing that HTML would take for markup. */
function goJson(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(goJson).join(',')}]`;
  if (isMap(value)) {
    const entries = keysOf(value)
      .sort()
      .map((key) => `${goJson(key)}:${goJson(value[key])}`);
    return `{${entries.join(',')}}`;
  }
  if (typeof value !== 'string') return toJson(value ?? null);
  return JSON.stringify(value).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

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
  const digits = bytesToHex(sha256(utf8Bytes(goJson(hashedPart(resource))))).slice(0, 10);
  return digits.replace(/[013ae]/g, (digit) => SWAPS[digit] ?? digit);
}
