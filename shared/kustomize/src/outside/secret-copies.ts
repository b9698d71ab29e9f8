import { isSecret, nameOf, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import { decodeBase64, encodeBase64 } from '@krm-fleet/kubernetes/field-path';
import { TextSearch, type Context } from '@krm-fleet/runtime';
import { textsWithin } from '@krm-fleet/yaml';

/** Shorter texts turn up in others by chance. */
const SHORTEST_PART = 4;

/** Another program does not say what it has copied out of a Secret, or into one, so the texts are looked for. */
export class SecretCopies {
  private readonly texts = new Set<string>();
  private readonly parts: TextSearch;

  /** `resources` are those that were sent and those that came back. */
  constructor(
    resources: readonly Resource[],
    private readonly context: Context,
  ) {
    for (const secret of resources.filter(isSecret))
      for (const text of [...textsWithin(secret.data), ...textsWithin(secret.stringData)])
        for (const form of [text, decodeBase64(text) ?? text, encodeBase64(text)])
          for (const line of form.split('\n')) if (line.trim()) this.texts.add(line.trim());
    // A Secret often holds the name of its app too, which hides nothing.
    for (const each of this.texts.size > 0 ? resources : [])
      for (const text of [nameOf(each), namespaceOf(each) ?? '']) this.texts.delete(text);
    this.parts = new TextSearch([...this.texts].filter(({ length }) => length >= SHORTEST_PART));
  }

  /** Conceals each text that comes or goes, if it holds a secret. */
  concealBetween(before: Resource | undefined, after: Resource | undefined): void {
    if (this.texts.size === 0) return;
    const staysSecret = [before, after].every((each) => !each || isSecret(each));
    const [old, now] = [before, after].map(
      (each) => new Set(textsWithin(staysSecret ? { ...each, data: null, stringData: null } : each)),
    ) as [Set<string>, Set<string>];
    for (const text of [...old, ...now])
      if (old.has(text) !== now.has(text) && (this.texts.has(text) || this.parts.occursIn(text)))
        this.context.conceal(text);
  }

  /** Conceals the secrets that a program's message holds. */
  concealIn(message: string): void {
    const words = new Set(message.split(/[^\w]+/));
    const hasPart = this.parts.occursIn(message);
    for (const text of this.texts)
      if (text.length < SHORTEST_PART ? words.has(text) : hasPart && message.includes(text))
        this.context.conceal(text);
  }
}
