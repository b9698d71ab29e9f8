import { decodeBase64, encodeBase64 } from '@krm-fleet/kubernetes/field-path';
import { textOfWritten, type Written } from '@krm-fleet/kubernetes/types';
import type { Context } from '@krm-fleet/sdk';
import { textsWithin } from '@krm-fleet/yaml';

function textsIn(given: Written): string[] {
  return [textOfWritten(given) ?? '', ...textsWithin(given.value)].filter(Boolean);
}

/** The texts that came from a Secret or went into one. What is made from them is secret too. */
export class Secrets {
  private readonly texts = new Set<string>();

  constructor(private readonly context: Context) {}

  add(given: Written): void {
    for (const text of textsIn(given)) {
      if (this.texts.has(text)) continue;
      const plain = decodeBase64(text);
      for (const form of plain ? [text, plain] : [text]) {
        this.texts.add(form);
        this.context.conceal(form);
      }
      this.context.conceal(encodeBase64(text));
    }
  }

  /** Every text that is written from a secret is added whole, so a later source can be looked up. */
  has(given: Written): boolean {
    return this.texts.size > 0 && textsIn(given).some((text) => this.texts.has(text));
  }
}
