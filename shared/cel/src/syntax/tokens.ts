// Where @bufbuild/cel's parser and the server's differ, the text is put right or refused before it is parsed.

/** Strings and comments, which hide syntax; then names, so that only a prefix can begin a raw string. */
const TOKEN = new RegExp(
  [
    /\/\/.*/,
    /[bB]?[rR](?:'''[^]*?(?:'''|$)|"""[^]*?(?:"""|$)|'[^']*'?|"[^"]*"?)/,
    /'''(?:\\[^]?|[^\\])*?(?:'''|$)|"""(?:\\[^]?|[^\\])*?(?:"""|$)/,
    /'(?:\\[^]|[^'\\])*'?|"(?:\\[^]|[^"\\])*"?/,
    /\w+|\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const ESCAPE = /\\(?:[abfnrtv\\?"'`]|[xX]\p{AHex}{2}|u\p{AHex}{4}|U\p{AHex}{8}|[0-3][0-7]{2}|([^]))/gu;

/** The parser lets an unknown escape through, as in `'\d+'`, and the server does not. */
export function checkEscapes(source: string): void {
  for (const [token] of source.matchAll(TOKEN))
    for (const [, unknown] of /^['"]/.test(token) ? token.matchAll(ESCAPE) : [])
      if (unknown !== undefined)
        throw new Error(
          `syntax error: \\${unknown} is not an escape; double the backslash, or put r before the quote`,
        );
}

export interface Marked {
  text: string;
  /** A name that the original text does not contain. */
  marker: string;
}

/**
 * Spells optional syntax, which @bufbuild/cel's parser lacks, in syntax that it has. With the marker M,
 * `a.?b` becomes `a.M.b`, and the `?x` of `a[?x]`, `[?x]` and `{?x: y}` becomes `M?M:x`. A conditional binds
 * loosest, so it takes in all of `x` with no need to find where that ends.
 */
export function markOptionals(source: string): Marked {
  const taken = new Set(source.match(/\w+/g));
  let marker = 'optional_';
  for (let count = 0; taken.has(marker); count++) marker = `optional_${count}`;
  let previous = '';
  const text = source.replace(TOKEN, (token) => {
    if (token.startsWith('//')) return '';
    const before = previous;
    previous = token;
    if (token !== '?') return token;
    if (before === '.') return `${marker}.`;
    return before === '[' || before === '{' || before === ',' ? `${marker}?${marker}:` : token;
  });
  return { text, marker };
}
