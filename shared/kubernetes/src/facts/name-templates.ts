import type { Mapping } from '@krm-fleet/yaml';
import { textsAt } from './conditions.ts';

/** Stands for the number at the end of a name, such as a StatefulSet's pod has. */
const ORDINAL = '{n}';

/** The names that a template gives: `{name}` is the maker's, `{n}` stays, and any other `{path}` is its field. */
export function fillTemplate(template: string, maker: Mapping, name: string): string[] {
  if (!/\{(?!name\}|n\})/.test(template)) return [template.replaceAll('{name}', () => name)];
  let texts = [''];
  for (const [index, part] of template.split(/[{}]/).entries()) {
    const choices =
      index % 2 === 0 ? [part] : part === 'name' ? [name] : part === 'n' ? [ORDINAL] : textsAt(maker, part);
    texts = texts.flatMap((text) => choices.map((choice) => text + choice));
  }
  return texts;
}

export function hasOrdinal(name: string): boolean {
  return name.endsWith(ORDINAL);
}

/** `ledger-2` as `ledger-{n}`, or undefined if it does not end in a number. */
export function withoutOrdinal(name: string): string | undefined {
  const start = name.lastIndexOf('-') + 1;
  return /^\d+$/.test(name.slice(start)) ? name.slice(0, start) + ORDINAL : undefined;
}

/** `ledger-eu-{n}` with the number that `ledger-2` has. */
export function withOrdinalOf(template: string, name: string): string {
  if (!hasOrdinal(template)) return template;
  return template.slice(0, -ORDINAL.length) + name.slice(name.lastIndexOf('-') + 1);
}
