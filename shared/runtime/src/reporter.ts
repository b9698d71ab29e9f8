import { InputError, isError, type Problem, type Severity } from '@krm-fleet/kubernetes';
import type { Path } from '@krm-fleet/yaml';
import type { Report, ReportDetails } from './context.ts';
import { Restart } from './host.ts';
import type { Sources } from './sources.ts';

/** Collects the problems of a run, each with its place. */
export class Reporter {
  readonly problems: Problem[] = [];
  readonly report: Report;
  errorCount = 0;

  constructor(private readonly sources: Sources) {
    const at =
      (severity: Severity) =>
      (message: string, where?: object, path?: Path, { code, field }: ReportDetails = {}): void => {
        this.add({ ...this.place(severity, code, message, where, path), ...(field && { field }) });
      };
    this.report = { error: at('error'), warning: at('warning'), info: at('info') };
  }

  add(problem: Problem): void {
    this.problems.push(problem);
    if (isError(problem)) this.errorCount++;
  }

  /** Records what was thrown. An error with no place of its own gets `where` and `path`. */
  addThrown(error: unknown, where?: object, path?: Path): void {
    if (error instanceof Restart) throw error;
    if (!(error instanceof InputError)) this.add(unexpected(error));
    else if (error.problems.length > 0) for (const problem of error.problems) this.add(problem);
    else if (error.where) this.add(this.place('error', error.code, error.message, error.where, error.path));
    else this.add(this.place('error', error.code, error.message, where, path));
  }

  attempt<T>(work: () => T, where?: object, path?: Path): T | undefined {
    try {
      return work();
    } catch (error) {
      this.addThrown(error, where, path);
      return undefined;
    }
  }

  private place(
    severity: Severity,
    code: string | undefined,
    message: string,
    where?: object,
    path?: Path,
  ): Problem {
    code ??= this.sources.isResource(where) ? 'invalid-resource' : 'invalid-config';
    return { severity, code, message, ...this.sources.locate(where, path) };
  }
}

function unexpected(error: unknown): Problem {
  const reason = error instanceof Error ? error.message : String(error);
  const message = `internal error, nothing was changed; please report it: ${reason}`;
  return Object.defineProperty<Problem>({ severity: 'error', code: 'internal', message }, 'cause', {
    value: error,
  });
}

/** What to tell the user of something that was thrown outside any run. */
export function problemsOf(error: unknown): Problem[] {
  if (!(error instanceof InputError)) return [unexpected(error)];
  const { problems, code = 'invalid-input', message } = error;
  return problems.length > 0 ? problems : [{ severity: 'error', code, message }];
}
