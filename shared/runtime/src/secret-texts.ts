/// <reference lib="es2024.string" />
import { isSecret, nameOf, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import { decodeBase64, encodeBase64 } from '@krm-fleet/kubernetes/field-path';
import { textsWithin } from '@krm-fleet/yaml';

/** Replacing a text as short as "1" in a message would give it away, and garble the message. */
export const SHORTEST_CONCEALED = 4;

/** Each line of each value in the Secrets among these: as it is, in base64, and as a URL or JSON would hold it. */
export function secretTexts(resources: readonly Resource[]): Set<string> {
  const texts = new Set<string>();
  for (const secret of resources.filter(isSecret)) {
    for (const text of [...textsWithin(secret.data), ...textsWithin(secret.stringData)]) {
      const plain = [text, decodeBase64(text) ?? text];
      const escaped = plain.flatMap((form) => [
        encodeURIComponent(form.toWellFormed()),
        JSON.stringify(form).slice(1, -1),
      ]);
      for (const form of new Set([...plain, ...escaped, encodeBase64(text)]))
        for (const line of form.split('\n')) if (line.trim()) texts.add(line.trim());
    }
  }
  // A Secret often holds the name of its app too, which hides nothing.
  for (const each of texts.size > 0 ? resources : [])
    for (const text of [nameOf(each), namespaceOf(each) ?? '']) texts.delete(text);
  return texts;
}
