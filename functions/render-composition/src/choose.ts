import { unmetLabel } from '@krm-fleet/crossplane/render';
import { InputError, nameOf, valueAt, type Resource, type Value } from '@krm-fleet/sdk';
import { child } from '@krm-fleet/yaml';

/** The one that Crossplane would use, among the Compositions for the resource's type. */
export function chooseComposition(
  candidates: readonly Resource[],
  resource: Resource,
  xrd: Resource | undefined,
): Resource {
  const own = (key: string): Value | undefined =>
    valueAt(resource.spec, ['crossplane', key]) ?? child(resource.spec, key);
  const selector = own('compositionSelector');
  const reference =
    child(xrd?.spec, 'enforcedCompositionRef') ??
    own('compositionRef') ??
    (selector ? undefined : child(xrd?.spec, 'defaultCompositionRef'));
  const [chosen, ...others] = candidates.filter((composition) =>
    reference
      ? nameOf(composition) === child(reference, 'name')
      : unmetLabel(composition, selector) === undefined,
  );
  if (chosen && others.length === 0) return chosen;
  const names = candidates.map(nameOf).join(', ');
  throw new InputError(
    `selects ${chosen ? 'more than one' : 'none'} of the Compositions ${names}; name one in compositionRef`,
    resource,
  );
}
