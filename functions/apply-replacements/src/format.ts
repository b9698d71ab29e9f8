import { InputError } from '@krm-fleet/sdk';

export type FormatPart = { text: string } | { source: string };

/** Reads `http://{host}:{port}`, where `{{` and `}}` give braces. Throws InputError, quoting none of the text. */
export function parseFormat(format: string): FormatPart[] {
  return [...format.matchAll(/\{\{|\}\}|\{[^{}]+\}|[{}]|[^{}]+/g)].map(({ 0: token, index }) => {
    if (token === '{{' || token === '}}') return { text: token.slice(1) };
    if (token === '{' || token === '}') {
      throw new InputError(
        `has a lone ${token} at character ${index + 1}; write {name} for a source, or ${token}${token} for a brace`,
      );
    }
    return token.startsWith('{') ? { source: token.slice(1, -1) } : { text: token };
  });
}

export function sourcesIn(parts: readonly FormatPart[]): string[] {
  return parts.flatMap((part) => ('source' in part ? [part.source] : []));
}
