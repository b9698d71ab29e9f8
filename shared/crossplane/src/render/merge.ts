import { InputError } from '@krm-fleet/kubernetes';
import {
  child,
  describeType,
  equal,
  isContainer,
  isMap,
  keysOf,
  setChild,
  type Value,
} from '@krm-fleet/yaml';
import type { Patch } from './inputs.ts';

type Policy = NonNullable<Patch['policy']>['toFieldPath'];
type Options = { sourceWins: boolean; appends: boolean };

/** What `policy.toFieldPath` makes of a patch's target and source. It may change both. */
export function mergeValues(target: Value | undefined, source: Value, policy: Policy): Value {
  if (policy === undefined || policy === 'Replace' || target == null || source === null) return source;
  const options = { sourceWins: !policy.startsWith('Merge'), appends: policy.includes('Append') };
  // Repeats are dropped only where the target is itself the list.
  if (options.appends && Array.isArray(target) && Array.isArray(source))
    return [...target, ...source.filter((item) => !target.some((other) => equal(item, other)))];
  return merge(target, source, options);
}

function merge(target: Value | undefined, source: Value, options: Options): Value {
  if (target == null) return source;
  if (isMap(target) && isMap(source)) {
    for (const key of keysOf(source)) {
      const inner = source[key] ?? null;
      if (inner !== null || options.sourceWins)
        setChild(target, key, merge(child(target, key), inner, options));
    }
    return target;
  }
  if (options.appends && Array.isArray(source)) {
    if (!Array.isArray(target)) throw new InputError(`cannot append a list to ${describeType(target)}`);
    return [...target, ...source];
  }
  const isEmpty = isContainer(target) ? Object.keys(target).length === 0 : !target;
  return options.sourceWins || isEmpty ? source : target;
}
