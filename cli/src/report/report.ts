import { describeId } from '@krm-fleet/kubernetes';
import type { Problem } from '@krm-fleet/runtime';

/** A problem, with whatever else a command has to say about it. JSON shows every field. */
export interface Finding extends Problem {
  /** Groups findings in SARIF and JUnit. The default is the command's name. */
  ruleId?: string | undefined;
  /** What an explained change followed. */
  rule?: string | undefined;
}

export interface Report {
  /** `run` or `validate`. */
  command: string;
  problems: readonly Finding[];
  /** The files that were looked at. JUnit shows those without an error as passed. */
  files?: readonly string[];
  /** The texts of files by name, for the offending lines. One that is not here is read from disk. */
  texts?: ReadonlyMap<string, string>;
  /** Texts that were copied out of Secrets. */
  concealed?: ReadonlySet<string>;
}

/** `Deployment/cart: spec.replicas: must be a number`, for formats that keep the place apart. */
export function describeFinding({ resource, field, message }: Finding): string {
  return [resource && describeId(resource), field, message].filter(Boolean).join(': ');
}
