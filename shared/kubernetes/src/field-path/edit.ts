import {
  child,
  describeType,
  isContainer,
  newMap,
  resolvePlain,
  setChild,
  setUntyped,
  type Container,
  type Key,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import { isHostAnnotation } from '../host-annotations.ts';
import { InputError } from '../input-error.ts';
import type { Resource } from '../resource.ts';
import { isLocalConfig } from '../tool-files.ts';
import { fitSchema, writtenAt, type FieldType, type FieldTypes, type Written } from '../types/index.ts';
import { openEmbedded } from './embedded.ts';
import { listIndex } from './find.ts';
import { explainNoMatch, matchingItems, valueToCreate } from './match.ts';
import type { OpenText } from './open-text.ts';
import type { Segment } from './parse.ts';
import { restoreKept } from './restore.ts';

export interface Place {
  /** Within the resource. It ends at the string, for a place in an embedded document. */
  path: Path;
  embedded: boolean;
  /** The base64 is still to be dealt with: no string on the way here had it. */
  encoded: boolean;
}

/** Where tools disagree on following a field path. */
export interface PathDialect {
  /** The indexes of the items that `[key=value]` picks. */
  matchItems?(list: Value[], match: { key: string; value: string }, create: boolean): number[];
  /** The text of JSON or YAML in a string, once it has been edited. */
  reformatEmbedded?(edited: string, original: string): string;
}

export interface FieldEdit {
  dialect?: PathDialect;
  /** Keeps a string's document open from one edit to the next. */
  openText?: OpenText | undefined;
  types: FieldTypes;
  create: boolean;
  encoded?: boolean;
  /** An excluded field is left alone, and is not missed. The path is written as in a field spec. */
  excludes?: ((path: string) => boolean) | undefined;
  /** `existing` is null for a field that is being created. */
  newValue(existing: Written, place: Place, field: { container: Container; key: Key }): Written;
  /** Called before a write changes the resource's name, namespace, kind or apiVersion. */
  beforeRename(): void;
  /** Told of each field that was written, and of each string or new container that holds one. */
  wrote?(container: Container, key: Key, old: Value | undefined): void;
}

export interface Miss {
  /** How far the path led. */
  path: Path;
  reason: string;
  /** Whether `create` would have helped. */
  creatable: boolean;
}

/**
 * Writes every field that a path reaches, going on into JSON and YAML held in strings. Returns what
 * stood in the way if it reached none, or with `create`, if it could not add one. Throws InputError.
 */
export function editFields(resource: Resource, path: readonly Segment[], edit: FieldEdit): Miss | undefined {
  const editor = new Editor(resource, path, edit);
  editor.within(resource, 0, { path: [], embedded: false, encoded: edit.encoded === true });
  const { reached, miss, blocked } = editor;
  return blocked ?? (reached ? undefined : miss);
}

const DOTS = ' (a key with dots is written [a.b])';

const REQUIRED = ['apiVersion', 'kind', 'metadata/name'];

function changesId(path: Path, old: Value, fresh: Value): boolean {
  const field = path.length <= 2 ? path.join('/') : '';
  if (field === 'metadata') return ['name', 'namespace'].some((key) => child(old, key) !== child(fresh, key));
  return old !== fresh && (REQUIRED.includes(field) || field === 'metadata/namespace');
}

function isHostField(path: Path): boolean {
  return path[0] === 'metadata' && path[1] === 'annotations' && isHostAnnotation(String(path[2]));
}

/** Each method returns whether it wrote. New maps and lists are attached only then. */
class Editor {
  reached = false;
  miss: Miss | undefined;
  blocked: Miss | undefined;

  constructor(
    private readonly resource: Resource,
    private readonly segments: readonly Segment[],
    private readonly edit: FieldEdit,
  ) {}

  within(container: Container, depth: number, place: Place): boolean {
    const segment = this.segments[depth] as Segment;
    if (!Array.isArray(container)) {
      if (segment.type !== 'key') return this.block(place, 'this is a map, not a list');
      const stem = segment.key.slice(0, Math.max(segment.key.indexOf('['), 0));
      const meansList = stem !== '' && !segment.quoted && Array.isArray(child(container, stem));
      if (meansList && child(container, segment.key) === undefined) {
        return this.block(place, `a list item is written ${stem}.0 or ${stem}.[name=value], with a dot`);
      }
      return this.field(container, segment.key, depth, place);
    }
    if (segment.type === 'key') return this.item(container, segment.key, depth, place);

    const indexes =
      segment.type === 'every'
        ? [...container.keys()]
        : (this.edit.dialect?.matchItems ?? matchingItems)(container, segment, this.edit.create);
    if (indexes.length > 0) return indexes.filter((at) => this.field(container, at, depth, place)).length > 0;
    if (segment.type === 'every') return this.missing(place, 'the list has no items', false);
    const value = valueToCreate(segment);
    if (value !== undefined && this.edit.create)
      return this.append(container, segment.key, value, depth, place);
    return this.missing(place, explainNoMatch(container, segment), value !== undefined);
  }

  private item(list: Value[], key: string, depth: number, place: Place): boolean {
    const index = listIndex(list, key);
    if (index === undefined) {
      return this.block(place, `this is a list, so an index, [key=value] or * must come before "${key}"`);
    }
    if (index < 0 || index > list.length) return this.block(place, `the list has ${list.length} item(s)`);
    return this.field(list, index, depth, place);
  }

  private append(list: Value[], key: string, text: string, depth: number, place: Place): boolean {
    const index = list.length;
    const path = [...place.path, index, ...(key === '' ? [] : [key])];
    const plain = resolvePlain(text);
    const typed = place.embedded
      ? undefined
      : fitSchema(this.edit.types, this.resource, path, { value: text });
    const value = typed?.value ?? (plain !== null && String(plain) === text ? plain : text);
    const item = newMap();
    item[key] = value;
    list.push(key === '' ? value : item);
    if (this.field(list, index, depth, place)) return this.set(list, index, writtenAt(list, index));
    list.pop();
    return false;
  }

  private field(container: Container, key: Key, depth: number, outer: Place): boolean {
    const place = outer.embedded ? outer : { ...outer, path: [...outer.path, key] };
    if (isHostField(place.path)) {
      throw new InputError('belongs to kpt and kustomize, and cannot be set', this.resource, place.path);
    }
    if (this.isExcluded(place.path)) {
      this.reached = true;
      return false;
    }
    const value = child(container, key);
    const isLast = depth === this.segments.length - 1;
    if (!this.edit.create && (value === undefined || (value === null && !isLast))) {
      const hint = Object.keys(container).some((other) => other.startsWith(`${key}.`)) ? DOTS : '';
      const where = place.embedded ? ' in the embedded document' : '';
      return this.missing(place, `"${key}" is ${value === null ? 'empty' : 'missing'}${where}${hint}`, true);
    }
    if (isLast) return this.write(container, key, place);
    if (isContainer(value)) return this.within(value, depth + 1, place);
    if (typeof value === 'string') return this.enterString(container, key, depth + 1, place);
    if (value !== undefined && value !== null) return this.block(place, `it meets ${describeType(value)}`);

    const type = place.embedded ? undefined : this.edit.types.typeAt(this.resource, place.path);
    if (type && type !== 'object' && type !== 'array' && !isLocalConfig(this.resource)) {
      return this.block(place, `"${key}" would have to hold more fields, but must be a single value${DOTS}`);
    }
    const fresh = this.containerFor(depth + 1, type);
    return this.within(fresh, depth + 1, place) && this.set(container, key, { value: fresh });
  }

  private write(container: Container, key: Key, place: Place): boolean {
    if (!place.embedded) this.edit.openText?.closeWithin(this.resource, place.path);
    const existing = writtenAt(container, key);
    const result = this.edit.newValue(existing, place, { container, key });
    if (!place.embedded) {
      restoreKept(existing.value, result.value, place.path, (at) => isHostField(at) || this.isExcluded(at));
      if (changesId(place.path, existing.value, result.value)) this.edit.beforeRename();
      if (result.value === '' && REQUIRED.includes(place.path.join('/')))
        throw new InputError('cannot be made empty', this.resource, place.path);
    }
    this.reached = true;
    return this.set(container, key, result);
  }

  private enterString(container: Container, key: Key, depth: number, place: Place): boolean {
    const { openText, dialect } = this.edit;
    const embedded =
      (place.embedded ? undefined : openText?.at(container, key, place.encoded)) ??
      openEmbedded(child(container, key) as string, place.encoded, this.resource, place.path);
    const { document } = embedded;
    if (this.edit.create) document.value ??= this.containerFor(depth, undefined);
    if (!isContainer(document.value))
      return this.block(place, 'this string holds no JSON or YAML map or list');
    const inner = { path: place.path, embedded: true, encoded: place.encoded && !embedded.decoded };
    if (!this.within(document.value, depth, inner)) return false;
    const close = (): true => {
      const [original, edited] = [child(container, key) as string, embedded.render()];
      const value = embedded.decoded ? edited : (dialect?.reformatEmbedded?.(edited, original) ?? edited);
      return this.set(container, key, { value });
    };
    // Selectors read the metadata.
    if (!openText || place.embedded || place.path[0] === 'metadata') return close();
    openText.keep({
      resource: this.resource,
      path: place.path,
      container,
      key,
      encoded: place.encoded,
      embedded,
      close,
    });
    return true;
  }

  /** The schema knows better than the path: `data.8080` is a key. */
  private containerFor(depth: number, type: FieldType | undefined): Container {
    if (type === 'object' || type === 'array') return type === 'array' ? [] : newMap();
    const next = this.segments[depth];
    return next?.type === 'key' && (next.quoted || !/^\d+$/.test(next.key)) ? newMap() : [];
  }

  private isExcluded(path: Path): boolean {
    if (!this.edit.excludes) return false;
    const keys = path.filter((key) => typeof key === 'string');
    return this.edit.excludes(keys.map((key) => key.replaceAll('/', '\\/')).join('/'));
  }

  private set(container: Container, key: Key, { value, spelling, isUntyped }: Written): true {
    const old = child(container, key);
    if (isUntyped && spelling) setUntyped(container, key, spelling);
    else setChild(container, key, value, spelling);
    this.edit.wrote?.(container, key, old);
    return true;
  }

  private missing({ path }: Place, reason: string, creatable: boolean): false {
    this.miss ??= { path, reason, creatable };
    return false;
  }

  /** `create` asks for the field in every item, so one that cannot have it is not passed over. */
  private block(place: Place, reason: string): false {
    if (this.edit.create) this.blocked ??= { path: place.path, reason, creatable: false };
    return this.missing(place, reason, false);
  }
}
