import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { KindFactsEntry } from '../shared/kubernetes/src/index.ts';
import { ROOT } from './functions.ts';

export const FACT_TABLE = 'shared/kubernetes/src/facts/generated/facts.json';

/** The files of shared/kubernetes/facts as one table of texts by group, so that a run parses only the groups it meets. */
export function factTable(): string {
  const folder = join(ROOT, 'shared/kubernetes/facts');
  const byGroup = new Map<string, KindFactsEntry[]>();
  for (const file of readdirSync(folder).sort()) {
    const { kindFacts } = parse(readFileSync(join(folder, file), 'utf8')) as { kindFacts: KindFactsEntry[] };
    for (const { groups = ['*'], ...entry } of kindFacts)
      for (const group of groups) byGroup.set(group, [...(byGroup.get(group) ?? []), entry]);
  }
  const table = [...byGroup.keys()].sort().map((group) => [group, JSON.stringify(byGroup.get(group))]);
  return `${JSON.stringify(Object.fromEntries(table), null, 1)}\n`;
}
