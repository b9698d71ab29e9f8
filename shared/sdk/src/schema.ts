import type { Selector } from '@krm-fleet/kubernetes';
import { schema as s, type Schema } from '@krm-fleet/runtime';
import { selectorFields } from '@krm-fleet/transform';

export {
  anyMap,
  anyValue,
  boolean,
  choice,
  fileOr,
  integer,
  list,
  map,
  object,
  optional,
  refused,
  string,
  text,
  withDefault,
} from '@krm-fleet/runtime/schema';

/** A selector, as in the `target` of a patch, for `resources.matching`. */
export function selector(description: string): Schema<Selector> {
  return s.object(description, selectorFields);
}
