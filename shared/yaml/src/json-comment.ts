import { DocumentFault } from './errors.ts';
import { skipTrivia } from './text.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|(\/\/|\/\*[^]*?\*\/)|[\w.+-]+|[^\s,:[\]{}]/g;
const JSON_VALUE = /^(?:".|-?\d|true$|false$|null$)/;

/** The first `//` or block comment in what is JSON up to there. YAML would take it for part of a value. */
export function jsonComment(text: string, contentStart: number): DocumentFault | undefined {
  const start = skipTrivia(text, contentStart);
  const json = text.slice(start);
  const isJson = json[0] === '/' ? /^[ \t]*\{/m.test(json) : json[0] === '{' || json[0] === '[';
  if (!isJson || !/(?<!:)\/[/*]/.test(json)) return undefined;
  for (const { 0: token, 1: comment, index } of json.matchAll(TOKEN)) {
    if (comment) return new DocumentFault('JSON has no // or /* comments; remove this one', start + index);
    if (!JSON_VALUE.test(token)) break;
  }
  return undefined;
}
