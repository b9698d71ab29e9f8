import { resolvePlain } from '../scalars.ts';
import { BREAKS_PLAIN } from './schema.ts';
import { asRfc3339 } from './timestamp.ts';

const WIDTH = 80;

/* oxlint-disable no-control-regex -- finding control characters is the point */
/** All but printable text on one line. */
const UNUSUAL = /[^ -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const ONLY_IN_DOUBLE_QUOTES = /[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]| [\n\u2028\u2029]/;
const ESCAPED = /[\0-\x1f"\\\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff\u{10000}-\u{10ffff}]/gu;
/* oxlint-enable no-control-regex */
const BASE_60 = /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/;
export const LINE_BREAK = /[\n\r\x85\u2028\u2029]/;
const LINE_START = /[\n\u2028\u2029](?=[^\n\u2028\u2029])/g;

// prettier-ignore
const ESCAPES: Record<string, string> = {
  '\0': '\\0', '\x07': '\\a', '\b': '\\b', '\t': '\\t', '\n': '\\n', '\v': '\\v', '\f': '\\f', '\r': '\\r', '\x1b': '\\e',
  '"': '\\"', '\\': '\\\\', '\x85': '\\N', '\xa0': '\\_', '\u2028': '\\L', '\u2029': '\\P',
};

/** Whether a YAML 1.1 reader takes this text, written plain, for a number, a boolean, a date or null. */
export function looksTyped(text: string): boolean {
  if (resolvePlain(text) !== text) return true;
  return text.charCodeAt(0) <= 57 && (BASE_60.test(text) || asRfc3339(text) !== undefined);
}

/** A string that starts at `column`, and whose later lines start with `indent`. It never folds at -Infinity. */
export function stringText(text: string, column: number, indent: string): string {
  if (UNUSUAL.test(text)) return unusualText(text, column, indent);
  if (looksTyped(text)) return `"${fold(text, column + 1, indent)}"`;
  if (!BREAKS_PLAIN.test(text) && !text.startsWith('---') && !text.startsWith('...'))
    return fold(text, column, indent);
  return `'${fold(text.replaceAll("'", "''"), column + 1, indent)}'`;
}

function unusualText(text: string, column: number, indent: string): string {
  if (!ONLY_IN_DOUBLE_QUOTES.test(text)) {
    if (text.includes('\n')) {
      if (!text.endsWith(' ')) return literal(text, indent);
    } else if (!/[\u2028\u2029] /.test(text)) return separatedLines(text, column, indent);
  }
  // After a BOM, go-yaml escapes every character.
  const escaped = text.replace(text.startsWith('\ufeff') ? /./gsu : ESCAPED, escapeCharacter);
  return `"${fold(escaped, column + 1, indent, true)}"`;
}

export function escapeCharacter(character: string): string {
  const known = ESCAPES[character];
  if (known !== undefined) return known;
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

function literal(text: string, indent: string): string {
  const breakAt = (index: number): boolean => LINE_BREAK.test(text.at(index) ?? '\n');
  const header = `|${text.startsWith(' ') || breakAt(0) ? '2' : ''}${breakAt(-1) ? (breakAt(-2) ? '+' : '') : '-'}`;
  // The next entry brings the last newline.
  return header + `\n${text.endsWith('\n') ? text.slice(0, -1) : text}`.replace(LINE_START, `$&${indent}`);
}

/** U+2028 and U+2029 end a line in YAML 1.1, even between single quotes. */
function separatedLines(text: string, column: number, indent: string): string {
  const quoted = text
    .replaceAll("'", "''")
    .replace(/[^\u2028\u2029]+/g, (line, at: number) =>
      at === 0 ? fold(line, column + 1, indent) : indent + fold(line, indent.length, indent),
    );
  return `'${quoted}'`;
}

/** Breaks at the first fit space past the width. Only double quotes can break before another space. */
function fold(text: string, column: number, indent: string, doubleQuoted = false): string {
  if (column + text.length <= WIDTH + 2) return text;
  let folded = '';
  let start = 0;
  let at = text.indexOf(' ', Math.max(1, WIDTH + 1 - column));
  while (at >= 0 && at < text.length - 1) {
    const spaceFollows = text.charCodeAt(at + 1) === 32;
    if (text.charCodeAt(at - 1) === 32 || (spaceFollows && !doubleQuoted)) at = text.indexOf(' ', at + 1);
    else {
      folded += `${text.slice(start, at)}\n${indent}${spaceFollows ? '\\' : ''}`;
      start = at + 1;
      at = text.indexOf(' ', start + Math.max(0, WIDTH + 1 - indent.length - Number(spaceFollows)));
    }
  }
  return folded + text.slice(start);
}
