import assert from 'node:assert/strict';
import fc from 'fast-check';
import { clone, equal, isContainer, setChild, toJson, type Container, type Value } from '@krm-fleet/yaml';
import { readFolder, seedCrds } from '../../../shared/validator/src/testing/seeds.ts';
import { Validator } from '../../../shared/validator/src/validator.ts';

const SECRET = 'c2VjcmV0LXRleHQ';
const key = fc.constantFrom('__proto__', 'constructor', 'toString', '0', '', 'name', 'metadata', 'a/b~c');
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.bigInt(),
  fc.constantFrom(NaN, Infinity, null, [null], [[]], { '': null }),
) as fc.Arbitrary<Value>;

function containersIn(root: Value | undefined): Container[] {
  return isContainer(root) ? [root, ...Object.values(root).flatMap(containersIn)] : [];
}

/** Whatever a resource holds, it gets a verdict, stays as it was, and shows no Secret's data. */
export default function fuzz(numRuns: number, seed: number): void {
  const validator = new Validator(seedCrds());
  const edit = fc.tuple(fc.nat(), fc.oneof(fc.nat(), key), value);
  const property = fc.property(
    fc.constantFrom(...readFolder('seeds'), ...readFolder('verdicts/valid')),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    (original, edits) => {
      const resource = clone(original);
      if (resource.kind === 'Secret')
        setChild(resource, 'data', clone({ 'bad key': `${SECRET}=`, other: SECRET }));
      for (const [place, step, replacement] of edits) {
        const containers = containersIn(resource);
        const container = containers[place % containers.length] ?? resource;
        const keys = Object.keys(container);
        const target =
          typeof step === 'number' || Array.isArray(container)
            ? keys[(Number(step) || 0) % keys.length]
            : step;
        if (target !== undefined) setChild(container, target, clone(replacement));
      }
      Object.assign(resource, { apiVersion: original.apiVersion, kind: original.kind });

      const before = clone(resource);
      const { status, faults } = validator.validate(resource);
      assert.equal(status, faults.length > 0 ? 'invalid' : 'valid');
      assert.ok(equal(resource, before));
      for (const fault of faults)
        assert.ok(!`${fault.message}${toJson([fault.value ?? null])}`.includes(SECRET));
    },
  );
  fc.assert(property, { numRuns, seed });
}
