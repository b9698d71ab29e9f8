import type { Severity } from '@krm-fleet/kubernetes';
import type { Path } from '@krm-fleet/yaml';

/** A finding in one build, before the build is traced to learn its file and line. */
export interface Observation {
  /** Of the resource, among the build's items. */
  index: number;
  path: Path;
  severity: Severity;
  code: string;
  message: string;
}
