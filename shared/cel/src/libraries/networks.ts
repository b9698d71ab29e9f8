import { isIP } from 'node:net';
import { spend } from '../budget.ts';
import { Opaque } from '../values/value.ts';
import { define, instanceOf, orThrow, parser, string, type Overload } from './define.ts';

class Address extends Opaque {
  readonly typeName = 'net.IP';
  readonly width: 32 | 128;
  readonly bits: bigint;

  constructor(width: 32 | 128, bits: bigint) {
    super();
    this.width = width;
    this.bits = bits;
  }

  /** The canonical text. */
  identity(): string {
    spend(10);
    const bytes = Buffer.from(this.bits.toString(16).padStart(this.width / 4, '0'), 'hex');
    return this.width === 32
      ? bytes.join('.')
      : canonicalV6(bytes.toString('hex').replace(/.{4}(?!$)/g, '$&:'));
  }

  override costSize(): number {
    return this.width / 8;
  }

  /** With all but the first `length` bits cleared. */
  masked(length: number): bigint {
    const shift = BigInt(this.width - length);
    return (this.bits >> shift) << shift;
  }
}

class Network extends Opaque {
  readonly typeName = 'net.CIDR';
  readonly address: Address;
  readonly length: number;

  constructor(address: Address, length: number) {
    super();
    this.address = address;
    this.length = length;
  }

  identity(): string {
    return `${this.address.identity()}/${this.length}`;
  }

  override costSize(): number {
    return Math.ceil(this.length / 8);
  }
}

function canonicalV6(text: string): string {
  return new URL(`http://[${text}]`).hostname.slice(1, -1);
}

function parseAddress(text: string): Address | Error {
  spend(10);
  const refusal = (subject: string, why: string): Error =>
    new Error(`${subject} ${JSON.stringify(text)} ${why}`);
  const family = text.length < 100 ? isIP(text) : 0;
  if (family === 0) return refusal('IP Address', 'parse error during conversion from string');
  if (family === 4)
    return new Address(
      32,
      text.split('.').reduce((bits, part) => (bits << 8n) + BigInt(part), 0n),
    );
  if (text.includes('%')) return refusal('IP address', 'with zone value is not allowed');
  const [head = '', tail = ''] = canonicalV6(text)
    .split('::')
    .map((half) => half.replace(/(\w+):?/g, (_, group: string) => group.padStart(4, '0')));
  const bits = BigInt(`0x${head}${tail.padStart(32 - head.length, '0')}`);
  return bits >> 32n === 0xffffn
    ? refusal('IPv4-mapped IPv6 address', 'is not allowed')
    : new Address(128, bits);
}

function parseNetwork(text: string): Network | Error {
  const [, start = '', length] = /^([^/]*)\/(0|[1-9]\d*)$/.exec(text) ?? [];
  const address = parseAddress(start);
  if (address instanceof Address && Number(length) <= address.width)
    return new Network(address, Number(length));
  return new Error(`network address parse error during conversion from string: ${JSON.stringify(text)}`);
}

function containsAddress({ address, length }: Network, other: Address): boolean {
  return address.width === other.width && address.masked(length) === other.masked(length);
}

function containsNetwork(outer: Network, inner: Network): boolean {
  return outer.length <= inner.length && containsAddress(outer, inner.address);
}

function within(...ranges: string[]): (address: Address) => boolean {
  let networks: Network[] | undefined;
  return (address) =>
    (networks ??= ranges.map((range) => orThrow(parseNetwork(range)))).some((range) =>
      containsAddress(range, address),
    );
}

const isUnspecified = ({ bits }: Address): boolean => bits === 0n;
const isLoopback = within('127.0.0.0/8', '::1/128');
const isLinkLocalUnicast = within('169.254.0.0/16', 'fe80::/10');
const isMulticastOrBroadcast = within('224.0.0.0/4', 'ff00::/8', '255.255.255.255/32');

function isLinkLocalMulticast({ width, bits }: Address): boolean {
  return width === 32 ? bits >> 8n === 0xe00000n : ((bits >> 112n) & 0xff0fn) === 0xff02n;
}

const ip = instanceOf(Address);
const cidr = instanceOf(Network);

export const networks = (): Overload[] => [
  ...parser('ip', 'isIP', parseAddress),
  define('ip.isCanonical', [string], (text) => orThrow(parseAddress(text)).identity() === text),
  define('string', [ip], (address) => address.identity()),
  define('.family', [ip], ({ width }) => (width === 32 ? 4n : 6n)),
  define('.isUnspecified', [ip], isUnspecified),
  define('.isLoopback', [ip], isLoopback),
  define('.isLinkLocalMulticast', [ip], isLinkLocalMulticast),
  define('.isLinkLocalUnicast', [ip], isLinkLocalUnicast),
  define('.isGlobalUnicast', [ip], (address) =>
    [isUnspecified, isLoopback, isLinkLocalUnicast, isMulticastOrBroadcast].every((test) => !test(address)),
  ),
  ...parser('cidr', 'isCIDR', parseNetwork),
  define('string', [cidr], (network) => network.identity()),
  define('.containsIP', [cidr, ip], containsAddress),
  define('.containsIP', [cidr, string], (network, text) =>
    containsAddress(network, orThrow(parseAddress(text))),
  ),
  define('.containsCIDR', [cidr, cidr], containsNetwork),
  define('.containsCIDR', [cidr, string], (network, text) =>
    containsNetwork(network, orThrow(parseNetwork(text))),
  ),
  define('.ip', [cidr], ({ address }) => address),
  define(
    '.masked',
    [cidr],
    ({ address, length }) => new Network(new Address(address.width, address.masked(length)), length),
  ),
  define('.prefixLength', [cidr], ({ length }) => BigInt(length)),
];
