import { schemaOfKey } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';

const STEP = /\.([^.[\]]+)|\['((?:[^'\\]|\\[abfnrtv'\\])*)'\]/y;
const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The keys in a rule's `fieldPath`, such as `.limits['nvidia.com/gpu']`. Throws if the schema lacks one. */
export function parseFieldPath(text: string, schema: Mapping): string[] {
  const keys: string[] = [];
  let current: Mapping | undefined = schema;
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length;) {
    const [, plain, quoted] = STEP.exec(text) ?? [];
    const key = plain ?? quoted?.replace(/\\(.)/g, (_, letter: string) => CONTROLS[letter] ?? letter);
    if (key === undefined) throw new Error(`fieldPath ${text} must be made of .name and ['name'] steps`);
    current = schemaOfKey(current, key);
    if (!current) throw new Error(`fieldPath ${text} does not refer to a field in the schema`);
    keys.push(key);
  }
  return keys;
}
