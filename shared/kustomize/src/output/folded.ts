// oxlint-disable-next-line no-control-regex -- finding control characters is the point
const NOT_A_BLOCK = /[^\t\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]| \n| $/;

/** Otherwise go-yaml writes it in double quotes. */
export function fitsBlock(text: string): boolean {
  return !NOT_A_BLOCK.test(text);
}

/**
 * What is read back after go-yaml has written `text` as a `>` block. It doubles the newline after a line
 * by how the whole text starts, where it should go by how the next line does.
 */
export function refolded(text: string): string {
  if (!fitsBlock(text)) return text;
  const doubles = /^\n*[^ \t\n]/.test(text);
  return text.replace(/^([^ \t\n].*)(\n+)/gm, (whole, line: string, breaks: string, at: number) => {
    const next = text[at + whole.length];
    if (next === undefined) return doubles && breaks.length > 1 ? `${whole}\n` : whole;
    if (next === ' ' || next === '\t') return doubles ? `${whole}\n` : whole;
    return doubles ? whole : line + (breaks.slice(1) || ' ');
  });
}
