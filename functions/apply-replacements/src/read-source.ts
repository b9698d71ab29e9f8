import { describeResource, removeHostAnnotations } from '@krm-fleet/kubernetes';
import {
  decodeBase64,
  findField,
  openEmbedded,
  parseFieldPath,
  type Embedded,
  type OpenText,
} from '@krm-fleet/kubernetes/field-path';
import { writtenAt, textOfWritten, type Written } from '@krm-fleet/kubernetes/types';
import { isSecretField, type Dialect } from '@krm-fleet/runtime';
import { InputError, type Path, type Resource } from '@krm-fleet/sdk';
import { clone, describeType } from '@krm-fleet/yaml';
import { parseFormat } from './format.ts';
import type { InlineEntry, Source } from './schema.ts';
import type { Secrets } from './secrets.ts';
import type { Selection } from './selection.ts';

export const DEFAULT_PATH = 'metadata.name';
const MOST_NAMED = 10;

export interface SourceValue extends Written {
  secret: boolean;
  /** Where it was read. */
  fields?: { resource: Resource; path: Path }[] | undefined;
}

interface Field extends SourceValue {
  encoded: boolean;
}

function describeSelector({ fieldPath: _path, options: _options, ...selector }: Source): string {
  const pairs = Object.entries(selector).map(([key, value]) => `${key}: ${value}`);
  return `{${pairs.join(', ')}}`;
}

export class SourceReader {
  /** Many replacements often read one embedded file. */
  private readonly opened = new Map<string, Embedded>();

  constructor(
    private readonly selection: Selection,
    private readonly secrets: Secrets,
    private readonly dialect: Dialect,
    private readonly openText: OpenText,
  ) {}

  /** Undefined if a source is missing and says to skip. Throws InputError. */
  valueOf(entry: InlineEntry): SourceValue | undefined {
    const { source, sources, format = '' } = entry;
    if (source) return this.read(source);
    if (!sources) {
      const literal = writtenAt(entry as { sourceValue?: Written['value'] }, 'sourceValue');
      return { ...literal, secret: this.secrets.has(literal) };
    }
    const result: SourceValue & { value: string } = { value: '', secret: false };
    for (const part of parseFormat(format)) {
      if ('text' in part) {
        result.value += part.text;
        continue;
      }
      const named = sources[part.source] as Source;
      const found = this.read(named);
      if (!found) return undefined;
      result.value += textFor('`format`', found, named);
      result.secret ||= found.secret;
      (result.fields ??= []).push(...(found.fields ?? []));
    }
    return result;
  }

  private read(source: Source): SourceValue | undefined {
    const skip = source.options?.ifMissing === 'skip';
    const matches = this.selection.select(source, 'replacement source');
    const [resource] = matches;
    if (matches.length > 1) {
      const names = matches.slice(0, MOST_NAMED).map(describeResource).join(', ');
      const rest = matches.length > MOST_NAMED ? ', …' : '';
      throw new InputError(
        `${describeSelector(source)} matches ${matches.length} resources (${names}${rest}), but a source must match one; narrow it`,
        source,
      );
    }
    const fieldPath = source.fieldPath || DEFAULT_PATH;
    const field =
      resource &&
      this.find(resource, fieldPath, source.options?.encoding === 'base64' && this.dialect.honoursAllOptions);
    if (!field) {
      if (skip) return undefined;
      const problem = resource
        ? `${describeResource(resource)} has no value at ${fieldPath}`
        : `${describeSelector(source)} matches no resource`;
      throw new InputError(`${problem}; correct the source, or set options.ifMissing to skip`, source);
    }
    const value = { ...refine(field, source), secret: field.secret, fields: field.fields };
    if (value.secret) this.secrets.add(value);
    return value;
  }

  private find(resource: Resource, fieldPath: string, isEncoded: boolean): Field | undefined {
    const segments = parseFieldPath(fieldPath);
    const [first] = segments;
    const mayHoldHostAnnotations = first?.type === 'key' && first.key === 'metadata' && segments.length <= 2;
    const root = mayHoldHostAnnotations ? { metadata: clone(resource.metadata) } : resource;
    if (mayHoldHostAnnotations) removeHostAnnotations(root);

    let field: Field = { value: root, secret: false, encoded: isEncoded };
    let path: Path = [];
    let embedded = false;
    for (const segment of segments) {
      let { value, secret, encoded } = field;
      if (typeof value === 'string') {
        secret ||= this.secrets.has(field);
        const inner = this.open(value, encoded, resource, path);
        [value, embedded, encoded] = [inner.document.value, true, encoded && !inner.decoded];
      }
      const found = findField(value, [segment]);
      if (!found || found.value === null) return undefined;
      if (!embedded) path = [...path, found.key];
      if (!embedded && (typeof found.value === 'string' || segment === segments.at(-1)))
        this.openText.closeWithin(resource, path);
      field = { ...writtenAt(found.container, found.key), secret, encoded };
    }
    const secret = field.secret || isSecretField(resource, path) || this.secrets.has(field);
    return { ...field, secret, fields: [{ resource, path }] };
  }

  private open(text: string, encoded: boolean, resource: Resource, path: Path): Embedded {
    if (encoded) return openEmbedded(text, true, resource, path);
    let embedded = this.opened.get(text);
    if (!embedded) this.opened.set(text, (embedded = openEmbedded(text, false, resource, path)));
    return embedded;
  }
}

function textFor(user: string, given: Written, source: Source): string {
  const text = textOfWritten(given);
  if (text !== undefined) return text;
  const problem = `${source.fieldPath} is ${describeType(given.value)}, but ${user} needs a single value`;
  throw new InputError(problem, source);
}

/** Decodes, then takes one part. The result shares nothing with the resource, which a target may change. */
function refine(field: Field, source: Source): Written {
  const { delimiter, index = 0, indexFromEnd } = source.options ?? {};
  if (!field.encoded && !delimiter) return { value: clone(field.value), spelling: field.spelling };
  const written = textFor(field.encoded ? '`encoding`' : '`delimiter`', field, source);
  const text = field.encoded ? decodeBase64(written) : written;
  if (text === undefined) {
    const problem = `${source.fieldPath ?? DEFAULT_PATH} is not base64 of text; without \`encoding\` it is copied as it is`;
    throw new InputError(problem, source, ['options', 'encoding']);
  }
  if (!delimiter) return { value: text };
  const parts = text.split(delimiter);
  const part = parts[indexFromEnd === undefined ? index : parts.length - indexFromEnd];
  if (part !== undefined) return { value: part };
  const option = indexFromEnd === undefined ? 'index' : 'indexFromEnd';
  const hint = index < 0 ? '; for the last part, write indexFromEnd: 1' : '';
  throw new InputError(
    `${indexFromEnd ?? index} is out of range: ${source.fieldPath ?? DEFAULT_PATH} has ${parts.length} part(s)${hint}`,
    source,
    ['options', option],
  );
}
