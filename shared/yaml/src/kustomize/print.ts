import { isContainer, type Container, type Value } from '../value.ts';
import { sortedKeys } from './key-order.ts';
import { numberText } from './numbers.ts';
import { LINE_BREAK, stringText } from './strings.ts';

const LONGEST_SIMPLE_KEY = 128;
const MOST_KEYS_CACHED = 10_000;

/** A few hundred keys make up most of any build. Each is kept with its colon. */
const simpleKeys = new Map<string, string>();
const indents: string[] = [];

/** One document, byte for byte as kustomize prints that data. */
export function printAsKustomize(value: Value): string {
  const printer = new Printer();
  if (isFilled(value)) printer.entries(value, 0);
  else printer.leaf(value, 0, 2);
  return printer.text;
}

/** Each method goes on from where the text ends, and finishes its last line. */
class Printer {
  text = '';

  entries(container: Container, column: number): void {
    let indent = '';
    if (Array.isArray(container)) {
      for (const item of container) {
        this.after(`${indent}- `, item ?? null, column);
        indent = indentOf(column);
      }
      return;
    }
    for (const key of sortedKeys(container)) {
      const value = container[key];
      if (value === undefined) continue;
      this.text += indent;
      indent = indentOf(column);
      const name = simpleKeys.get(key) ?? simpleKey(key);
      if (name === undefined) {
        this.after('? ', key, column);
        this.after(`${indent}: `, value, column);
      } else if (isFilled(value)) {
        const inner = Array.isArray(value) ? column : column + 2;
        this.text += `${name}\n${indentOf(inner)}`;
        this.entries(value, inner);
      } else {
        this.text += `${name} `;
        this.leaf(value, column + name.length + 1, column + 2);
      }
    }
  }

  leaf(value: Value, column: number, indent: number): void {
    if (typeof value === 'string') {
      const text = stringText(value, column, indentOf(indent));
      // To go-yaml, a block that ends in U+2028 or U+2029 has ended its line.
      const ended = (value.charCodeAt(value.length - 1) | 1) === 0x2029 && text.startsWith('|');
      this.text += ended ? text : `${text}\n`;
    } else if (isContainer(value)) this.text += Array.isArray(value) ? '[]\n' : '{}\n';
    else this.text += `${typeof value === 'boolean' || value === null ? value : numberText(value)}\n`;
  }

  /** After `- `, `? ` or `: `, even a map or a list starts on the same line. */
  private after(indicator: string, value: Value, column: number): void {
    this.text += indicator;
    if (isFilled(value)) this.entries(value, column + 2);
    else this.leaf(value, column + 2, column + 2);
  }
}

/** Undefined for a key that needs a `?` and a line of its own. */
function simpleKey(key: string): string | undefined {
  if (key === '<<') return '"<<":';
  if (LINE_BREAK.test(key) || utf8Length(key) > LONGEST_SIMPLE_KEY) return undefined;
  if (simpleKeys.size >= MOST_KEYS_CACHED) simpleKeys.clear();
  const name = `${stringText(key, -Infinity, '')}:`;
  simpleKeys.set(key, name);
  return name;
}

function utf8Length(text: string): number {
  let bytes = 0;
  for (const character of text)
    bytes += character < '\x80' ? 1 : character < '\u0800' ? 2 : 2 + character.length;
  return bytes;
}

function indentOf(column: number): string {
  return (indents[column] ??= ' '.repeat(column));
}

function isFilled(value: Value): value is Container {
  if (!isContainer(value)) return false;
  if (Array.isArray(value)) return value.length > 0;
  for (const key in value) if (value[key] !== undefined) return true;
  return false;
}
