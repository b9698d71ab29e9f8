import type { Path, Value } from '@krm-fleet/yaml';

export interface FieldError {
  type: 'schema' | 'cel' | 'unknownField';
  /** Where it is in the resource. The last steps may not exist. */
  path: Path;
  /** The field as the API server spells it. Empty for the resource as a whole. */
  field: string;
  /** What follows the field in the server's style, such as `Required value`. */
  message: string;
  /** Never a Secret's data. */
  value?: Value;
}

export interface Verdict {
  status: 'valid' | 'invalid' | 'missingSchema';
  faults: FieldError[];
  /** More about a missing schema. */
  note?: string;
}
