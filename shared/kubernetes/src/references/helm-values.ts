import { isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { address } from './addresses.ts';
import { emitNames } from './readers.ts';
import type { Finder, Reader, Reference } from './reference.ts';

const RELEASE_NAME = /\{\{-? *\.Release\.Name *-?\}\}/g;
const NAMING_KEY = /(?:^name|secret|configmap|claim|account)(?:name)?s?$/i;
const MOUNTED = {
  groups: [''],
  plurals: ['secrets', 'configmaps', 'persistentvolumeclaims', 'serviceaccounts'],
};
const ADVICE = 'only the chart knows what its values mean, so change this one if it names that';

/** A name in Helm values, as the chart sees it when the release has this name. */
export function inRelease({ name, advice }: Reference, release: string): string {
  return advice === ADVICE ? name.replace(RELEASE_NAME, () => release) : name;
}

/** Values are never changed, but those that seem to name something are reported when it is renamed. */
export const helmValues: Reader = (spec, key, finder) => {
  const namesItsRelease = spec.releaseName != null || spec.targetNamespace != null;
  const emit = (reference: Reference): void => {
    const isUnknown = namesItsRelease && reference.name.includes('{{');
    if (reference.advice === undefined && !isUnknown) finder.emit({ ...reference, advice: ADVICE });
  };
  const doubting: Finder = Object.assign(Object.create(finder) as Finder, { emit });
  const search = (value: Value | undefined): void => {
    if (Array.isArray(value)) value.forEach(search);
    else if (isMap(value)) for (const inner of Object.keys(value)) read(value, inner);
  };
  const read = (map: Mapping, inner: string): void => {
    if (NAMING_KEY.test(inner)) emitNames(map, inner, MOUNTED, {}, doubting);
    address(map, inner, doubting);
    search(map[inner]);
  };
  search(spec[key]);
};
