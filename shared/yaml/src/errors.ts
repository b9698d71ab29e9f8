import { lineEnd, lineStart } from './text.ts';

/** Broken YAML. The message never quotes a value, which could be a secret. */
export class YamlError extends Error {
  readonly line: number;
  readonly column: number;

  constructor(message: string, position: { line: number; column: number }) {
    super(message);
    this.line = position.line;
    this.column = position.column;
  }
}

/** A fault at an offset within one document. */
export class DocumentFault extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export const MAX_DEPTH = 200;
export const TOO_DEEP = `nesting is deeper than the limit of ${MAX_DEPTH} levels`;
export const UNRENDERED_TEMPLATE =
  'found an unrendered {{ }} template; render it first (helm template), or quote it if it is meant as text';

/** What merging, or pasting from a web page, leaves in a file. */
const LEFTOVERS: [RegExp, string][] = [
  [/^[ \t]*(?:<{7} |={7}\r?$|>{7} )/m, 'found a merge-conflict marker; resolve the conflict first'],
  [/^[ \t]*(?:[\w./-]+:|-)?\u00a0/m, 'found a no-break space where YAML needs a plain one; retype it'],
];
const TEMPLATE_LINE = /^[ \t]*(?:- +)?(?:[\w./-]+: +)?\{[{%]/m;
const QUOTE_LEFT_OPEN = /(?:^[ \t]*-|:)[ \t]+(?:"(?:[^"\\\r\n]|\\.)*|'(?:[^'\r\n]|'')*)\r?$/gm;

/** The parser stops where it loses track, which is often lines after the mistake. */
export function diagnose(text: string, reason: string, offset: number): DocumentFault {
  if (reason.includes('maxDepth')) return new DocumentFault(TOO_DEEP, offset);
  for (const [pattern, message] of LEFTOVERS) {
    const found = pattern.exec(text);
    if (found) return new DocumentFault(message, found.index);
  }
  const start = lineStart(text, offset);
  const line = text.slice(start, lineEnd(text, offset));
  const template = TEMPLATE_LINE.exec(text.slice(0, start + line.length));
  if (line.trimStart().startsWith('```'))
    return new DocumentFault('found a Markdown code fence; remove it', start);
  if (line.includes('{{')) return new DocumentFault(UNRENDERED_TEMPLATE, start);
  if (/^ *\t/.test(line) && !/^\s*[[{]/.test(text)) {
    return new DocumentFault('a tab is used for indentation; indent with spaces', start);
  }
  const openQuote = lastOpenQuote(text, offset, reason);
  if (openQuote !== undefined) {
    return new DocumentFault('a quote opens on this line and is never closed; close it', openQuote);
  }
  if (template) return new DocumentFault(UNRENDERED_TEMPLATE, template.index);
  if (reason.includes('null byte')) {
    return new DocumentFault('found a NUL byte; save the file as UTF-8, or as UTF-16 with a BOM', offset);
  }
  if (/^\s*\{/.test(text) && /^\}?\s*\{/.test(text.slice(offset, offset + 80))) {
    return new DocumentFault('several JSON objects follow each other; put a --- line between them', offset);
  }
  return new DocumentFault(
    `invalid YAML: ${reason.replace(/(characters|tag handle)(:| ").*/s, '$1')}`,
    offset,
  );
}

/** An open quote runs on to the end, or to the next quote, where parsing then fails. */
function lastOpenQuote(text: string, offset: number, reason: string): number | undefined {
  const last = [...text.slice(0, lineEnd(text, offset)).matchAll(QUOTE_LEFT_OPEN)].at(-1);
  if (!last) return undefined;
  if (reason.includes('quoted scalar')) return last.index;
  const quote = /["']/.exec(last[0])?.[0] ?? '"';
  const closing = text.indexOf(quote, last.index + last[0].length);
  const endsAValue = /^[ \t]*(?:[\r\n#,\]}]|$)/.test(text.slice(closing + 1, closing + 80));
  return closing >= 0 && !endsAValue ? last.index : undefined;
}
