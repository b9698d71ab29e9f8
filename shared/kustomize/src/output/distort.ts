import { InputError } from '@krm-fleet/kubernetes';
import {
  eachContainer,
  asRfc3339,
  childKeys,
  child,
  forgetStyles,
  goFloat,
  hasStyles,
  isContainer,
  isTypedKey,
  looksTyped,
  setChild,
  setQuoted,
  styleOf,
  type Container,
  type Key,
  type Mapping,
  type Path,
  type Style,
  type Value,
} from '@krm-fleet/yaml';
import { fitsBlock, refolded } from './folded.ts';
import { settleScalars } from './settle.ts';

/** A change that kustomize makes and nobody asked for. The reason never shows the value. */
export interface Distortion {
  path: Path;
  reason: string;
}

const SUSPECT = /[\x7f-\x9f\ufffe\uffff]/;
const UNREADABLE = /[\x7f-\x84\x86-\x9f\ufffe\uffff]/;
/** go-yaml looks no further than this for the colon after a key. */
const LONGEST_KEY = 1022;

/** Makes in place the changes that kustomize's printing makes, after `settle`. Throws InputError where it fails. */
export function distort(resource: Mapping): Distortion[] {
  return new Trip(resource, true).run();
}

/**
 * Does in place what kustomize's trip through JSON does around a JSON patch: styles are forgotten, and numbers
 * become doubles. Returns the changes to the data. Throws InputError where kustomize fails.
 */
export function throughJson(resource: Mapping): Distortion[] {
  settleScalars(resource);
  const distortions = new Trip(resource, false).run();
  eachContainer(resource, (container) => {
    forgetStyles(container);
    for (const key of childKeys(container)) {
      const value = child(container, key);
      if (typeof value === 'string' && looksTyped(value)) setQuoted(container, key, value);
      else if (typeof value === 'number') setChild(container, key, value, goFloat(value));
    }
  });
  return distortions;
}

/** kustomize writes a resource as YAML, reads that and makes JSON of it. To print, it reads the JSON as YAML. */
class Trip {
  private readonly distortions: Distortion[] = [];
  private readonly path: Key[] = [];

  constructor(
    private readonly resource: Mapping,
    private readonly printing: boolean,
  ) {}

  run(): Distortion[] {
    this.walk(this.resource);
    return this.distortions;
  }

  private walk(container: Container): void {
    const styled = hasStyles(container);
    if (Array.isArray(container)) {
      container.forEach((item, index) => this.visit(container, index, item, styled));
      return;
    }
    for (const key in container) {
      const value = container[key];
      if (value === undefined) continue;
      if (styled && this.path.length > 0 && isTypedKey(container, key))
        this.fail(
          key,
          'kustomize cannot print a key that reads as a number, a boolean, a date or null; quote it in a manifest, or rename it',
        );
      if (this.printing) this.checkKey(key);
      if (key !== '<<') this.visit(container, key, value, styled);
      else {
        delete container[key];
        this.report(key, 'kustomize drops a key named <<, even a quoted one');
      }
    }
  }

  private checkKey(key: string): void {
    if (SUSPECT.test(key))
      this.fail(key, 'kustomize cannot print a key with this control character; remove it');
    if (key.length > LONGEST_KEY)
      this.fail(key, `kustomize cannot print a key of more than ${LONGEST_KEY} characters; shorten it`);
  }

  private visit(container: Container, key: Key, value: Value, styled: boolean): void {
    if (typeof value === 'string') this.visitText(container, key, value, styled);
    else if (isContainer(value)) {
      this.path.push(key);
      this.walk(value);
      this.path.pop();
    } else if (typeof value === 'number' && !Number.isFinite(value))
      this.fail(key, 'kustomize cannot print .inf or .nan; quote it if it is text');
    else if (typeof value === 'bigint' && !this.printing) {
      setChild(container, key, Number(value));
      if (String(Number(value)) !== String(value))
        this.report(key, 'kustomize rounds an integer above 2^53 when it applies a JSON patch');
    }
  }

  private visitText(container: Container, key: Key, written: string, styled: boolean): void {
    const style = styled ? styleOf(container, key) : undefined;
    if (written.charCodeAt(0) === 9 && this.becomesBlock(written, style))
      this.fail(
        key,
        'kustomize cannot print text of several lines that starts with a tab; start it with another character',
      );

    let text = written;
    const change = (changed: string, reason: string): void => {
      if (changed === text) return;
      setChild(container, key, (text = changed));
      this.report(key, reason);
    };
    if (style === 'timestamp')
      change(asRfc3339(text) ?? text, 'kustomize rewrites an unquoted date or time as an RFC 3339 timestamp');
    else if (style === 'folded')
      change(refolded(text), 'kustomize changes the line breaks of a folded (>) text');
    if (!this.printing || !SUSPECT.test(text)) return;
    if (UNREADABLE.test(text))
      this.fail(key, 'kustomize cannot print text with this control character; remove it');
    change(
      text.replace(/(?<! ) *\x85[ \x85]*/g, (run) => '\n'.repeat(run.replaceAll(' ', '').length - 1) || ' '),
      'kustomize takes the character U+0085 for a line break, and folds it',
    );
  }

  private becomesBlock(text: string, style: Style | undefined): boolean {
    const staysQuoted = style === 'quoted' && this.printing;
    return !staysQuoted && (style === 'folded' || text.includes('\n')) && fitsBlock(text);
  }

  private report(key: Key, reason: string): void {
    this.distortions.push({ path: [...this.path, key], reason });
  }

  private fail(key: Key, message: string): never {
    throw new InputError(message, this.resource, [...this.path, key]);
  }
}
