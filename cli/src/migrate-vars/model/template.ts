/** `text` is what stands in the output while vars are in use; `written` is what stood in the file. */
export interface Token {
  written: string;
  text: string;
  /** For `$(NAME)`. */
  name?: string;
}

/** Splits a string as kustomize does when it expands vars. `$$` stands for `$`. */
export function tokenize(template: string): Token[] {
  const tokens: Token[] = [];
  const lastClose = template.lastIndexOf(')');
  let done = 0;
  const take = (end: number, token: Partial<Token> = {}): void => {
    const written = template.slice(done, end);
    if (written !== '') tokens.push({ written, text: written, ...token });
    done = end;
  };
  for (let at = template.indexOf('$'); at >= 0; at = template.indexOf('$', Math.max(done, at + 1))) {
    if (template[at + 1] === '$') {
      take(at);
      take(at + 2, { text: '$' });
    } else if (template[at + 1] === '(' && at < lastClose) {
      const close = template.indexOf(')', at);
      take(at);
      take(close + 1, { name: template.slice(at + 2, close) });
    }
  }
  take(template.length);
  return tokens;
}
