import { InputError, isResource, isSecret, type Severity } from '@krm-fleet/kubernetes';
import {
  child,
  childKeys,
  clone,
  isContainer,
  type Container,
  type Path,
  type Refusal,
} from '@krm-fleet/yaml';
import { HIDDEN } from '../changes.ts';
import type { Context, Report } from '../context.ts';
import { Restart } from '../host.ts';
import { SHORTEST_CONCEALED, secretTexts } from '../secret-texts.ts';
import { TextSearch } from '../text-search.ts';

/** What the engine or an assertion throws. Any other error is the author's way to refuse. */
const BUG = /^(?:Type|Reference|Range|Syntax|URI|Internal|Assertion)Error$/;

export function thrownByAuthor(thrown: unknown): unknown {
  if (thrown instanceof InputError || thrown instanceof Restart) return thrown;
  const { name = '', message = thrown } = Object(thrown) as Partial<Error>;
  return typeof message === 'string' && message !== '' && !BUG.test(name) ? new InputError(message) : thrown;
}

export function refusalFor(resource: object): Refusal {
  return (message, path) => {
    throw new InputError(message, isResource(resource) ? resource : undefined, [...path]);
  };
}

type Place = [where: object | undefined, path: Path];

/** Holds what a function says until the resources are back, to find each place and to keep Secrets out of it. */
export class Messages {
  readonly report: Report;
  private readonly held: [Severity, ...Parameters<Report['error']>][] = [];
  private stopped: { error: unknown } | undefined;
  private readonly secretsBefore;

  constructor(private readonly context: Context) {
    this.secretsBefore = context.resources.all.filter(isSecret).map(clone);
    const hold =
      (severity: Severity): Report['error'] =>
      (message, where, path = [], details) =>
        void this.held.push([severity, String(message as unknown), where, [path].flat(), details]);
    this.report = { error: hold('error'), warning: hold('warning'), info: hold('info') };
  }

  stop(thrown: unknown): void {
    this.stopped = { error: thrownByAuthor(thrown) };
  }

  /** Reports what was held, and throws what stopped the function. */
  deliver(): void {
    if (this.held.length === 0 && !this.stopped) return;
    const { resources, report } = this.context;
    const texts = [...secretTexts([...this.secretsBefore, ...resources.all])];
    const secrets = new TextSearch(texts.filter(({ length }) => length >= SHORTEST_CONCEALED));
    const hide = (message: string): string => secrets.replaceIn(message, HIDDEN);
    const error = this.stopped?.error;
    const wheres = [...this.held.map(([, , where]) => where), error instanceof InputError && error.where];
    const places = placesOf(new Set(wheres), resources.all);
    const place = (where: object | undefined, path: Path = []): Place => {
      const [root, prefix] = places.get(where) ?? [where, []];
      return [root, [...prefix, ...path]];
    };

    for (const [severity, message, where, path, details] of this.held)
      report[severity](hide(message), ...place(where, path), details);
    if (!this.stopped) return;
    if (error instanceof InputError && error.problems.length === 0)
      throw new InputError(hide(error.message), ...place(error.where, error.path), error.code);
    const { name, message } = Object(error) as Partial<Error>;
    // JSON.parse quotes a piece of its input, which no search for whole values would find.
    const quotesSecret = name === 'SyntaxError' && texts.length > 0;
    const shown = message && hide(quotesSecret ? message.replace(/['"].*['"]/s, HIDDEN) : message);
    if (shown !== message) Reflect.defineProperty(error as Error, 'message', { value: shown });
    throw error;
  }
}

/** For those of `wanted` that are in a resource, such as a container: that resource, and the path from it. */
function placesOf(wanted: ReadonlySet<unknown>, resources: readonly Container[]): Map<unknown, Place> {
  const places = new Map<unknown, Place>();
  const visit = (root: Container, container: Container, path: Path): void => {
    if (wanted.has(container)) places.set(container, [root, path]);
    for (const key of childKeys(container)) {
      const inner = child(container, key);
      if (isContainer(inner)) visit(root, inner, [...path, key]);
    }
  };
  if ([...wanted].some((each) => isContainer(each) && !isResource(each)))
    for (const resource of resources) visit(resource, resource, []);
  return places;
}
