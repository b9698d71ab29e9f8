import type { Mapping } from '@krm-fleet/yaml';
import type { Resource } from '../resource.ts';
import { DEFAULT_MERGE } from './default-dialect.ts';
import type { MergeOptions } from './dialect.ts';
import { Merger } from './merge.ts';

/**
 * Merges a patch into a resource, in place. Gives false, and changes nothing, if the patch deletes the resource.
 * The resource keeps its apiVersion and namespace, and its kind and name unless the options say otherwise.
 * Throws InputError at a map or list of the patch.
 */
export function mergePatch(resource: Resource, patch: Mapping, options: MergeOptions = {}): boolean {
  const { dialect = DEFAULT_MERGE, allowKindChange, allowNameChange } = options;
  const isFixed = (map: Mapping, key: string): boolean => {
    if (map === resource) return key === 'apiVersion' || (key === 'kind' && !allowKindChange);
    return map === resource.metadata && (key === 'namespace' || (key === 'name' && !allowNameChange));
  };
  return new Merger(resource, dialect, options, isFixed).run(
    patch,
    dialect.ruleOfKind(resource, options.schema),
  );
}
