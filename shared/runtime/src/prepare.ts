import { InputError, annotationOf, isText, nameOf } from '@krm-fleet/kubernetes';
import {
  clone,
  describeType,
  isContainer,
  isMap,
  textOf,
  type Mapping,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import { checkShape } from './config/check.ts';
import type { Shape } from './config/shape.ts';
import { didYouMean } from './config/suggest.ts';
import type { ConfigContext, Report } from './context.ts';
import type { Job, KrmFunction } from './define.ts';
import type { Files } from './files.ts';
import type { Reporter } from './reporter.ts';
import type { Sources } from './sources.ts';

/** As an annotation on any config, or a key of a ConfigMap, this asks for explanations. */
const EXPLAIN_KEY = 'krm-fleet.dev/explain';

/** Checks configs, with the files they name, and reports every fault that it can find. */
export class Preparer implements ConfigContext {
  readonly report: Report;
  private readonly reporter: Reporter;

  constructor(
    private readonly session: { sources: Sources; reporter: Reporter },
    readonly files: Files,
  ) {
    this.reporter = session.reporter;
    this.report = session.reporter.report;
  }

  prepare(fn: KrmFunction, original: Mapping): Job | undefined {
    const kind = fn.configs.find(({ apiVersion, kind, when }) => {
      return apiVersion === original.apiVersion && kind === original.kind && (when?.(original) ?? true);
    });
    if (!kind) {
      this.report.error(unknownKind(fn, original), original);
      return undefined;
    }
    const config = clone(original);
    this.session.sources.registerCopy(config, original);
    const explain = takeExplain(config);
    if (!this.conforms(config, kind.shape)) return undefined;

    const errorsBefore = this.reporter.errorCount;
    const runnable = this.reporter.attempt(() => kind.toOptions(config, this), config);
    if (!runnable || this.reporter.errorCount > errorsBefore) return undefined;
    return {
      ...runnable,
      name: [kind.kind, nameOf(config)].filter(Boolean).join('/'),
      config: original,
      explain,
    };
  }

  attempt<T>(work: () => T, where?: object, path?: Path): T | undefined {
    return this.reporter.attempt(work, where, path);
  }

  load<T extends object>(entries: readonly (string | T)[] | undefined, shape: Shape<T>): T[] {
    return (entries ?? []).flatMap((entry, index) => {
      if (typeof entry !== 'string') return [entry];
      const documents = this.reporter.attempt(
        () => this.files.read(entry).map((document) => this.check(document, shape)),
        entries,
        [index],
      );
      return (documents ?? []).filter((document) => document !== undefined);
    });
  }

  check<T extends object>(document: Value, shape: Shape<T>): T | undefined {
    if (!isContainer(document))
      throw new InputError(`the file must hold a map or a list, but holds ${describeType(document)}`);
    return this.conforms(document, shape) ? (document as T) : undefined;
  }

  /** A subclass may deal with some faults in its own way. */
  protected isFatal(_error: InputError): boolean {
    return true;
  }

  private conforms(value: Mapping | Value[], shape: Shape): boolean {
    const errors = checkShape(value, shape).filter((error) => this.isFatal(error));
    for (const error of errors) this.reporter.addThrown(error);
    return errors.length === 0;
  }
}

function takeExplain(config: Mapping): boolean {
  const data = config.kind === 'ConfigMap' && isMap(config.data) ? config.data : {};
  const asked =
    config.explain === true ||
    [annotationOf(config, EXPLAIN_KEY), textOf(data, EXPLAIN_KEY)].includes('true');
  delete data[EXPLAIN_KEY];
  return asked;
}

function unknownKind(fn: KrmFunction, { apiVersion, kind }: Mapping): string {
  const known = [...new Set(fn.configs.map((config) => `${config.apiVersion} ${config.kind}`))];
  const given = isText(apiVersion) && isText(kind) ? `${apiVersion} ${kind}` : undefined;
  const hint =
    isText(kind) && !fn.configs.some((config) => config.kind === kind)
      ? didYouMean(
          kind,
          fn.configs.map((config) => config.kind),
        )
      : '';
  const problem = given
    ? `${fn.name} does not know the config ${given}`
    : 'the config needs an apiVersion and a kind';
  return `${problem}; the known ones are ${known.join(', ')}${hint}`;
}
