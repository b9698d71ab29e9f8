// URLs as Go's net/url reads them, which is far from how browsers and Node do.
import { isIPv6 } from 'node:net';

export interface UrlParts {
  scheme: string;
  userInfo: string | undefined;
  /** With the port. */
  host: string;
  /** As written. */
  path: string;
  /** What follows the scheme in `mailto:a@example.com`. */
  opaque: string;
  query: string | undefined;
  fragment: string;
}

const BAD_ESCAPE = /%(?![\da-f]{2})/i;

export function cut(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1)];
}

/** One character for each byte. */
function decodeBytes(text: string): string {
  return Buffer.from(text)
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

export function decode(text: string): string | undefined {
  return BAD_ESCAPE.test(text) ? undefined : Buffer.from(decodeBytes(text), 'latin1').toString();
}

/** The path as written if that is a valid encoding, or else encoded anew. */
export function escapePath(path: string): string {
  if (/^[\w.~!$&'()*+,;=:@[\]%/-]*$/.test(path)) return path;
  const escape = (byte: string): string =>
    `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return decodeBytes(path).replace(/[^\w.~$&+,/:;=@-]/g, escape);
}

function hostFault(host: string): string | undefined {
  const start = host.lastIndexOf('[');
  const isBracketed = start >= 0;
  const end = host.lastIndexOf(isBracketed ? ']' : ':');
  if (isBracketed && end < 0) return "missing ']' in host";
  const port = end < 0 ? '' : host.slice(isBracketed ? end + 1 : end);
  if (!/^(?::\d*)?$/.test(port)) return `invalid port ${JSON.stringify(port)} after host`;
  const character = /[^\w.~!$&'()*+,;=:[\]<>"%\x80-\uffff-]/.exec(host)?.[0];
  if (character) return `invalid character ${JSON.stringify(character)} in host name`;
  const [address = ''] = isBracketed ? host.slice(start + 1, end).split('%25') : [host];
  if (BAD_ESCAPE.test(host) || /%(?!25)[0-7]/.test(address)) return 'invalid URL escape';
  return isBracketed && !isIPv6(address) ? 'invalid host' : undefined;
}

function parse(text: string, isRequest: boolean): UrlParts | string {
  // oxlint-disable-next-line no-control-regex
  if (/[\x00-\x1f\x7f]/.test(text)) return 'net/url: invalid control character in URL';
  if (text === '' && isRequest) return 'empty url';
  if (text.startsWith(':')) return 'missing protocol scheme';
  const [prefix = '', name = ''] = /^([a-z][a-z\d+.-]*):/i.exec(text) ?? [];
  const [rest, query] = cut(text.slice(prefix.length), '?');
  const url = {
    scheme: name.toLowerCase(),
    userInfo: undefined,
    host: '',
    path: rest,
    opaque: '',
    query,
    fragment: '',
  };
  if (!rest.startsWith('/') && text !== '*') {
    return name ? { ...url, path: '', opaque: rest } : 'invalid URI for request';
  }
  const hasAuthority = rest.startsWith('//') && (name !== '' || (!isRequest && !rest.startsWith('///')));
  const authority = hasAuthority ? cut(rest.slice(2), '/')[0] : '';
  const at = authority.lastIndexOf('@');
  const [userInfo, host] = [at < 0 ? undefined : authority.slice(0, at), authority.slice(at + 1)];
  const path = hasAuthority ? rest.slice(2 + authority.length) : rest;
  if (/[^\w.:~!$&'()*+,;=%@-]/.test(userInfo ?? '')) return 'net/url: invalid userinfo';
  if (BAD_ESCAPE.test(`${userInfo}/${path}`)) return 'invalid URL escape';
  return (
    hostFault(host) ?? {
      ...url,
      userInfo,
      host: decode(host.slice(Math.max(0, host.lastIndexOf('[')))) ?? host,
      path,
    }
  );
}

/** Why the text is neither an absolute URL nor an absolute path, if it is not. */
export function requestUriFault(text: string): string | undefined {
  const result = parse(text, true);
  return typeof result === 'string' ? `parse ${JSON.stringify(text)}: ${result}` : undefined;
}

/** The parts, or why there are none. */
export function parseUrl(text: string): UrlParts | string {
  const [start, fragment = ''] = cut(text, '#');
  const result =
    requestUriFault(text) ?? (BAD_ESCAPE.test(fragment) ? 'invalid URL escape' : parse(start, false));
  return typeof result === 'string' ? result : { ...result, fragment };
}
