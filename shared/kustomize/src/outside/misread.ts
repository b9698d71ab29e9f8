import { asRfc3339, child, spellingOf, type Container, type Key } from '@krm-fleet/yaml';

/** Text to some YAML readers, and a boolean or a number to others. */
const DISPUTED = /^(?:y|yes|n|no|on|off|[-+]?(?:[\d.]+e[-+]?\d+|0[ob]\d+|0\d+|\d[\d.]*_[\d_.]*))$/i;

/**
 * Whether a function has returned a scalar as another value only because its YAML library is not Kubernetes's.
 * With `needsText`, quotes around a word such as `yes` are a repair, and count.
 */
export function isMisread(sent: Container, returned: Container, key: Key, needsText: boolean): boolean {
  const [was, now] = [child(sent, key), child(returned, key)];
  if (typeof was === 'string') {
    if (typeof now === 'string') return isSameTime(was, now);
    return spellingOf(returned, key) === was && DISPUTED.test(was);
  }
  if (typeof was === 'bigint') return typeof now !== 'string' && Number(now) === Number(was);
  const spelling = spellingOf(sent, key) ?? '';
  if (typeof now === 'string') return !needsText && now === spelling && DISPUTED.test(spelling);
  // YAML 1.2 reads 0644 as a decimal number.
  return /^0\d+$/.test(spelling) && now === Number(spelling);
}

function isSameTime(was: string, now: string): boolean {
  const time = asRfc3339(was);
  const printed = now.replace(/^([\d-]{10}) (?=[\d:.]+(?:Z|[-+]\d\d:\d\d)$)/, '$1T');
  return time !== undefined && Date.parse(time) === Date.parse(asRfc3339(printed) ?? '');
}
