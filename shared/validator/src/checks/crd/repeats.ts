import { nameOf, type Resource } from '@krm-fleet/kubernetes';
import { clone, equal, isMap, type Value } from '@krm-fleet/yaml';
import type { Check } from '../basics.ts';

const MOST_VARIANTS = 4;
const MOST_NAMES = 2000;
const SOUND_SCHEMA = { openAPIV3Schema: { type: 'object' } };

/** The `spec.versions` of the CRDs that passed, by name. It outlives a Validator, as each build may have its own. */
const passed = new Map<string, Value[]>();

/**
 * Many builds of a repository hold the same large CRDs. Comparing one with a copy that has passed is far cheaper
 * than checking its schemas again.
 */
export function skippingKnownSchemas(check: Check): Check {
  return (root, cluster) => {
    const crd = root.value as Resource;
    const { spec } = crd;
    if (!isMap(spec) || !Array.isArray(spec.versions)) return check(root, cluster);
    const variants = passed.get(nameOf(crd)) ?? [];
    if (variants.some((versions) => equal(versions, spec.versions))) {
      const versions = spec.versions.map((version) => ({
        ...(version as object),
        schema: SOUND_SCHEMA,
        selectableFields: null,
      }));
      return check(root.holding({ ...crd, spec: { ...spec, versions } }), cluster);
    }
    check(root, cluster);
    if (root.faults.length > 0) return;
    if (passed.size >= MOST_NAMES) passed.clear();
    passed.set(nameOf(crd), [clone(spec.versions), ...variants].slice(0, MOST_VARIANTS));
  };
}
