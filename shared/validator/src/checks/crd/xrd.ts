import { crdsOfXrd } from '@krm-fleet/crossplane';
import { InputError, type Resource } from '@krm-fleet/kubernetes';
import { decode } from '../../built-in/decode.ts';
import { Cursor } from '../../cursor.ts';
import { checkNames, checkVersions } from './crd.ts';

/**
 * An XRD is sound if the server would accept the CRDs that Crossplane makes of it. What those take from the XRD
 * stands at the same path in both.
 */
export function checkXrd(root: Cursor): void {
  let crds: Resource[];
  try {
    crds = crdsOfXrd(root.value as Resource);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = error.path.reduce((field, key) => field.at(key), root);
    return place.isSet ? place.invalid(error.message) : place.required(error.message);
  }
  checkNames(root.at('spec').at('names'));
  if (root.at('spec').has('claimNames')) checkNames(root.at('spec').at('claimNames'));

  const seen = new Set<string>();
  for (const crd of crds) {
    const spec = Cursor.root(crd).at('spec');
    if (decode(spec, 'apiextensions.v1.CustomResourceDefinitionSpec')) checkVersions(spec, { ofXrd: true });
    for (const fault of spec.faults) {
      const key = `${fault.field}: ${fault.message}`;
      // Crossplane drops the keywords that it does not know.
      if (fault.type !== 'unknownField' && !seen.has(key)) root.faults.push(fault);
      seen.add(key);
    }
  }
}
