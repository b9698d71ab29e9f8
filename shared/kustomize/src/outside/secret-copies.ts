import { isSecret, type Resource } from '@krm-fleet/kubernetes';
import { SHORTEST_CONCEALED, TextSearch, secretTexts, type Context } from '@krm-fleet/runtime';
import { textsWithin } from '@krm-fleet/yaml';

/** Another program does not say what it has copied out of a Secret, or into one, so the texts are looked for. */
export class SecretCopies {
  private readonly texts: Set<string>;
  private readonly parts: TextSearch;

  /** `resources` are those that were sent and those that came back. */
  constructor(
    resources: readonly Resource[],
    private readonly context: Context,
  ) {
    this.texts = secretTexts(resources);
    this.parts = new TextSearch([...this.texts].filter(({ length }) => length >= SHORTEST_CONCEALED));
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
      if (text.length < SHORTEST_CONCEALED ? words.has(text) : hasPart && message.includes(text))
        this.context.conceal(text);
  }
}
