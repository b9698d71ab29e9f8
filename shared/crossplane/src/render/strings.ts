import { InputError, compilePattern } from '@krm-fleet/kubernetes';
import { decodeBase64, encodeBase64, utf8Bytes } from '@krm-fleet/kubernetes/field-path';
import { describeType, goJson, type Value } from '@krm-fleet/yaml';
import { sha1 } from '@noble/hashes/legacy';
import { sha256, sha512 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { goText, sprintf } from './go-format.ts';
import { setting, within, type Transform } from './inputs.ts';

type StringTransform = NonNullable<Transform['string']>;
type Operation = (input: Value) => string;

const hashed = (input: Value): Uint8Array => utf8Bytes(typeof input === 'string' ? input : goJson(input));

/** Go changes case a character at a time, so `ß` stays. */
function eachCharacter(input: Value, change: (character: string) => string): string {
  return goText(input).replace(/./gsu, (each) => (change(each).length === each.length ? change(each) : each));
}

const CONVERSIONS: Record<NonNullable<StringTransform['convert']>, Operation> = {
  ToUpper: (input) => eachCharacter(input, (each) => each.toUpperCase()),
  ToLower: (input) => eachCharacter(input, (each) => each.toLowerCase()),
  ToJson: (input) => goJson(input),
  ToBase64: (input) => encodeBase64(goText(input)),
  FromBase64(input) {
    const text = decodeBase64(goText(input).replace(/[\r\n]/g, ''));
    if (text === undefined) throw new InputError(`${goJson(input)} is not text in padded base64`);
    return text;
  },
  ToSha1: (input) => bytesToHex(sha1(hashed(input))),
  ToSha256: (input) => bytesToHex(sha256(hashed(input))),
  ToSha512: (input) => bytesToHex(sha512(hashed(input))),
  ToAdler32(input) {
    let [low, high] = [1, 0];
    for (const byte of hashed(input)) {
      low = (low + byte) % 65_521;
      high = (high + low) % 65_521;
    }
    return String(high * 65_536 + low);
  },
};

/** Throws InputError if a setting is missing. */
export function stringOperation(options: StringTransform): Operation {
  const type = setting(options, 'type');
  switch (type) {
    case 'Format': {
      const format = setting(options, 'fmt');
      return (input) => sprintf(format, [input]);
    }
    case 'Convert':
      return CONVERSIONS[setting(options, 'convert')];
    case 'TrimPrefix':
    case 'TrimSuffix': {
      const trim = setting(options, 'trim');
      return (input) => {
        const text = goText(input);
        if (type === 'TrimPrefix') return text.startsWith(trim) ? text.slice(trim.length) : text;
        return text.endsWith(trim) ? text.slice(0, text.length - trim.length) : text;
      };
    }
    case 'Replace': {
      const { search, replace = '' } = setting(options, 'replace');
      return (input) => goText(input).split(search).join(replace);
    }
    case 'Join': {
      const { separator = '' } = setting(options, 'join');
      return (input) => {
        if (!Array.isArray(input)) throw new InputError(`Join needs a list, and got ${describeType(input)}`);
        // The function cuts one byte, however long the separator is.
        return input
          .map((item) => goText(item) + separator)
          .join('')
          .slice(0, -1);
      };
    }
    case 'Regexp':
      return extractor(setting(options, 'regexp'));
  }
}

function extractor(regexp: NonNullable<StringTransform['regexp']>): Operation {
  const { match, group = 0 } = regexp;
  const pattern = within(regexp, match, () => compilePattern(match));
  return (input) => {
    const matcher = pattern.matcher(goText(input));
    if (!matcher.find()) throw new InputError(`${goJson(input)} does not match ${match}`);
    if (group < 0 || group > matcher.groupCount()) throw new InputError(`${match} has no group ${group}`);
    return matcher.group(group) ?? '';
  };
}
