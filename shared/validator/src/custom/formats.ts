import { isDate, isDateTime, requestUriFault } from '@krm-fleet/cel/go';
import { isBase64 } from '@krm-fleet/kubernetes';
import { ipFamily, parseCidr } from '../syntax/addresses.ts';
import { isDuration, isEmail, isHostname } from '../syntax/texts.ts';

type Test = (text: string) => boolean;

const like =
  (pattern: RegExp): Test =>
  (text) =>
    pattern.test(text);

function uuid(version: string, variant: string): Test {
  return like(
    new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, 'i'),
  );
}

function isMac(text: string): boolean {
  const isGrouped =
    /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2}){4,18}$|^[\da-f]{4}(?:\.[\da-f]{4}){2,9}$/i.test(text);
  return isGrouped && [12, 16, 40].includes(text.replace(/[-:.]/g, '').length);
}

function isbn(pattern: RegExp, weight: (index: number) => number, modulus: number): Test {
  return (text) => {
    const digits = text.replace(/[\t\n\f\r -]/g, '');
    const sum = digits
      .split('')
      .reduce((total, digit, index) => total + weight(index) * (digit === 'X' ? 10 : Number(digit)), 0);
    return pattern.test(digits) && sum % modulus === 0;
  };
}

function isCreditCard(text: string): boolean {
  const digits = text.replace(/\D/g, '');
  const issuer =
    /^(?:4\d{12}(?:\d{3})?|5[1-5]\d{14}|6(?:011|5\d\d)\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}|(?:2131|1800|35\d{3})\d{11})$/;
  const doubled = digits
    .split('')
    .reverse()
    .map((digit, index) => Number(digit) * (1 + (index % 2)));
  return (
    issuer.test(digits) && doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0
  );
}

function isRgbColor(text: string): boolean {
  const parts = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(',') ?? [];
  return (
    parts.length === 3 &&
    parts.every((part) => /^(?:0|[1-9]\d{0,2})$/.test(part.trim()) && Number(part) <= 255)
  );
}

/** The formats that the server checks, by their names without dashes. It ignores any other. */
export function stringFormats(): Record<string, Test> {
  const isbn10 = isbn(/^\d{9}[\dX]$/, (index) => index + 1, 11);
  const isbn13 = isbn(/^\d{13}$/, (index) => 1 + 2 * (index % 2), 10);
  return {
    bsonobjectid: like(/^[\da-f]{24}$/i),
    byte: (text) => text !== '' && !/[\r\n]/.test(text) && isBase64(text),
    cidr: (text) => parseCidr(text) !== undefined,
    creditcard: isCreditCard,
    date: isDate,
    datetime: isDateTime,
    duration: isDuration,
    email: isEmail,
    hexcolor: like(/^#?(?:[\da-f]{3}){1,2}$/i),
    hostname: isHostname,
    ipv4: (text) => ipFamily(text) !== 0 && text.includes('.'),
    ipv6: (text) => ipFamily(text, { leadingZeros: false }) === 6,
    isbn: (text) => isbn10(text) || isbn13(text),
    isbn10,
    isbn13,
    mac: isMac,
    rgbcolor: isRgbColor,
    ssn: like(/^\d{3}[- ]\d\d[- ]\d{4}$/),
    uri: (text) => requestUriFault(text) === undefined,
    uuid: uuid('[\\da-f]', '[\\da-f]'),
    uuid3: uuid('3', '[\\da-f]'),
    uuid4: uuid('4', '[89ab]'),
    uuid5: uuid('5', '[89ab]'),
  };
}
