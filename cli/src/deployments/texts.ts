import { isContainer, type Key, type Path, type Value } from '@krm-fleet/yaml';

/** A value that sops has encrypted. */
export const CIPHERTEXT = /^ENC\[AES256_GCM,/;

/** The keys and strings within a value that match a pattern. A key has the path of its entry. */
export function textsIn(root: Value, pattern: RegExp): { text: string; path: Path; isKey: boolean }[] {
  const found: ReturnType<typeof textsIn> = [];
  const path: Key[] = [];
  const visit = (value: Value | undefined, key: Key): void => {
    path.push(key);
    if (typeof key === 'string' && pattern.test(key)) found.push({ text: key, path: [...path], isKey: true });
    if (typeof value !== 'string') enter(value);
    else if (pattern.test(value)) found.push({ text: value, path: [...path], isKey: false });
    path.pop();
  };
  const enter = (value: Value | undefined): void => {
    if (Array.isArray(value)) value.forEach(visit);
    else if (isContainer(value)) for (const key in value) visit(value[key], key);
  };
  enter(root);
  return found;
}
