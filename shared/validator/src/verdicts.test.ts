import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openLists } from '@krm-fleet/kubernetes';
import { clone, parseValues } from '@krm-fleet/yaml';
import { Validator } from './index.ts';

// Model-written resources, sorted by a real kube-apiserver 1.34.3. `# field:` is the field that it named.
const folder = join(__dirname, '../fixtures/verdicts');
const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
const validator = new Validator(parseValues(read('schemas.yaml')));
const DUPLICATE_KEY = 'builtin-schema-duplicate-key.yaml';

test.each(readdirSync(join(folder, 'valid')))('%s is valid, and is not changed', (name) => {
  const [{ value: resource }] = openLists(parseValues(read('valid', name))[0]);
  const before = clone(resource);
  expect(validator.validate(resource)).toEqual({ status: 'valid', faults: [] });
  expect(resource).toEqual(before);
});

test.each(readdirSync(join(folder, 'invalid')).filter((name) => name !== DUPLICATE_KEY))(
  '%s is invalid, in the field that the server names',
  (name) => {
    const text = read('invalid', name);
    const field = /^# field: (.*)/.exec(text)[1].replace('(root)', '');
    const { status, faults } = validator.validate(parseValues(text)[0]);
    expect(status).toBe('invalid');
    expect(['(none)', ...faults.map((fault) => fault.field)]).toContain(field);
  },
);

test('a duplicate key is refused when the file is read', () => {
  expect(() => parseValues(read('invalid', DUPLICATE_KEY))).toThrow(/mode/);
});
