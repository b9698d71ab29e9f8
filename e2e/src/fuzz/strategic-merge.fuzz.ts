import assert from 'node:assert/strict';
import fc from 'fast-check';
import { InputError } from '../../../shared/kubernetes/src/index.ts';
import { patchContainer } from '../../../shared/kubernetes/src/strategic-merge/index.ts';
import {
  clone,
  equal,
  isContainer,
  pathTo,
  toJson,
  type Container,
  type Mapping,
} from '../../../shared/yaml/src/index.ts';

const FIELDS = ['name', 'env', 'ports', 'containerPort', 'protocol', 'args', '__proto__', 'constructor', '1'];
const DIRECTIVES = ['$patch', '$retainKeys', '$setElementOrder/env', '$deleteFromPrimitiveList/args'];
const scalar = fc.constantFrom(null, 53, true, 'name', 'env', 'UDP', 'delete', 'replace');

function mapOf(keys: string[]): fc.Arbitrary<Mapping> {
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, scalar, tie('map'), fc.array(tie('value'), { maxLength: 3 })),
    map: fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 3 }),
  }));
  return map.map((value) => clone(value as Mapping));
}

function partsOf(value: unknown): object[] {
  return isContainer(value) ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}

/** A patch is refused at a place in it, or gives a result that has no directive and shares no part. */
export default function fuzz(numRuns: number, seed: number): void {
  const property = fc.property(mapOf(FIELDS), mapOf([...FIELDS, ...DIRECTIVES]), (container, patch) => {
    const before = clone([container, patch]);
    try {
      const result = patchContainer(container, patch) ?? {};
      const inputs = new Set(partsOf([container, patch]));
      assert(!partsOf(result).some((part) => inputs.has(part)), 'the result shares a part with its inputs');
      assert(!toJson(result).includes('$'), 'a directive is left');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      assert(pathTo(patch, error.where as Container), 'the fault is not in the patch');
    }
    assert(equal([container, patch], before), 'an input was changed');
  });
  fc.assert(property, { numRuns, seed });
}
