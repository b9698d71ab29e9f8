import { scalarText } from '../quote.ts';
import { fitsGoInteger } from '../scalars.ts';

/** As Go's `%g` writes a double: `0.5`, `1e+06`, `1e-05`. */
export function goFloat(value: number): string {
  if (!Number.isFinite(value)) return scalarText(value, false);
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e6)) return String(value);
  return value.toExponential().replace(/e([-+])(\d)$/, 'e$10$2');
}

export function numberText(value: number | bigint): string {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return String(value);
  const isWhole = Number.isInteger(value) && Math.abs(value) < 1e21 && fitsGoInteger(BigInt(String(value)));
  return isWhole ? String(value) : goFloat(value);
}
