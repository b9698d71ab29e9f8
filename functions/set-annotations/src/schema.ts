import { isHostAnnotation, isQualifiedName } from '@krm-fleet/kubernetes';
import { schema as s } from '@krm-fleet/sdk';

export function annotations({ minProperties = 0 } = {}) {
  return s.map('The annotations to add or overwrite.', s.text(''), {
    minProperties,
    check(pairs, fault) {
      for (const key of Object.keys(pairs)) {
        if (isHostAnnotation(key)) fault('belongs to kpt and kustomize, and cannot be set', [key]);
        else if (!isQualifiedName(key.toLowerCase()))
          fault('is not a valid annotation key, such as `example.com/owner`', [key]);
      }
    },
  });
}
