import { InputError } from '@krm-fleet/kubernetes';
import type { Path } from '@krm-fleet/yaml';
import type { Report } from './define.ts';
import { Failure, isError, type Problem, type Severity } from './problem.ts';
import type { Sources } from './sources.ts';

/** Collects the problems of a run, each with its place. */
export class Reporter {
  readonly problems: Problem[] = [];
  readonly report: Report;
  errorCount = 0;

  constructor(private readonly sources: Sources) {
    const at = (severity: Severity) => (message: string, where?: object, path?: Path, field?: string) => {
      this.add({ severity, message, ...sources.locate(where, path), ...(field && { field }) });
    };
    this.report = { error: at('error'), warning: at('warning'), info: at('info') };
  }

  add(problem: Problem): void {
    this.problems.push(problem);
    if (isError(problem)) this.errorCount++;
  }

  /** Records what was thrown. An error with no place of its own gets `where` and `path`. */
  addThrown(error: unknown, where?: object, path?: Path): void {
    if (error instanceof Failure) for (const problem of error.problems) this.add(problem);
    else if (error instanceof InputError) {
      const location = error.where
        ? this.sources.locate(error.where, error.path)
        : this.sources.locate(where, path);
      this.add({ severity: 'error', message: error.message, ...location });
    } else this.add(unexpected(error));
  }

  attempt<T>(work: () => T, where?: object, path?: Path): T | undefined {
    try {
      return work();
    } catch (error) {
      this.addThrown(error, where, path);
      return undefined;
    }
  }
}

export function unexpected(error: unknown): Problem {
  const reason = error instanceof Error ? error.message : String(error);
  return { severity: 'error', message: `internal error, nothing was changed; please report it: ${reason}` };
}
