import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openLists } from '@krm-fleet/kubernetes';
import { clone, parseValues } from '@krm-fleet/yaml';
import { Validator } from './index.ts';

// Model-written resources, sorted by a real kube-apiserver 1.34.3. `# field:` is the field that it named.
const folder = join(__dirname, '../fixtures/verdicts');
const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
const schemas = parseValues(read('schemas.yaml'));
const DUPLICATE_KEY = 'builtin-schema-duplicate-key.yaml';

/** The verdict is on a file's last document. Those before it are its CRDs. */
function caseOf(text) {
  const documents = parseValues(text);
  const [{ value: resource }] = openLists(documents.pop());
  return { resource, validator: new Validator([...schemas, ...documents]) };
}

test.each(readdirSync(join(folder, 'valid')))('%s is valid, and is not changed', (name) => {
  const { resource, validator } = caseOf(read('valid', name));
  const before = clone(resource);
  expect(validator.validate(resource)).toEqual({ status: 'valid', faults: [] });
  expect(resource).toEqual(before);
});

test.each(readdirSync(join(folder, 'invalid')).filter((name) => name !== DUPLICATE_KEY))(
  '%s is invalid, in the field that the server names',
  (name) => {
    const text = read('invalid', name);
    const field = /^# field: (.*)/.exec(text)[1].replace('(root)', '');
    const { resource, validator } = caseOf(text);
    const { status, faults } = validator.validate(resource);
    expect(status).toBe('invalid');
    expect(['(none)', ...faults.map((fault) => fault.field)]).toContain(field);
  },
);

test('a duplicate key is refused when the file is read', () => {
  expect(() => parseValues(read('invalid', DUPLICATE_KEY))).toThrow(/mode/);
});
