import { hasPlaceholder, isDnsLabel } from '@krm-fleet/kubernetes';
import { InputError, schema as s } from '@krm-fleet/sdk';

function checkNamespace(name: string | undefined): void {
  // A kustomization may leave the name to a var, or to Flux.
  if (!name || isDnsLabel(name) || hasPlaceholder(name)) return;
  throw new InputError(
    'is not a valid namespace: use at most 63 lower-case letters, digits and inner dashes',
  );
}

export function namespaceName(description: string, { minLength = 1 } = {}) {
  return s.text(description, { minLength, check: checkNamespace });
}
