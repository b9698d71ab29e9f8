import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  editFields,
  findField,
  formatFieldPath,
  parseFieldPath,
  parseSlashPath,
  parseVarPath,
  type Segment,
} from '../../../shared/kubernetes/src/field-path/index.ts';
import { InputError, type Resource } from '../../../shared/kubernetes/src/index.ts';
import { FieldTypes } from '../../../shared/kubernetes/src/types/index.ts';
import { equal, parseValues, type Value } from '../../../shared/yaml/src/index.ts';

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 10 });
const noise = textOf(...'.[]=\\/*-0 a(^$'.split(''), '\n', 'é', '\\.', '.[', '].');
const key = textOf('a', '.', '/', '-', '0', '=', ' ', 'é').filter(
  (text) => text !== '' && !text.startsWith('.'),
);
const steps = [
  'a',
  'l',
  'e',
  'j',
  'z',
  '0',
  '1',
  '2',
  '-',
  '*',
  '[k=v]',
  '[k=w]',
  '[=s]',
  '[k=.*]',
  '__proto__',
];
const route = fc.array(fc.constantFrom(...steps), { minLength: 1, maxLength: 5 });

const POOL = `{apiVersion: zoo/v1, kind: Pool, a: {z: null, 0: 1}, l: [{k: v, a: s}, s], e: "a: 1 # c\\nl: [s]", j: '{"a": {}}'}`;
const types = new FieldTypes([]);

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function holds(root: Value | undefined, segments: Segment[], wanted: string): boolean {
  const [segment, ...rest] = segments;
  if (!segment) return root === wanted;
  const value = typeof root === 'string' ? (parseValues(root)[0] ?? null) : (root ?? null);
  // A match may be a pattern, or on the field that was just written.
  if (segment.type !== 'key') return Array.isArray(value) && value.some((item) => holds(item, rest, wanted));
  return holds(findField(value, [segment])?.value, rest, wanted);
}

/** A write can be read back, and a path that reaches nothing changes nothing. */
function checkEdit(path: string, create: boolean, value: string): void {
  const [before, pool] = parseValues(`${POOL}\n---\n${POOL}`) as [Resource, Resource];
  const segments = parseFieldPath(path);
  let writes = 0;
  const newValue = () => (writes++, { value });
  const miss = editFields(pool, segments, { types, create, newValue, beforeRename() {} });
  assert.ok(miss || writes > 0);
  assert.ok(writes === 0 ? equal(before, pool) : holds(pool, segments, value));
}

export default function fuzz(numRuns: number, seed: number): void {
  const inputs = [noise, fc.array(key, { minLength: 1, maxLength: 4 }), route, fc.boolean()] as const;
  fc.assert(
    fc.property(...inputs, (text, keys, path, create) => {
      for (const parse of [parseFieldPath, parseVarPath, parseSlashPath])
        assert.notEqual(unlessRefused(() => parse(text))?.length, 0);
      const read = parseFieldPath(formatFieldPath(keys)).map((step) => step.type === 'key' && step.key);
      assert.deepEqual(read, keys);
      checkEdit(path.join('.'), create, text);
    }),
    { numRuns, seed },
  );
}
