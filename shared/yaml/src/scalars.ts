type Plain = null | boolean | number | bigint | string;

const WORDS = new Map<string, Plain>();
for (const [value, words] of [
  [true, 'y Y yes Yes YES true True TRUE on On ON'],
  [false, 'n N no No NO false False FALSE off Off OFF'],
  [null, ' ~ null Null NULL'],
  [Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'],
  [-Infinity, '-.inf -.Inf -.INF'],
  [NaN, '.nan .NaN .NAN'],
] as const) {
  for (const word of words.split(' ')) WORDS.set(word, value);
}

const USUAL_INTEGER = /^[1-9]\d{0,14}$/;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+|0|[1-9]\d*)$/;
const SIGN_AFTER_BASE = /^(0b)([-+])/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
/** Longer digit runs are floats to Kubernetes too, and converting them takes quadratic time. */
const LONGEST_INTEGER = 400;

/** Types an unquoted scalar as Kubernetes does: YAML 1.1 booleans and octals, but no dates or base 60. */
export function resolvePlain(text: string): Plain {
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  const first = text.charCodeAt(0);
  const mayBeNumber = (first >= 48 && first <= 57) || first === 43 || first === 45 || first === 46;
  // After a leading dot, an underscore must stand between digits.
  if (!mayBeNumber || (first === 46 && /\D_|_(?!\d)/.test(text))) return text;
  if (USUAL_INTEGER.test(text)) return Number(text);
  return resolveNumber(text.replaceAll('_', '').replace(SIGN_AFTER_BASE, '$2$1')) ?? text;
}

/** An int64, or a uint64, which takes no sign. */
export function fitsGoInteger(value: bigint, sign?: string): boolean {
  return value >= -(2n ** 63n) && value < 2n ** (sign === '+' ? 63n : 64n);
}

function resolveNumber(text: string): number | bigint | undefined {
  const [, sign, digits] = (text.length <= LONGEST_INTEGER && INTEGER.exec(text)) || [];
  if (digits !== undefined) {
    const literal = digits.replace(/^0(?=\d)/, '0o');
    const size = Number(literal);
    if (Number.isSafeInteger(size)) return sign === '-' ? 0 - size : size;
    const integer = sign === '-' ? -BigInt(literal) : BigInt(literal);
    return fitsGoInteger(integer, sign) || FLOAT.test(text) ? integer : undefined;
  }
  return FLOAT.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
