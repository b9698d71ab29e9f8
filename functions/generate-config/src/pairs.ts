import { utf8Bytes, utf8Text } from '@krm-fleet/kubernetes/field-path';
import type { Part } from '@krm-fleet/runtime';
import { InputError, type ConfigContext } from '@krm-fleet/sdk';
import { basename } from 'pathe';
import type { GeneratorEntry } from './schema.ts';

export interface Pair {
  key: string;
  bytes: Uint8Array;
  /** The entry of the config that gives it. */
  from: Part;
  /** For a value that is a whole file. */
  file?: string;
  /** For a line of an env file. `longest` is the size of the longest line up to this one. */
  env?: { file: string; line: number; longest: number };
}

/** Faults go to the context's report. No message shows a value, which could be a secret. */
export function loadPairs(entry: GeneratorEntry, context: ConfigContext): Pair[] {
  const each = (field: 'envs' | 'literals' | 'files', read: (text: string, from: Part) => Pair[]): Pair[] =>
    (entry[field] ?? []).flatMap(
      (text, index) => context.attempt(() => read(text, [entry, field, index]), entry, [field, index]) ?? [],
    );
  const readEnv = (file: string, from: Part): Pair[] => envPairs(context.files.bytes(file), file, from);
  const { env } = entry;
  return [
    ...each('envs', readEnv),
    ...((env && context.attempt(() => readEnv(env, [entry, 'env']), entry, ['env'])) || []),
    ...each('literals', (text, from) => [literalPair(text, from)]),
    ...each('files', (text, from) => {
      const [key, path] = splitFileSource(text);
      return [{ key, bytes: context.files.bytes(path), from, file: path }];
    }),
  ];
}

function literalPair(text: string, from: Part): Pair {
  const sign = text.indexOf('=');
  if (sign < 1) throw new InputError('must be written as key=value');
  const value = text.slice(sign + 1).replace(/^(["'])(.*)\1$/s, '$2');
  return { key: text.slice(0, sign), bytes: utf8Bytes(value), from };
}

function splitFileSource(text: string): [key: string, path: string] {
  const [first = '', path, ...rest] = text.split('=');
  if (path === undefined) return [basename(first), first];
  if (first === '' || path === '' || rest.length > 0)
    throw new InputError('must be written as path or key=path, with no other = in it');
  return [first, path];
}

/** Quotes, trailing spaces and `export` all stay, as they do for kubectl. */
function envPairs(bytes: Uint8Array, file: string, from: Part): Pair[] {
  const text = utf8Text(bytes);
  if (text === undefined) throw new InputError(`"${file}" is not valid UTF-8; save it as UTF-8`);
  let longest = 0;
  return text.split('\n').flatMap((written, index): Pair[] => {
    longest = Math.max(longest, utf8Bytes(written).length);
    const line = (index === 0 ? written.replace(/^\uFEFF/, '') : written).replace(
      /^\p{White_Space}+|\r$/gu,
      '',
    );
    const [key = ''] = line.split('=', 1);
    if (key === '' || line.startsWith('#')) return [];
    return [
      { key, bytes: utf8Bytes(line.slice(key.length + 1)), from, env: { file, line: index + 1, longest } },
    ];
  });
}
