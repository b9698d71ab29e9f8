import { addTo } from '@krm-fleet/yaml';
import { hasOrdinal, withoutOrdinal } from '../facts/name-templates.ts';
import type { Requirement } from '../label-selector.ts';
import type { Labelled } from './labelled.ts';

/** Whether a label, which may stand for many values, can have this one. */
export function canBe(label: string | undefined, value: string): boolean {
  if (label === undefined) return false;
  return label === value || label === '*' || (hasOrdinal(label) && label === withoutOrdinal(value));
}

function meets({ labels, formerLabels }: Labelled, { key, operator, values }: Requirement): boolean {
  const label = labels.get(key);
  if (operator === 'exists' || operator === 'absent')
    return (label !== undefined) === (operator === 'exists');
  if (operator === 'notin') return label === undefined || !values.includes(label);
  return values.some(
    (value) => canBe(label, value) || formerLabels?.get(key)?.some((former) => canBe(former, value)),
  );
}

/** Labelled things, indexed so that a selector tests only those that have its rarest label. */
export class Pool {
  readonly all: Labelled[] = [];
  private byLabel: Map<string, Map<string, Labelled[]>> | undefined;

  select(requirements: readonly Requirement[]): Labelled[] {
    let fewest = [this.all];
    let size = this.all.length;
    // Indexing a handful costs more than testing them.
    for (const { key, operator, values } of size > 8 ? requirements : []) {
      if (operator !== 'in' && operator !== 'exists') continue;
      const byValue = (this.byLabel ??= this.index()).get(key);
      const wanted = operator === 'exists' ? [''] : ['=*', ...values.flatMap(spellings)];
      const lists = wanted.map((value) => byValue?.get(value) ?? []);
      const count = lists.reduce((sum, { length }) => sum + length, 0);
      if (count < size) [fewest, size] = [lists, count];
    }
    const candidates = fewest.length > 1 ? [...new Set(fewest.flat())] : fewest.flat();
    return candidates.filter((labelled) => requirements.every((one) => meets(labelled, one)));
  }

  /** By key, and then by `=value`; the empty text lists all that have the key. */
  private index(): Map<string, Map<string, Labelled[]>> {
    const byLabel = new Map<string, Map<string, Labelled[]>>();
    const add = (key: string, value: string, labelled: Labelled): void => {
      let byValue = byLabel.get(key);
      if (!byValue) byLabel.set(key, (byValue = new Map<string, Labelled[]>()));
      addTo(byValue, value, labelled);
    };
    for (const labelled of this.all) {
      for (const [key, value] of labelled.labels) {
        add(key, '', labelled);
        add(key, `=${value}`, labelled);
        for (const former of labelled.formerLabels?.get(key) ?? []) add(key, `=${former}`, labelled);
      }
    }
    return byLabel;
  }
}

function spellings(value: string): string[] {
  const numbered = withoutOrdinal(value);
  return numbered === undefined ? [`=${value}`] : [`=${value}`, `=${numbered}`];
}
