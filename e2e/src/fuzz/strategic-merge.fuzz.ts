import assert from 'node:assert/strict';
import fc from 'fast-check';
import { InputError } from '../../../shared/kubernetes/src/index.ts';
import { mergePatch, patchContainer } from '../../../shared/kubernetes/src/strategic-merge/index.ts';
import { BUILD_MERGE, KUSTOMIZE_MERGE } from '../../../shared/kustomize/src/merge/index.ts';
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

const podOf = (container: Mapping) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  spec: { containers: [{ ...container, name: 'app' }] },
});

/** A patch is refused at a place in it, or gives a result that shares no part, and with us has no directive. */
export default function fuzz(numRuns: number, seed: number): void {
  const property = fc.property(mapOf(FIELDS), mapOf([...FIELDS, ...DIRECTIVES]), (container, fields) => {
    const patch = podOf(fields);
    const before = clone([container, patch]);
    const check = (merge: () => Mapping | undefined, isOurs: boolean): void => {
      try {
        const result = merge() ?? {};
        const inputs = new Set(partsOf([container, patch]));
        assert(!partsOf(result).some((part) => inputs.has(part)), 'the result shares a part with its inputs');
        assert(!isOurs || !toJson(result).includes('$'), 'a directive is left');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        assert(!isOurs || pathTo([patch, fields], error.where as Container), 'the fault is not in the patch');
      }
      assert(equal([container, patch], before), 'an input was changed');
    };
    check(() => patchContainer(container, fields), true);
    for (const dialect of [undefined, BUILD_MERGE, KUSTOMIZE_MERGE]) {
      const pod = clone(podOf(container));
      check(() => (mergePatch(pod, patch, { dialect }) ? pod : undefined), dialect !== KUSTOMIZE_MERGE);
    }
  });
  fc.assert(property, { numRuns, seed });
}
