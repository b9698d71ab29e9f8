import type * as Net from 'node:net';

/** 4 or 6, or 0 for what is no IP address. Older fields of the API allow leading zeros, as in `010.0.0.1`. */
export function ipFamily(text: string, { leadingZeros = true } = {}): number {
  // Loaded late: it is slow to load, and most manifests hold no address.
  const { isIP } = require('node:net') as typeof Net;
  return text.includes('%') ? 0 : isIP(leadingZeros ? withoutLeadingZeros(text) : text);
}

function withoutLeadingZeros(text: string): string {
  return text.replace(/(?<![\da-f])0+(?=[\da-f])/gi, '');
}

export interface Network {
  family: number;
  address: bigint;
  prefix: number;
}

/** Reads `10.0.0.0/8`. */
export function parseCidr(text: string): Network | undefined {
  const [, ip = '', length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const network = parseIp(ip);
  return network && Number(length) <= network.prefix ? { ...network, prefix: Number(length) } : undefined;
}

/** The network that holds this one address. */
export function parseIp(text: string): Network | undefined {
  const family = ipFamily(text);
  if (family === 0) return undefined;
  const hex = (parts: string[], width: number): string =>
    parts.map((part) => part.padStart(width, '0')).join('');
  const groups = (side: string): string =>
    side
      .split(':')
      .filter(Boolean)
      .map((group) =>
        group.includes('.')
          ? hex(
              group.split('.').map((byte) => Number(byte).toString(16)),
              2,
            )
          : hex([group], 4),
      )
      .join('');
  const [head = '', tail = ''] = withoutLeadingZeros(text).split('::').map(groups);
  const prefix = family === 4 ? 32 : 128;
  return { family, address: BigInt(`0x${head}${tail.padStart(prefix / 4 - head.length, '0')}`), prefix };
}

export function contains(outer: Network, inner: Network): boolean {
  const hostBits = BigInt((outer.family === 4 ? 32 : 128) - outer.prefix);
  return (
    outer.family === inner.family &&
    outer.prefix <= inner.prefix &&
    outer.address >> hostBits === inner.address >> hostBits
  );
}
