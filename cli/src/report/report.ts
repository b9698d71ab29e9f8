import { describeId, type Problem } from '@krm-fleet/kubernetes';

export interface Report {
  /** `run` or `validate`. */
  command: string;
  problems: readonly Problem[];
  /** The files that were looked at. JUnit shows those without an error as passed. */
  files?: readonly string[];
  /** The texts of files by name, for the offending lines. One that is not here is read from disk. */
  texts?: ReadonlyMap<string, string>;
  /** Texts that were copied out of Secrets. */
  concealed?: ReadonlySet<string>;
}

/** `Deployment/cart: spec.replicas: must be a number`, for formats that keep the place apart. */
export function describeProblem({ resource, field, message }: Problem): string {
  return [resource && describeId(resource), field, message].filter(Boolean).join(': ');
}
