import { pathTo, type Container, type Key, type Mapping, type Path } from '@krm-fleet/yaml';
import { formatProblem, type Location, type Problem } from './problem.ts';

/** A mistake in the input, which is shown without a stack trace. The runtime adds the file, line, resource and field. */
export class InputError extends Error {
  /** @internal Empty until the error has a position. */
  problems: Problem[] = [];

  constructor(
    message: string,
    /** A resource, or any map or list of a config. */
    readonly where?: object,
    readonly path: Path = [],
    /** By default `invalid-config` or `invalid-resource`, whichever `where` is. */
    readonly code?: string,
  ) {
    super(message);
  }

  /** @internal For a mistake whose position is already known. */
  static at(location: Location, code: string, message: string): InputError {
    return InputError.of([{ severity: 'error', code, message, ...location }]);
  }

  /** @internal */
  static of(problems: Problem[]): InputError {
    const error = new InputError(problems.map(formatProblem).join('\n'));
    error.problems = problems;
    return error;
  }
}

/** The path of `container[key]` within a resource. */
export function fieldPath(resource: Mapping, container: Container, key: Key): Path {
  return [...(pathTo(resource, container) ?? []), key];
}
