import { child, isMap } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { DATA_KEY } from './forms.ts';

const MOST_BYTES = 1024 * 1024;

function bytesOf(entry: Cursor, isEncoded: boolean): number {
  return isEncoded ? Buffer.from(entry.text, 'base64').length + entry.size : Buffer.byteLength(entry.text);
}

function checkKey(entry: Cursor): void {
  if (!DATA_KEY.test(entry.key)) entry.invalid(`must be ${DATA_KEY.is}`, entry.key);
}

export function checkConfigMap(root: Cursor): void {
  const [data, binary] = [root.at('data'), root.at('binaryData')];
  let bytes = 0;
  for (const entry of data.entries) {
    checkKey(entry);
    if (child(binary.value, entry.key) !== undefined) entry.invalid('is also a key of binaryData', entry.key);
    bytes += bytesOf(entry, false);
  }
  for (const entry of binary.entries) {
    checkKey(entry);
    bytes += bytesOf(entry, true);
  }
  if (bytes > MOST_BYTES) data.tooLong(MOST_BYTES);
}

export function checkSecret(root: Cursor): void {
  // The server merges stringData into data, and then speaks only of data.
  const [data, plain] = [root.at('data'), root.at('stringData').as('data')];
  const isPlain = (key: string): boolean => child(plain.value, key) !== undefined;
  const entryOf = (key: string): Cursor => (isPlain(key) ? plain : data).entry(key);
  const sizeOf = (key: string): number => bytesOf(entryOf(key), !isPlain(key));
  const isMissing = (key: string): boolean => entryOf(key).value === undefined;

  const keys = [...new Set([...data.entries, ...plain.entries].map(({ key }) => key))];
  for (const key of keys) checkKey(entryOf(key));
  if (keys.reduce((sum, key) => sum + sizeOf(key), 0) > MOST_BYTES) data.tooLong(MOST_BYTES);

  const type = root.at('type').text;
  const demand = (key: string): void => entryOf(key).required(`a Secret of type ${type} needs it`);
  switch (type) {
    case 'kubernetes.io/service-account-token': {
      const account = root.at('metadata').at('annotations').entry('kubernetes.io/service-account.name');
      return account.text === '' ? account.required() : undefined;
    }
    case 'kubernetes.io/dockercfg':
    case 'kubernetes.io/dockerconfigjson': {
      const key = type.replace('kubernetes.io/', '.');
      if (isMissing(key)) return demand(key);
      const { text } = entryOf(key);
      return isJsonObject(isPlain(key) ? text : Buffer.from(text, 'base64').toString())
        ? undefined
        : entryOf(key).invalid('must be a JSON object');
    }
    case 'kubernetes.io/basic-auth':
      return ['username', 'password'].every(isMissing) ? ['username', 'password'].forEach(demand) : undefined;
    case 'kubernetes.io/ssh-auth':
      return sizeOf('ssh-privatekey') === 0 ? demand('ssh-privatekey') : undefined;
    case 'kubernetes.io/tls':
      return ['tls.crt', 'tls.key'].filter(isMissing).forEach(demand);
  }
}

function isJsonObject(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return value === null || isMap(value);
  } catch {
    return false;
  }
}
