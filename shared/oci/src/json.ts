import { isMap, type Mapping } from '@krm-fleet/yaml';

/** Undefined for anything but a JSON object. The parser's message is dropped: it quotes the text, which may be secret. */
export function parseObject(text: Buffer | string): Mapping | undefined {
  try {
    const value: unknown = JSON.parse(text.toString());
    return isMap(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
