// Damages the expressions of shared/cel's fixtures, and compares what we and a real API server make of them.
import fc from 'fast-check';
import { API_SERVER_PROGRAMS, describeWith, useApiServer } from '@krm-fleet/testing';
import { Budget } from '../../shared/cel/src/budget.ts';
import { sample, tables } from '../../shared/cel/src/fixtures/table.ts';
import { compileCheck } from '../../shared/cel/src/rule.ts';
import { Validator } from '../../shared/validator/src/index.ts';
import { Judge } from '../../shared/validator/src/testing/judge.ts';
import { crdWith } from '../../shared/validator/src/testing/seeds.ts';

const COUNT = Number(process.env.CEL_RUNS ?? 500);
const seed = Number(process.env.CEL_SEED ?? 134);

const rows = tables.flatMap(([, table]) => table);
const text = (maxLength) => ({ type: 'string', maxLength });
const withRules = (properties, rules) => ({
  type: 'object',
  properties: Object.assign({}, sample.schema.properties, properties),
  'x-kubernetes-validations': rules.map((rule) => ({ rule, message: 'no' })),
});

/** A field, function, literal or operator gives way to another, or a token is dropped. */
function damagedRules() {
  const rules = rows.map(({ rule }) =>
    rule.match(/self\.\w+|'[^']*'|\.\w+\(|[\d.]*\d\w*|\w+|[=!<>]=|&&|\|\||[^]/g),
  );
  const sortOf = (token) =>
    [/^self\./, /^\.\w+\(/, /^['\d]/, /^\w/, /^[-=!<>&|+*]/].findIndex((form) => form.test(token));
  const tokens = [...new Set(rules.flat())];
  const bySort = (sort) => tokens.filter((token) => sortOf(token) === sort);
  const picks = fc.noBias(fc.tuple(fc.constantFrom(...rules), fc.nat(), fc.nat()));
  return fc.sample(picks, { seed, numRuns: COUNT }).map(([rule, place, choice]) => {
    const places = [...rule.keys()].filter((at) =>
      choice % 10 === 0 ? rule[at] !== ' ' : sortOf(rule[at]) >= 0,
    );
    const at = places[place % places.length];
    const others = bySort(sortOf(rule[at]));
    return rule.with(at, choice % 10 === 0 ? '' : others[choice % others.length]).join('');
  });
}

describeWith(API_SERVER_PROGRAMS, 'compiling and pricing CEL beside a real API server', () => {
  const server = useApiServer();

  test('each rule is refused by both, or has the same estimate', async () => {
    const judge = new Judge(server.kubeconfig, []);
    const rules = [...rows.map(({ rule }) => rule), ...damagedRules()];
    // The padding takes each rule just past the limit, where the complaint tells its cost to the unit.
    const padded = rules.map((rule) => `(${rule}) ? self.pad.contains(self.pad) : false`);
    const crd = crdWith({
      spec: { type: 'array', maxItems: 10, items: withRules({ pad: text(2500) }, padded) },
    });
    const outcomes = (complaints) => {
      const found = rules.map((rule) => [rule, 'accepted']);
      for (const { field, message } of complaints) {
        const entry = found[/validations\[(\d+)\]\.rule$/.exec(field)?.[1]];
        if (entry && !message.includes('contributed to'))
          entry[1] = /by factor of ([^x]+)/.exec(message)?.[1] ?? 'refused';
      }
      return found.map((entry) => entry.join('  => '));
    };
    const theirs = outcomes(await judge.complaints(crd));
    judge.close();
    const ours = outcomes(new Validator([]).validate(crd).faults);
    expect(theirs.filter((line) => line.endsWith('refused')).length).toBeGreaterThan(COUNT / 4);
    expect(theirs.filter((line) => /=> 1\.\d{6}$/.test(line)).length).toBeGreaterThan(COUNT / 4);
    expect(ours.flatMap((line, at) => (line === theirs[at] ? [] : [[line, theirs[at]]]))).toEqual([]);
  }, 600_000);

  test('a rule passes at a cost of one million, and fails at one more', async () => {
    const rules = new Map(tables).get('costs.txt').map(({ rule }) => rule);
    // `startsWith` costs a tenth of its receiver's length, although the estimate goes by its argument's.
    const padding = "self.turns.all(i, self.coarse.startsWith('')) && self.fine.startsWith('')";
    const pads = {
      which: { type: 'integer' },
      turns: { type: 'array', maxItems: 200, items: { type: 'integer' } },
      coarse: text(1e5),
      fine: text(1e6),
    };
    const schemaOf = (some) =>
      withRules(
        pads,
        some.map((rule) => `self.which != ${rules.indexOf(rule)} || ((${rule}) || true) && ${padding}`),
      );
    const resourceOf = (spec) => ({
      apiVersion: 'test.example.com/v1',
      kind: 'Sample',
      metadata: { name: 'a' },
      spec,
    });
    const base = { ...sample.value, turns: Array(199).fill(0), coarse: 'a'.repeat(50_000), fine: '' };

    const judge = new Judge(server.kubeconfig, [crdWith({ spec: schemaOf(rules) })]);
    await judge.install([resourceOf({ ...base, which: -1 })]);

    const different = [];
    for (const rule of rules) {
      const [budget, spec] = [new Budget(), { ...base, which: rules.indexOf(rule) }];
      const schema = schemaOf([rule]);
      compileCheck(schema['x-kubernetes-validations'], schema)(spec, [], budget, false);
      const statusAt = async (cost) =>
        (await judge.rule(resourceOf({ ...spec, fine: 'a'.repeat((cost - budget.usedCost) * 10 - 5) })))
          .status;
      const statuses = [await statusAt(1_000_000), await statusAt(1_000_001)];
      if (statuses.join() !== 'valid,invalid') different.push([rule, statuses.join()]);
    }
    judge.close();
    expect(different).toEqual([]);
  }, 600_000);
});
