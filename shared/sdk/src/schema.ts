import type { Selector } from '@krm-fleet/kubernetes';
import { cronProblem } from '@krm-fleet/kubernetes/schedule';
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
  number,
  object,
  oneOf,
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

/** A schedule that a CronJob accepts, such as `0 3 * * *` or `@daily`. */
export function cronSchedule(description: string): Schema<string> {
  return s.string(description, {
    check(schedule, fault) {
      const problem = cronProblem(schedule);
      if (problem) fault(problem);
    },
  });
}
