import { relative } from 'node:path';
import { readText } from '@krm-fleet/host-node';
import { positionAt } from '@krm-fleet/yaml';
import { firstDifference, type PlannedChange } from '../plan.ts';

/** The files that a run is to write, as more edits join them. */
export class PlannedTexts {
  private readonly byPath: Map<string, PlannedChange>;

  constructor(changes: readonly PlannedChange[]) {
    this.byPath = new Map(changes.map((change) => [change.path, change]));
  }

  get changes(): PlannedChange[] {
    return [...this.byPath.values()].filter(({ before, after }) => before !== after);
  }

  get texts(): Map<string, string | undefined> {
    return new Map(this.changes.map(({ path, after }) => [path, after]));
  }

  edit(path: string, apply: (text: string) => string): void {
    const change = this.byPath.get(path) ?? unchanged(path);
    const { name, before = '' } = change;
    const after = apply(change.after ?? '');
    const place = { file: name, ...positionAt(before, firstDifference(before, after)) };
    this.byPath.set(path, { ...change, after, places: change.places.length > 1 ? change.places : [place] });
  }
}

function unchanged(path: string): PlannedChange {
  const name = relative('.', path);
  const { text, encoding, bom } = readText(path, name);
  return { name, path, encoding, bom, before: text, after: text, places: [] };
}
