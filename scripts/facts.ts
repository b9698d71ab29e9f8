import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { KindFactsEntry } from '../shared/kubernetes/src/index.ts';
import { ROOT } from './functions.ts';

export const FACT_TABLE = 'shared/kubernetes/src/facts/generated/facts.json';

/** The files of shared/kubernetes/facts as texts with an index by group, so that a run parses only what it meets. */
export function factTable(): string {
  const folder = join(ROOT, 'shared/kubernetes/facts');
  const entries: string[] = [];
  const byGroup = new Map<string, number[]>();
  for (const file of readdirSync(folder).sort()) {
    const { kindFacts } = parse(readFileSync(join(folder, file), 'utf8')) as { kindFacts: KindFactsEntry[] };
    for (const { groups = ['*'], ...entry } of kindFacts) {
      for (const group of groups) byGroup.set(group, [...(byGroup.get(group) ?? []), entries.length]);
      entries.push(JSON.stringify(entry));
    }
  }
  return `{\n"byGroup":${JSON.stringify(Object.fromEntries(byGroup))},\n"entries":${JSON.stringify(entries, null, 1)}\n}\n`;
}
