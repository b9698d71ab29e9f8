const LF = 10;
const CR = 13;
const BOM = 0xfeff;

export function isBreak(code: number): boolean {
  return code === LF || code === CR;
}

export function isBlank(code: number): boolean {
  return code === 32 || code === 9;
}

export function lineStart(text: string, offset: number): number {
  let at = offset;
  while (at > 0 && !isBreak(text.charCodeAt(at - 1))) at--;
  return at === 0 && offset > 0 && text.charCodeAt(0) === BOM ? 1 : at;
}

export function lineEnd(text: string, offset: number): number {
  let at = offset;
  while (at < text.length && !isBreak(text.charCodeAt(at))) at++;
  return at;
}

export function nextLineStart(text: string, offset: number): number {
  const end = lineEnd(text, offset);
  return Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
}

export function column(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

/** The white space before `offset`, if nothing else precedes it on its line. */
export function indentBefore(text: string, offset: number): string | undefined {
  let at = offset;
  while (isBlank(text.charCodeAt(at - 1))) at--;
  const before = text.charCodeAt(at - 1);
  return at === 0 || isBreak(before) || (at === 1 && before === BOM) ? text.slice(at, offset) : undefined;
}

/** Skips white space, line breaks and comments. */
export function skipTrivia(text: string, offset: number): number {
  for (let at = offset; ;) {
    const code = text.charCodeAt(at);
    if (code === 35) at = lineEnd(text, at);
    else if (isBlank(code) || isBreak(code)) at++;
    else return at;
  }
}

/** Where a document that starts at `offset` has its first directive, marker or value. */
export function firstToken(text: string, offset: number): number {
  return skipTrivia(text, text.charCodeAt(offset) === BOM ? offset + 1 : offset);
}

export function lineBreakOf(text: string): string {
  return text.charCodeAt(text.indexOf('\n') - 1) === CR ? '\r\n' : '\n';
}

/** Steps back over the line break that ends at `offset`, if one does. */
export function beforeBreak(text: string, offset: number): number {
  if (text.startsWith('\r\n', offset - 2)) return offset - 2;
  return isBreak(text.charCodeAt(offset - 1)) ? offset - 1 : offset;
}
