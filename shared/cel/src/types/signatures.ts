// The functions of a 1.34 server, and the types that each takes and gives.
import { FORMAT_NAMES } from '../libraries/formats.ts';
import type { Declarations } from './declarations.ts';
import { named, type Type } from './type.ts';

export interface Signature {
  /** Such as `_+_(string string)`. Costs are looked up by it. */
  id: string;
  params: Type[];
  result: Type;
}

const NUMBERS = ['int', 'uint', 'double'];
const ORDERED = [...NUMBERS, 'bool', 'duration', 'timestamp', 'string', 'bytes'];
const each = (types: string[], form: string): string =>
  types.map((type) => form.replaceAll('T', type)).join(' | ');

/**
 * Each row is names and their overloads. A method's name begins with a dot, and its receiver comes first. `A` and
 * `B` stand for any type, and `list:T`, `map:K:V`, `optional:T` and `type:T` take the types after them.
 */
const ROWS: Record<string, string> = {
  '_?_:_': 'bool A A > A',
  '_&&_ _||_': 'bool bool > bool',
  '!_ @not_strictly_false': 'bool > bool',
  '_==_ _!=_': 'A A > bool',
  '_<_ _<=_ _>_ _>=_': [
    each(ORDERED, 'T T > bool'),
    'int double > bool | int uint > bool | uint double > bool',
    'uint int > bool | double int > bool | double uint > bool',
  ].join(' | '),
  '_+_': `${each(['bytes', ...NUMBERS, 'duration', 'list:A', 'string'], 'T T > T')} | duration timestamp > timestamp | timestamp duration > timestamp`,
  '_-_': `${each([...NUMBERS, 'duration'], 'T T > T')} | timestamp duration > timestamp | timestamp timestamp > duration`,
  '_*_ _/_': each(NUMBERS, 'T T > T'),
  '_%_': each(['int', 'uint'], 'T T > T'),
  '-_': each(['double', 'int'], 'T > T'),
  '_[_]':
    'list:A int > A | map:A:B A > B | optional:list:A int > optional:A | optional:map:A:B A > optional:B',
  '_[?_]': `${each(['list:A', 'optional:list:A'], 'T int > optional:A')} | ${each(['map:A:B', 'optional:map:A:B'], 'T A > optional:B')}`,
  '@in': 'A list:A > bool | A map:A:B > bool',
  '@insert': 'map:A:B A B > map:A:B | map:A:B map:A:B > map:A:B',
  'size .size': each(['bytes', 'list:A', 'map:A:B', 'string'], 'T > int'),

  type: 'A > type:A',
  dyn: 'A > dyn',
  bool: each(['bool', 'string'], 'T > bool'),
  bytes: each(['bytes', 'string'], 'T > bytes'),
  double: each([...NUMBERS, 'string'], 'T > double'),
  duration: each(['duration', 'int', 'string'], 'T > duration'),
  int: each([...NUMBERS, 'duration', 'string', 'timestamp'], 'T > int'),
  string: each([...ORDERED, 'net.IP', 'net.CIDR'], 'T > string'),
  timestamp: each(['timestamp', 'int', 'string'], 'T > timestamp'),
  uint: each([...NUMBERS, 'string'], 'T > uint'),

  '.getFullYear .getMonth .getDayOfYear .getDayOfMonth .getDate .getDayOfWeek':
    'timestamp > int | timestamp string > int',
  '.getHours .getMinutes .getSeconds .getMilliseconds':
    'timestamp > int | timestamp string > int | duration > int',

  '.contains .startsWith .endsWith .matches matches': 'string string > bool',
  '.charAt': 'string int > string',
  '.indexOf .lastIndexOf': 'list:A A > int | string string > int | string string int > int',
  '.lowerAscii .upperAscii .trim strings.quote': 'string > string',
  '.replace': 'string string string > string | string string string int > string',
  '.split .findAll': 'string string > list:string | string string int > list:string',
  '.substring': 'string int > string | string int int > string',
  '.find': 'string string > string',
  '.format': 'string list:dyn > string',
  '.join': 'list:string > string | list:string string > string',

  '.isSorted': each(ORDERED, 'list:T > bool'),
  '.min .max': each(ORDERED, 'list:T > T'),
  '.sum': each([...NUMBERS, 'duration'], 'list:T > T'),
  'sets.contains sets.equivalent sets.intersects': 'list:A list:A > bool',

  'optional.of optional.ofNonZeroValue': 'A > optional:A',
  'optional.none': '> optional:A',
  'optional.unwrap .unwrapOpt': 'list:optional:A > list:A',
  '.value': 'optional:A > A',
  '.hasValue': 'optional:A > bool',
  '.or': 'optional:A optional:A > optional:A',
  '.orValue': 'optional:A A > A',
  '.first .last': 'list:A > optional:A',

  'isURL isQuantity isIP isCIDR ip.isCanonical': 'string > bool',
  url: 'string > URL',
  '.getScheme .getHost .getHostname .getPort .getEscapedPath': 'URL > string',
  '.getQuery': 'URL > map:string:list:string',

  quantity: 'string > Quantity',
  'sign .asInteger': 'Quantity > int',
  '.isInteger': 'Quantity > bool',
  '.asApproximateFloat': 'Quantity > double',
  '.add .sub': 'Quantity Quantity > Quantity | Quantity int > Quantity',
  '.isGreaterThan .isLessThan': each(['Quantity', 'Semver'], 'T T > bool'),
  '.compareTo': each(['Quantity', 'Semver'], 'T T > int'),

  semver: 'string > Semver | string bool > Semver',
  isSemver: 'string > bool | string bool > bool',
  '.major .minor .patch': 'Semver > int',

  ip: 'string > net.IP',
  '.family': 'net.IP > int',
  '.isUnspecified .isLoopback .isLinkLocalMulticast .isLinkLocalUnicast .isGlobalUnicast': 'net.IP > bool',
  cidr: 'string > net.CIDR',
  '.containsIP': 'net.CIDR string > bool | net.CIDR net.IP > bool',
  '.containsCIDR': 'net.CIDR string > bool | net.CIDR net.CIDR > bool',
  '.ip': 'net.CIDR > net.IP',
  '.masked': 'net.CIDR > net.CIDR',
  '.prefixLength': 'net.CIDR > int',

  [FORMAT_NAMES.map((name) => `format.${name}`).join(' ')]: '> NamedFormat',
  'format.named': 'string > optional:NamedFormat',
  '.validate': 'NamedFormat string > optional:list:string',

  '.path': 'Authorizer string > PathCheck',
  '.group': 'Authorizer string > GroupCheck',
  '.serviceAccount': 'Authorizer string string > Authorizer',
  '.resource': 'GroupCheck string > ResourceCheck',
  '.subresource .namespace .name .fieldSelector .labelSelector': 'ResourceCheck string > ResourceCheck',
  '.check': 'PathCheck string > Decision | ResourceCheck string > Decision',
  '.allowed .errored': 'Decision > bool',
  '.reason .error': 'Decision > string',
};

const LIST_EXTENSION: Record<string, string> = {
  '.slice': 'list:A int int > list:A',
  '.flatten': 'list:list:A > list:A | list:dyn int > list:dyn',
  '.distinct .reverse': 'list:A > list:A',
  '.sort': each(ORDERED, 'list:T > list:T'),
  '@sortBy': each(ORDERED, 'list:A list:T > list:A'),
  'lists.range': 'int > list:int',
};

const ARITIES: Record<string, number> = { list: 1, map: 2, optional: 1, type: 1 };

function readType(words: string[]): Type {
  const word = words.shift() ?? '';
  const params = Array.from({ length: ARITIES[word] ?? 0 }, () => readType(words));
  return named(word === 'optional' ? 'optional_type' : word, ...params);
}

function readSignature(name: string, text: string): Signature {
  const [params = '', result = ''] = text.split('>').map((part) => part.trim());
  const read = (type: string): Type => readType(type.split(':'));
  return {
    id: `${name}(${params})`,
    params: params.split(' ').filter(Boolean).map(read),
    result: read(result),
  };
}

/** A function's row is read when it is first named. */
function tableOf(rows: Record<string, string>): (name: string) => Signature[] | undefined {
  const table = new Map<string, string | Signature[]>();
  for (const [names, row] of Object.entries(rows)) for (const name of names.split(' ')) table.set(name, row);
  return (name) => {
    const row = table.get(name);
    if (typeof row !== 'string') return row;
    const signatures = row.split('|').map((text) => readSignature(name, text));
    table.set(name, signatures);
    return signatures;
  };
}

const [always, listExtension] = [tableOf(ROWS), tableOf(LIST_EXTENSION)];

export function signaturesOf(name: string, { hasListExtension }: Declarations): Signature[] | undefined {
  return always(name) ?? (hasListExtension ? listExtension(name) : undefined);
}
