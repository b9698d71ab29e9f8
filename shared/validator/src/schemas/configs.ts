import type { Resource } from '@krm-fleet/kubernetes';
import { checkShape, type ConfigKind } from '@krm-fleet/runtime';
import { clone } from '@krm-fleet/yaml';
import type { Check } from '../checks/basics.ts';
import { slipFault } from './slips.ts';

/** For a function's config: what the function itself would say of its fields. */
export function configCheck(resource: Resource, known: readonly ConfigKind<unknown>[]): Check | undefined {
  const siblings = known.filter(({ apiVersion }) => apiVersion === resource.apiVersion);
  const spellings = siblings.filter(({ kind }) => kind === resource.kind);
  if (spellings.length === 0)
    return slipFault(
      resource,
      siblings.map(({ kind }) => kind),
    );
  return (root) => {
    const config = clone(root.value) as Resource;
    const shape = spellings.find(({ when }) => when?.(config) ?? true)?.shape;
    for (const { path, message, code } of shape ? checkShape(config, shape) : [])
      path
        .reduce((field, key) => field.at(key), root)
        .add(code === 'unknown-field' ? 'unknownField' : 'schema', message);
  };
}
