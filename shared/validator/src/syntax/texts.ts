// Text that Go's standard library, or the server's own format checks, would accept.
import { isGoDuration } from '@krm-fleet/kubernetes/schedule';

/** The `duration` format also takes any text with something like `3 days` in it. */
export function isDuration(text: string): boolean {
  const unit = /^(?:(?:[nuµm]?s|m|h|hr|d|w|wk)$|nano|micro|milli|sec|min|hour|day|week)/i;
  const words = [...text.matchAll(/\d[\t\n\f\r ]*([A-Za-zµ]+)/g)];
  return isGoDuration(text) || words.some(([, word = '']) => unit.test(word));
}

export function isHostname(text: string): boolean {
  const labels = text.split('.');
  if (Buffer.byteLength(text) > 255 || labels.some((label) => Buffer.byteLength(label) > 63)) return false;
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  return (
    /^\p{L}{2,}$/u.test(labels.pop() ?? '') &&
    labels.every((label) => /^[\d\p{S}\p{L}](?:[-\d\p{S}\p{L}]*[\d\p{S}\p{L}])?$/u.test(label))
  );
}

const ATOM = String.raw`[^\0- \x7f()<>[\]:;@\\,".]`;
const DOT_ATOM = String.raw`${ATOM}+(?:\.${ATOM}+)*`;
const QUOTED = String.raw`"(?:[^"\\\r\n]|\\.)+"`;
const ADDRESS = String.raw`(?:${DOT_ATOM}|${QUOTED})@ ?(?:${DOT_ATOM}|\[[\da-fA-F:.]+\])`;
const PHRASE = String.raw`(?:${ATOM}|[. \t]|${QUOTED}|""|\([^()]*\))*`;
const MAILBOX = String.raw`^(?:${ADDRESS}|${PHRASE}<${ADDRESS}>)(?:[ \t]*\([^()]*\))*$`;
const LONGEST_EMAIL = 10_000;

/** One RFC 5322 address, with or without a display name. */
export function isEmail(text: string): boolean {
  return text.length <= LONGEST_EMAIL && new RegExp(MAILBOX).test(text.trim());
}
