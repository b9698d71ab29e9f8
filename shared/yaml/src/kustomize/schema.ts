import { SCALAR_STYLE } from 'js-yaml';
import type { Mark } from '../marks.ts';
import type { ScalarNode } from '../nodes.ts';
import { fitsGoInteger, resolvePlain } from '../scalars.ts';
import type { Scalar } from '../value.ts';
import { asRfc3339 } from './timestamp.ts';

const BINARY_TAG = /!!binary\s|:binary>/;
export const BREAKS_PLAIN = /^[ \t,[\]{}#&*!|>'"%@`]|^[-?:](?: |$)|[\n\r]|: | #|[: ]$/;

/** Types an unquoted scalar as kustomize does in a resource: `yes` and `on` are strings. */
export function resolveAsKustomize(text: string): Scalar {
  const value = resolvePlain(text);
  if (typeof value === 'bigint' && !fitsGoInteger(value, text[0])) {
    const double = Number(text.replaceAll('_', ''));
    return Number.isFinite(double) ? double : text;
  }
  return typeof value === 'boolean' && text.length < 4 ? text : value;
}

/** Whether kustomize takes this text, written plain, for a string. */
export function readsAsString(text: string): boolean {
  return resolveAsKustomize(text) === text && asRfc3339(text) === undefined;
}

export function needsQuotes(text: string): boolean {
  return BREAKS_PLAIN.test(text) || !readsAsString(text);
}

export function markOfPlain(text: string, value: Scalar, inFlow: boolean): Mark | undefined {
  if (typeof value !== 'string') {
    if (text === '') return { value, style: inFlow ? 'valueless-in-flow' : 'valueless' };
    return text === String(value) ? undefined : { value, spelling: text };
  }
  if (asRfc3339(value) === undefined) return value.includes('\n') ? { value, style: 'plain' } : undefined;
  // kustomize quotes a colon between brackets before it reads the value again.
  return { value, style: inFlow && value.includes(':') ? 'plain' : 'timestamp' };
}

/** Undefined where the value tells all, as most do. */
export function markOfScalar(node: ScalarNode, text: string, inFlow: boolean): Mark | undefined {
  const { value, style } = node;
  if (typeof value !== 'string')
    return style === SCALAR_STYLE.PLAIN
      ? markOfPlain(text.slice(node.start, node.end), value, inFlow)
      : undefined;
  if (node.tagged && BINARY_TAG.test(text.slice(node.head, node.start))) return { value, style: 'binary' };
  if (style === SCALAR_STYLE.PLAIN) return node.tagged ? undefined : markOfPlain(value, value, inFlow);
  if (style === SCALAR_STYLE.FOLDED_BLOCK) return { value, style: 'folded' };
  // kustomize fails on a block that starts with a tab, and not on such text in quotes.
  if (value[0] === '\t') return style === SCALAR_STYLE.LITERAL_BLOCK ? undefined : { value, style: 'quoted' };
  return needsQuotes(value) ? undefined : { value, style: 'quoted' };
}
