import type { Problem } from '@krm-fleet/kubernetes';
import { HIDDEN, SHORTEST_CONCEALED, TextSearch, type Change } from '@krm-fleet/runtime';

/** A quoted value, or what follows the kind in an id. Elsewhere in a message, a short word is ours. */
const USERS_TEXT = /"((?:[^"\\]|\\.)*)"|\/(\S+)/g;
const WORD = /[\p{L}\p{N}]+/gu;

/** Hides texts that were copied out of Secrets. A short one is hidden where it is a whole word. */
export function secretHiders(
  secrets: readonly string[],
): Record<'inName' | 'inMessage', (text: string) => string> {
  // Messages quote values as JSON.
  const spellings = new Set(secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]));
  const long = new TextSearch([...spellings].filter(({ length }) => length >= SHORTEST_CONCEALED));
  const hideLong = (text: string): string => long.replaceIn(text, HIDDEN);
  const hideWords = (value: string): string =>
    spellings.has(value) ? HIDDEN : value.replace(WORD, (word) => (spellings.has(word) ? HIDDEN : word));
  const inName = (name: string): string => hideWords(hideLong(name));
  const inMessage = (text: string): string =>
    hideLong(text).replace(USERS_TEXT, (_, quoted?: string, id?: string) =>
      id === undefined ? `"${hideWords(quoted ?? '')}"` : `/${hideWords(id)}`,
    );
  return { inName, inMessage };
}

export function withoutSecrets(
  problems: readonly (Problem & Pick<Partial<Change>, 'rule'>)[],
  secrets: readonly string[],
): Problem[] {
  const { inName, inMessage } = secretHiders(secrets);
  return problems.map((problem) => {
    const { message, rule, resource } = problem;
    return {
      ...problem,
      message: inMessage(message),
      rule: rule && inMessage(rule),
      resource: resource && {
        ...resource,
        name: inName(resource.name),
        namespace: resource.namespace && inName(resource.namespace),
      },
    };
  });
}
