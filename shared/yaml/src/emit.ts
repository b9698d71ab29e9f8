import { doubleQuoted, needsEscape, scalarText, type Quote } from './quote.ts';
import { child, childKeys, isContainer, spellingOf, type Container, type Key, type Value } from './value.ts';

export interface BlockStyle {
  lineBreak: string;
  /** Spaces for each level of maps. */
  step: number;
  /** Spaces between a key and the dashes of its list. */
  listStep: () => number;
  /** False where the lines that follow would be swallowed by a `|` block. */
  literals: boolean;
  quote?: Quote | undefined;
  keyQuote?: Quote | undefined;
  /** Picks texts that get double quotes, whatever else would do. */
  mustQuote?: ((text: string) => boolean) | undefined;
}

export interface FlowStyle {
  json: boolean;
  comma: string;
  colon: string;
  quote?: Quote | undefined;
  /** Set when nested entries go on lines of their own. */
  lines?: { lineBreak: string; indent: string; step: string } | undefined;
}

/** YAML readers look no further than this for the colon after a key. */
const LONGEST_SIMPLE_KEY = 1000;

/** `key: value` or `- value`, for a collection at `column`. The first line is not indented. */
function blockEntry(container: Container, key: Key, column: number, style: BlockStyle): string {
  const value = blockValue(container, key, column, style);
  if (Array.isArray(container)) return `-${value}`;
  const name = scalarText(String(key), false, style.mustQuote?.(String(key)) ? '"' : style.keyQuote);
  if (name.length <= LONGEST_SIMPLE_KEY) return `${name}:${value}`;
  return `? ${name}${style.lineBreak}${' '.repeat(column)}:${value}`;
}

export function blockEntries(container: Container, keys: Key[], column: number, style: BlockStyle): string {
  return keys
    .map((key) => blockEntry(container, key, column, style))
    .join(style.lineBreak + ' '.repeat(column));
}

/** What follows the `:` or `-` of an entry. */
export function blockValue(container: Container, key: Key, column: number, style: BlockStyle): string {
  const value = child(container, key) ?? null;
  if (typeof value === 'string' && style.mustQuote?.(value)) return ` ${doubleQuoted(value)}`;
  if (!isContainer(value)) {
    const literal = style.literals && typeof value === 'string' && literalBlock(value, column, style);
    return ` ${literal || (spellingOf(container, key) ?? scalarText(value, false, style.quote))}`;
  }
  const keys = childKeys(value);
  if (keys.length === 0) return Array.isArray(value) ? ' []' : ' {}';
  if (Array.isArray(container)) return ` ${blockEntries(value, keys, column + 2, style)}`;
  const inner = column + (Array.isArray(value) ? style.listStep() : style.step);
  return style.lineBreak + ' '.repeat(inner) + blockEntries(value, keys, inner, style);
}

/** Whether a `|` block holds `text` with no indentation indicator and no `+`. */
export function suitsLiteral(text: string): boolean {
  return /^\S/.test(text) && /\S\n?$/.test(text.slice(-2)) && !needsEscape(text.replace(/[\n\t]/g, ''));
}

function literalBlock(text: string, column: number, style: BlockStyle): string | undefined {
  if (!text.includes('\n') || !suitsLiteral(text)) return undefined;
  const endsLine = text.endsWith('\n');
  const indent = ' '.repeat(column + style.step);
  const lines = (endsLine ? text.slice(0, -1) : text).split('\n');
  return [endsLine ? '|' : '|-', ...lines.map((line) => line && indent + line)].join(style.lineBreak);
}

export function flowEntry(container: Container, key: Key, style: FlowStyle): string {
  const value = flowValue(container, key, style);
  if (Array.isArray(container)) return value;
  const name = style.json ? doubleQuoted(String(key)) : scalarText(String(key), true);
  return (name.length > LONGEST_SIMPLE_KEY && !style.json ? '? ' : '') + name + style.colon + value;
}

export function flowValue(container: Container, key: Key, style: FlowStyle): string {
  const value = child(container, key) ?? null;
  if (!isContainer(value)) {
    const spelling = spellingOf(container, key);
    const usable =
      spelling !== undefined && (!style.json || /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/.test(spelling));
    return usable ? spelling : scalarText(value, true, style.json ? '"' : style.quote);
  }
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const keys = childKeys(value);
  if (!style.lines || keys.length === 0) {
    return `${open}${keys.map((inner) => flowEntry(value, inner, style)).join(style.comma)}${close}`;
  }
  const { lineBreak, indent, step } = style.lines;
  const nested = { ...style, lines: { lineBreak, indent: indent + step, step } };
  const entries = keys.map((inner) => lineBreak + indent + step + flowEntry(value, inner, nested));
  return `${open}${entries.join(',')}${lineBreak}${indent}${close}`;
}

/** A new document, in the layout that kubectl and kustomize print. */
export function toYaml(value: Value, lineBreak = '\n', mustQuote?: BlockStyle['mustQuote']): string {
  const style: BlockStyle = { lineBreak, step: 2, listStep: () => 0, literals: true, mustQuote };
  if (!isContainer(value) || childKeys(value).length === 0)
    return blockValue([value], 0, 0, style).slice(1) + lineBreak;
  return blockEntries(value, childKeys(value), 0, style) + lineBreak;
}

/** Unlike JSON.stringify, this keeps huge integers and the order of numeric keys. */
export function toJson(value: Value, step = ''): string {
  const lines = step === '' ? undefined : { lineBreak: '\n', indent: '', step };
  return flowValue([value], 0, { json: true, comma: ',', colon: lines ? ': ' : ':', lines });
}
