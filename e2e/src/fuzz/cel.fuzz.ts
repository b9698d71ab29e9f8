import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseFieldPath } from '../../../shared/cel/src/field-path.ts';
import { sample, tables } from '../../../shared/cel/src/fixtures/table.ts';
import { compileRules } from '../../../shared/cel/src/index.ts';

function faultsOf(rule: string): string[] {
  const spec = { ...sample.schema, 'x-kubernetes-validations': [{ rule, message: 'no' }] };
  return compileRules({ properties: { spec } })({ spec: sample.value }).map(({ message }) => message);
}

/** An expression in optional syntax, and the integer that it must give. */
type Known = [text: string, value: number];

const gap = fc.constantFrom('', '', ' ', '\n', ' // it\'s .?a [?b] "\n');
const tricky = fc.string({ unit: fc.constantFrom(...'.?[]{},:\'"\\/ rb'.split(''), 'optional_', '😀') });

const literal: fc.Arbitrary<Known> = fc
  .tuple(tricky, fc.constantFrom("'", '"', "'''", '"""'), fc.boolean())
  .map(([text, quote, isRaw]) => {
    const content = isRaw ? text.replaceAll(quote.charAt(0), '') : text;
    const written = isRaw ? `r${quote}${content}` : quote + content.replace(/['"\\]/g, '\\$&');
    return [`size(${written}${quote})`, Array.from(content).length];
  });

const { known } = fc.letrec<{ known: Known }>((tie) => ({
  known: fc.oneof(
    { maxDepth: 4 },
    literal,
    fc.tuple(tie('known'), tie('known'), gap, fc.nat(9)).map(([[a, x], [b, y], _, form]): Known => {
      const forms: Known[] = [
        [`{'k': ${a}}.${_}?${_}k.orValue(${b})`, x],
        [`{'k': ${a}}.?optional_.orValue(${b})`, y],
        [`[${a}][${_}?${b}].orValue(99)`, y === 0 ? x : 99],
        [`[${a},${_}?optional.none(), ?optional.of(${b})].sum()`, x + y],
        [`{${_}?true ? 'k' : 'j': optional.of(${a}), ?'j': optional.none()}.k`, x],
        [`(${a} > ${b}${_}? 1 : 2)`, x > y ? 1 : 2],
        [`optional.of(${a}).optMap(v, v + ${b}).value()`, x + y],
        [`[${a}, ${b}].transformList(i, v, i * v).sum()`, y],
        [`[${a}].map(optional_, [optional_, ${b}].transformMap(i, v, v)[0])[0]`, x],
        [`optional.none().or([${a}][?1]).orValue(${b})`, y],
      ];
      return forms[form] ?? [a, x];
    }),
  ),
}));

const keepsMeaning = fc.property(known, ([text, value]) =>
  assert.deepEqual(faultsOf(`${text} == ${value}`), []),
);

const rules = tables.flatMap(([, rows]) => rows.map(({ rule }) => rule.match(/'[^']*'|\w+|[^]/g) ?? []));
const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...new Set(rules.flat())));
const ENGINE_ERROR =
  /is not (a function|iterable|defined)|Cannot (read|convert|mix)|Invalid (array|string|time|typed)|BigInt|Not a CEL value|[Uu]nsupported input|\[object/;

/** Whatever a damaged rule means, the answer is in CEL's terms and not the JavaScript engine's. */
const survivesDamage = fc.property(
  fc.constantFrom(...rules),
  fc.array(edit, { minLength: 1, maxLength: 2 }),
  (rule, edits) => {
    const tokens = [...rule];
    for (const [at, removed, token] of edits) tokens.splice(at % (tokens.length + 1), removed, token);
    const faults = faultsOf(tokens.join(''));
    assert.ok(faults.length <= 1);
    assert.doesNotMatch(faults.join(), ENGINE_ERROR);
  },
);

const readsFieldPaths = fc.property(fc.array(tricky, { maxLength: 4 }), (keys) => {
  const schema = keys.reduce((inner) => ({ additionalProperties: inner }), {});
  const steps = keys.map((key) => (/^\w+$/.test(key) ? `.${key}` : `['${key.replace(/['\\]/g, '\\$&')}']`));
  assert.deepEqual(parseFieldPath(steps.join(''), schema), keys);
});

export default function fuzz(numRuns: number, seed: number): void {
  fc.assert(keepsMeaning, { numRuns, seed });
  fc.assert(survivesDamage, { numRuns, seed });
  fc.assert(readsFieldPaths, { numRuns, seed });
}
