import { newMap } from '@krm-fleet/yaml';
import { spend } from '../budget.ts';
import { DataMap } from '../values/data.ts';
import { Opaque, fail } from '../values/value.ts';
import { define, instanceOf, string, type Overload } from './define.ts';
import { cut, decode, escapePath, parseUrl, requestUriFault, type UrlParts } from '../go/url.ts';

class Url extends Opaque {
  readonly typeName = 'kubernetes.URL';
  readonly #parts: UrlParts;
  readonly #length: number;

  constructor(text: string) {
    super();
    this.#length = text.length;
    spend(text.length);
    const parts = parseUrl(text);
    this.#parts =
      typeof parts === 'string' ? fail(`URL parse error during conversion from string: ${parts}`) : parts;
  }

  /** Pays for going through them. */
  parts(): UrlParts {
    spend(this.#length);
    return this.#parts;
  }

  identity(): string {
    const parts = this.parts();
    return JSON.stringify({ ...parts, path: escapePath(parts.path) });
  }
}

function splitHost(url: Url): { hostname: string; port: string } {
  const { host } = url.parts();
  const [suffix = '', port = ''] = /:(\d*)$/.exec(host) ?? [];
  return { hostname: host.slice(0, host.length - suffix.length).replace(/^\[(.*)\]$/, '$1'), port };
}

/** Go drops a pair that it cannot decode, or that has a semicolon. */
function queryOf(url: Url): DataMap {
  const values = newMap<string[]>();
  for (const pair of url.parts().query?.split('&') ?? []) {
    const [key, value] = cut(pair.replaceAll('+', ' '), '=').map((part) => decode(part ?? ''));
    if (pair === '' || pair.includes(';') || key === undefined || value === undefined) continue;
    (values[key] ??= []).push(value);
  }
  return new DataMap(values, undefined);
}

const url = instanceOf(Url);

export const urls = (): Overload[] => [
  define('url', [string], (text) => new Url(text)),
  define('isURL', [string], (text) => requestUriFault(text) === undefined),
  define('.getScheme', [url], (value) => value.parts().scheme),
  define('.getHost', [url], (value) => value.parts().host),
  define('.getHostname', [url], (value) => splitHost(value).hostname),
  define('.getPort', [url], (value) => splitHost(value).port),
  define('.getEscapedPath', [url], (value) => escapePath(value.parts().path)),
  define('.getQuery', [url], queryOf),
];
