import { deepStrictEqual, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { parseAllDocuments } from 'yaml';
import { toJson } from '../emit.ts';
import { parseValues, parseYaml } from '../parse.ts';
import { renderDocument } from '../splice.ts';
import { isContainer, type Value } from '../value.ts';
import { Dice } from './dice.ts';
import { randomEdit } from './random-edit.ts';
import { RandomText } from './random-text.ts';

/** Comparable across readers: keys sorted, and every number as a double. */
function canonical(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value)) return value.map(canonical);
  if (!isContainer(value)) return value;
  const entries = value instanceof Map ? [...(value as Map<unknown, unknown>)] : Object.entries(value);
  const byKey = new Map(entries.map(([key, inner]) => [String(key), canonical(inner)]));
  return { map: [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)) };
}

/** What the `yaml` library reads, or undefined if it rejects the text. */
function secondOpinion(text: string): unknown {
  const [document] = parseAllDocuments(text, { version: '1.1', merge: true, uniqueKeys: false });
  return document && document.errors.length === 0
    ? canonical(document.toJS({ mapAsMap: true, maxAliasCount: -1 }))
    : undefined;
}

function commentsIn(text: string): string[] {
  return (text.match(/# (?:head|note|why|tail)/g) ?? []).sort();
}

const rolls = fc.array(fc.nat(9999), { minLength: 0, maxLength: 250, size: 'max' });

/** No edit gives the same bytes, and any edits read back as intended, to us and to another reader. Comments stay. */
export function checkSplice(numRuns: number, seed: number): void {
  const property = fc.property(rolls, rolls, (textRolls, editRolls) => {
    const text = new RandomText(new Dice(textRolls)).document();
    const documents = parseYaml(text);
    strictEqual(documents.map(renderDocument).join(''), text);

    const data: Value = documents.find(({ value }) => value !== null)?.value ?? null;
    // The library has quirks of its own; it judges only texts that it read as we did.
    const agreedBefore = JSON.stringify(secondOpinion(text)) === JSON.stringify(canonical(data));
    const dice = new Dice(editRolls);
    const removes = Array.from({ length: 1 + dice.below(3) }, () => randomEdit(data, dice)).includes(true);
    let edited = '';
    try {
      edited = documents.map(renderDocument).join('');
      deepStrictEqual(canonical(parseValues(edited)), canonical([data]));
      if (!removes) deepStrictEqual(commentsIn(edited), commentsIn(text));
      if (agreedBefore && !toJson(data).includes('"<<"'))
        deepStrictEqual(secondOpinion(edited), canonical(data));
    } catch (cause) {
      throw new Error(`${JSON.stringify(text)} became ${JSON.stringify(edited)}, not ${toJson(data)}`, {
        cause,
      });
    }
  });
  fc.assert(property, { numRuns, seed });
}
