import {
  child,
  isContainer,
  isMap,
  toJson,
  type Key,
  type Mapping,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import type { FieldError } from './verdict.ts';

/** Marks a spelling as that of the whole path. */
const WHOLE = '\0';
/** Marks a step as a key that the user chose, which is spelt in brackets. */
const ENTRY = '[]';
const LONGEST_SHOWN = 300;
const NONE: readonly Cursor[] = [];

/**
 * A place in a resource, which may hold nothing. It reads as the server's Go structs do, where a missing
 * value is the zero value, and records faults under the server's name for the place.
 */
export class Cursor {
  // `declare`, so that each is written once: checks make millions of these.
  declare readonly value: Value | undefined;
  declare readonly faults: FieldError[];
  declare private readonly parent: Cursor | undefined;
  declare private readonly step: Key;
  /** The server's spelling of the last step, where it is not the usual one. */
  declare private readonly spelling: string | undefined;

  private constructor(
    value: Value | undefined,
    faults: FieldError[],
    parent: Cursor | undefined,
    step: Key,
    spelling: string | undefined,
  ) {
    this.value = value;
    this.faults = faults;
    this.parent = parent;
    this.step = step;
    this.spelling = spelling;
  }

  static root(value: Value, faults: FieldError[] = []): Cursor {
    return new Cursor(value, faults, undefined, '', undefined);
  }

  get isSet(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get isTrue(): boolean {
    return this.value === true;
  }

  get key(): string {
    return String(this.step);
  }

  get text(): string {
    return typeof this.value === 'string' ? this.value : '';
  }

  get number(): number {
    return typeof this.value === 'number' || typeof this.value === 'bigint' ? Number(this.value) : 0;
  }

  /** How many items or entries it has. */
  get size(): number {
    if (Array.isArray(this.value)) return this.value.length;
    return isMap(this.value) ? Object.keys(this.value).length : 0;
  }

  get items(): readonly Cursor[] {
    if (!Array.isArray(this.value)) return NONE;
    return this.value.map((item, index) => new Cursor(item, this.faults, this, index, undefined));
  }

  get texts(): string[] {
    return this.items.map((item) => item.text);
  }

  /** The entries of a map whose keys the user chooses. */
  get entries(): readonly Cursor[] {
    return isMap(this.value) ? Object.keys(this.value).map((key) => this.entry(key)) : NONE;
  }

  get path(): Path {
    return this.parent ? [...this.parent.path, this.step] : [];
  }

  get name(): string {
    if (!this.parent) return '';
    if (this.spelling?.startsWith(WHOLE)) return this.spelling.slice(WHOLE.length);
    const inBrackets =
      this.spelling === ENTRY || (this.spelling === undefined && typeof this.step === 'number');
    const step = inBrackets ? `[${this.step}]` : (this.spelling ?? this.key);
    const before = this.parent.name;
    return before === '' || step === '' || step.startsWith('[') ? before + step : `${before}.${step}`;
  }

  at(key: Key): Cursor {
    return new Cursor(read(this.value, key), this.faults, this, key, undefined);
  }

  entry(key: string): Cursor {
    return new Cursor(read(this.value, key), this.faults, this, key, ENTRY);
  }

  has(key: string): boolean {
    return read(this.value, key) != null;
  }

  /** The field, if it is set. */
  optional(key: string): Cursor | undefined {
    return this.has(key) ? this.at(key) : undefined;
  }

  /** The field, if it is a string with something in it. */
  filled(key: string): Cursor | undefined {
    return read(this.value, key) ? this.at(key) : undefined;
  }

  /** The same place, for the checks in which the server spells its last step otherwise, or leaves it out. */
  as(spelling: string): Cursor {
    return new Cursor(this.value, this.faults, this.parent, this.step, spelling);
  }

  /** The same place, under a wholly different name. */
  named(name: string): Cursor {
    return this.as(WHOLE + name);
  }

  /** The same place, with the value that the server fills in. */
  holding(value: Value): Cursor {
    return new Cursor(value, this.faults, this.parent, this.step, this.spelling);
  }

  required(detail?: string): void {
    this.report('Required value', undefined, detail);
  }

  invalid(detail: string, value: Value = this.value ?? ''): void {
    this.report('Invalid value', value, detail);
  }

  forbidden(detail: string): void {
    this.report('Forbidden', undefined, detail);
  }

  unsupported(supported: readonly Value[]): void {
    const value = this.value === undefined ? '' : this.value;
    this.report('Unsupported value', value, `supported values: ${supported.map(show).join(', ')}`);
  }

  duplicate(value: Value = this.value ?? ''): void {
    this.report('Duplicate value', value);
  }

  notFound(detail?: string): void {
    this.report('Not found', this.value ?? '', detail);
  }

  tooLong(limit: number): void {
    this.report('Too long', undefined, `may not be more than ${limit} ${limit === 1 ? 'byte' : 'bytes'}`);
  }

  tooMany(limit: number): void {
    this.report('Too many', this.size, `must have at most ${limit} ${limit === 1 ? 'item' : 'items'}`);
  }

  /** Whether this is within the data of a Secret, be it the resource or one embedded in it. */
  get isSecret(): boolean {
    if (!this.parent) return false;
    const isData = this.step === 'data' || this.step === 'stringData';
    return (isData && child(this.parent.value, 'kind') === 'Secret') || this.parent.isSecret;
  }

  add(type: FieldError['type'], message: string, value?: Value): void {
    this.faults.push({
      type,
      path: this.path,
      field: this.name,
      message,
      ...(value !== undefined && { value }),
    });
  }

  private report(kind: string, value: Value | undefined, detail?: string): void {
    const isKey = value === this.step;
    const shown = (this.isSecret && !isKey) || isNested(value) ? undefined : value;
    const parts = [kind, shown === undefined ? undefined : show(shown), detail];
    this.add('schema', parts.filter(Boolean).join(': '), shown);
  }
}

/** Such a value says little in a message, and could hold a Secret. */
function isNested(value: Value | undefined): boolean {
  return isContainer(value) && Object.values(value).some(isContainer);
}

export function show(value: Value): string {
  const text = isContainer(value)
    ? toJson(value).replace(/\n */g, '')
    : typeof value === 'string'
      ? JSON.stringify(value)
      : String(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text;
}

/** As `child`, but quicker for a key that is missing, as most are. */
function read(container: Value | undefined, key: Key): Value | undefined {
  if (typeof container !== 'object' || container === null) return undefined;
  const value = (container as Mapping)[key];
  return value === undefined || !Object.hasOwn(container, key) ? undefined : value;
}
