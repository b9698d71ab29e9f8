import { InputError } from '@krm-fleet/kubernetes';

/** One `${...}` of a text. */
export interface Expression {
  name: string;
  /** Such as `:=` or `##`. Empty for none. */
  operator: string;
  args: Part[];
  /** As written. */
  text: string;
}

export type Part = string | Expression;

const MAX_NESTING = 100;
const NAME = /[\p{L}\p{Nd}_]+/uy;
const OPERATOR = /:[-=?+]|[=:]|[,^]{1,2}|\/[/#%]?|#{1,2}|%{1,2}/y;
/** Runs of text, which end where an expression begins. In some, `$$` and `\/` are escapes. */
const TEXT = /(?:\$\$|\$(?!\{)|[^$]+)/y;
const ARGUMENT = /(?:\$(?!\{)|[^$}])+/y;
const OFFSET = /(?:\$(?!\{)|[^$}:])+/y;
const PATTERN = /(?:\$\$|\\[/\\]|\$(?!\{)|[^$/])+/y;
const REPLACEMENT = /(?:\$\$|\\[/\\]|\$(?!\{)|[^$}])+/y;

/** Reads a text as Flux's post-build step does. Throws InputError. */
export function parseTemplate(text: string): Part[] {
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const fail = (): never => {
    const advice = 'write `$${` for a plain `${`, or annotate the resource with';
    const message = `Flux cannot read a \`\${\` here as a variable; ${advice} kustomize.toolkit.fluxcd.io/substitute: disabled`;
    throw new InputError(message, undefined, [], 'invalid-substitution');
  };
  const expression = (depth: number): Expression => {
    const argument = (pattern: RegExp): Part => {
      if (text.startsWith('${', at)) return expression(depth + 1);
      const found = take(pattern) ?? fail();
      return pattern === PATTERN || pattern === REPLACEMENT
        ? found.replace(/\$(\$)|\\([/\\])/g, '$1$2')
        : found;
    };
    if (depth > MAX_NESTING) fail();
    const start = at;
    at += 2;
    const isLength = take(/#/y) !== undefined;
    const name = take(NAME) ?? fail();
    const operator = isLength ? 'length' : (take(OPERATOR) ?? '');
    const args: Part[] = [];
    if (operator === ':') {
      args.push(argument(OFFSET));
      if (take(/:+/y)) args.push(argument(ARGUMENT));
    } else if (/^[:=]/.test(operator)) while (text[at] !== '}') args.push(argument(ARGUMENT));
    else if (/^[#%]/.test(operator)) args.push(argument(ARGUMENT));
    else if (operator.startsWith('/')) {
      args.push(argument(PATTERN));
      if (!take(/\/+/y)) fail();
      if (text[at] !== '}') args.push(argument(REPLACEMENT));
    }
    if (!take(/\}/y)) fail();
    return { name, operator, args, text: text.slice(start, at) };
  };

  const parts: Part[] = [];
  while (at < text.length) {
    const plain = take(TEXT);
    parts.push(plain === undefined ? expression(0) : plain === '$$' ? '$' : plain);
  }
  return parts;
}

export function hasDefault({ operator }: Expression): boolean {
  return /^(?::[-=?+]|=)$/.test(operator);
}

/** Undefined if it needs a variable for which `valueOf` gives undefined. */
export function evaluate(
  expression: Expression,
  valueOf: (expression: Expression) => string | undefined,
): string | undefined {
  const value = valueOf(expression);
  if (value === undefined || (value !== '' && hasDefault(expression))) return value;
  const args = expression.args.map((arg) => (typeof arg === 'string' ? arg : evaluate(arg, valueOf)));
  return args.every((arg) => arg !== undefined) ? apply(expression.operator, value, args) : undefined;
}

function apply(operator: string, value: string, args: string[]): string {
  const [first = '', second] = args;
  const replacement = (): string => second ?? '';
  switch (operator) {
    case 'length':
      return String(Buffer.byteLength(value));
    case ',':
      return value.replace(/^./u, (letter) => letter.toLowerCase());
    case ',,':
      return value.toLowerCase();
    case '^':
      return value.replace(/^./u, (letter) => letter.toUpperCase());
    case '^^':
      return value.toUpperCase();
    case ':':
      return args.every((arg) => /^[-+]?\d+$/.test(arg))
        ? value.slice(Number(first)).slice(0, second === undefined ? undefined : Number(second))
        : value;
    case '/':
      return value.replace(first, replacement);
    case '//':
      return value.replaceAll(first, replacement);
    case '/#':
      return second !== undefined && value.startsWith(first) ? second + value.slice(first.length) : value;
    case '/%':
      return second !== undefined && value.endsWith(first)
        ? value.slice(0, value.length - first.length) + second
        : value;
    case '#':
    case '##':
      return trimStart(value, first, operator === '##');
    case '%':
    case '%%':
      return reverse(trimStart(reverse(value), reverse(first), operator === '%%'));
    default:
      return value || args.join('');
  }
}

const reverse = (text: string): string => Array.from(text).reverse().join('');

/** Takes off the shortest or the longest start that matches a glob. */
function trimStart(value: string, glob: string, longest: boolean): string {
  let ends = [0];
  for (const [token] of glob.matchAll(/\\.|\[[^\]]+\]|./gsu)) {
    const [least = Infinity] = ends;
    ends =
      token === '*'
        ? Array.from({ length: Math.max(0, value.length + 1 - least) }, (_, more) => least + more)
        : ends.filter((end) => end < value.length && matches(token, value.charAt(end))).map((end) => end + 1);
  }
  return value.slice((longest ? ends.at(-1) : ends.find((end) => end > 0)) ?? 0);
}

function matches(token: string, character: string): boolean {
  const [, not, set] = /^\[(\^?)(.+)\]$/s.exec(token) ?? [];
  if (set === undefined) return token === '?' || token.at(-1) === character;
  const ranges = [...set.matchAll(/(.)(?:-(.))?/gs)];
  return ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== (not === '^');
}
