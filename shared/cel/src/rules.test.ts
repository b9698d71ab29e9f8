import { clone } from '@krm-fleet/yaml';
import { faulty } from './fixtures/table.ts';
import { compileRules } from './index.ts';

const withRules = (schema, ...rules) => ({ ...schema, 'x-kubernetes-validations': rules });
const checker = (spec) => compileRules({ type: 'object', properties: { spec } });
const messages = (spec, value) => checker(spec)({ spec: value }).map(({ message }) => message);

test('faults name the field and have the text that the API server gives', () => {
  const resource = clone(faulty.resource);
  const faults = compileRules(faulty.schema)(resource);
  expect(faults.map(({ path, message }) => `${path.join('.')}: ${message}`)).toEqual(faulty.faults);
  expect(faults.map(({ path }) => path)).toContainEqual(['items', 2]);
  expect(resource).toEqual(faulty.resource);
});

test('a message of more than 5 KiB yields to the plain one', () => {
  const spec = withRules({ type: 'string' }, { rule: 'false', message: 'plain', messageExpression: 'self' });
  expect(messages(spec, 'é'.repeat(2561))).toEqual(['Invalid value: "string": plain']);
  expect(messages(spec, 'é'.repeat(2560))[0]).toContain('éé');
});

test('data of the wrong type is a fault of the rule, not a crash', () => {
  const spec = withRules({ type: 'array', items: { type: 'integer' } }, { rule: 'self.all(x, x > 0)' });
  for (const value of ['a', 1.5, ['a'], [{}], [[null]]]) expect(messages(spec, value)).toHaveLength(1);
});

describe('a broken rule', () => {
  const object = { type: 'object', properties: { a: { type: 'string' } } };

  test.each([
    [{ rule: 'self.a = 1' }, 'syntax error: found ='],
    [{ rule: 'self.?' }, 'syntax error'],
    [{ rule: 'true || self.b == 1' }, "undefined field 'b'"],
    [{ rule: 'true || self.a.shout()' }, "undeclared reference to 'shout'"],
    [{ rule: 'self == oldSelf && other' }, "undeclared reference to 'other'"],
    [{ rule: 'constructor(self)' }, "undeclared reference to 'constructor'"],
    [{ rule: "true || self.a.matches('(?=a)')" }, 'not a valid RE2 pattern'],
    [{ rule: 'true', messageExpression: '1 +' }, 'in messageExpression: 1 +'],
    [{ rule: 'true', fieldPath: '.b' }, 'fieldPath .b does not refer to a field'],
    [{ rule: 'true', fieldPath: 'a' }, 'fieldPath a must be made of'],
    [{ rule: 'self.a' }, 'rule must evaluate to a bool'],
    [{ rule: '('.repeat(20_000) }, 'nested too deeply'],
    [{ rule: 'true && '.repeat(20_000) }, 'longer than 100000 characters'],
    [{ message: 'no rule' }, 'has no rule'],
    ['self.a', 'has no rule'],
  ])('is reported, and the next still runs (%#)', (rule, text) => {
    expect(messages(withRules(object, rule, { rule: 'false' }), { a: 'x' })).toEqual([
      expect.stringContaining(text),
      'Invalid value: "object": failed rule: false',
    ]);
  });

  test('does not matter until a value reaches it', () => {
    expect(checker(withRules(object, { rule: '(' }))({})).toEqual([]);
  });
});

describe('the bounds on cost and work', () => {
  const numbers = { type: 'array', items: { type: 'integer' } };
  const upTo = (length) => Array.from({ length }, (_, index) => index);
  const doubled = (start, step) => `[${start}]${`.map(x, ${step})`.repeat(40)}`;
  const [COST, STEPS] = ['call cost exceeds limit for rule: runaway', 'was exceeded by rule: runaway'];

  test.each([
    ['self.all(a, self.all(b, a + b >= 0)) || true', COST],
    [`${doubled("'ab'", 'x + x')}.size() > 0`, COST],
    [`${doubled('[1]', 'x + x')}.size() > 0`, STEPS],
    [`${doubled('[1]', '[x, x]')}.all(x, x == x)`, STEPS],
    [`${doubled('[1]', '[x, x]')}.all(x, '%s'.format([x]) != '')`, STEPS],
    [`${doubled("'aa'", "x.replace('a', x)")}.size() > 0`, STEPS],
    ["quantity('1e999999999') == quantity('1')", STEPS],
    ['lists.range(9999999999).size() > 0', STEPS],
    [`'${'a'.repeat(90_000)}'.findAll('a').size() > 0`, STEPS],
  ])('stop a runaway rule, and those after it (%#)', (rule, ending) => {
    const spec = withRules(numbers, { rule, message: 'runaway' }, { rule: 'false' });
    expect(messages(spec, upTo(3000))).toEqual([expect.stringContaining(ending)]);
  });

  test.each([
    [doubled('1', '{x: x}'), 'the types in the expression are too large'],
    [`optional.of(1)${'.optMap(x, x)'.repeat(40)}`, 'too large once its macros are expanded'],
  ])('stop a rule that explodes when it is compiled (%#)', (rule, text) => {
    expect(messages(withRules(numbers, { rule }), [])).toEqual([expect.stringContaining(text)]);
  });

  test('count all rules of a resource together, and each resource anew', () => {
    // Each value costs 1 + 100,000.
    const check = checker({
      type: 'array',
      items: withRules({ type: 'string' }, { rule: "self.startsWith('a')" }),
    });
    const text = 'a'.repeat(1_000_000);
    expect(check({ spec: Array(120).fill(text) })).toEqual([
      { path: ['spec', 99], message: expect.stringContaining('running out of cost budget') },
    ]);
    expect(check({ spec: Array(99).fill(text) })).toEqual([]);
  });

  test('let a rule cost one million, and no more', () => {
    // 5 for each turn, and 5 for the rest.
    const spec = withRules(numbers, { rule: 'self.all(a, a >= 0) && size(self) > 0' });
    expect(messages(spec, upTo(199_999))).toEqual([]);
    expect(messages(spec, upTo(200_000))).toEqual([expect.stringContaining('actual cost limit exceeded')]);
  });
});
