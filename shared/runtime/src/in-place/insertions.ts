import { child, childKeys, isContainer, toJson, type Value } from '@krm-fleet/yaml';

/** The same for two targets, of replacements or of ValueAdd, that lengthen the same fields at the same end. */
function keyOf(target: Value): string | undefined {
  const [delimiter, index] = ['delimiter', 'index'].map((key) => child(child(target, 'options'), key));
  if (delimiter === undefined && !child(target, 'filePathPosition')) return undefined;
  const fields = ['select', 'selector', 'fieldPaths', 'fieldPath'].map((key) => child(target, key) ?? null);
  return toJson([...fields, delimiter ?? null, Math.sign(Number(index ?? 0))]);
}

/** The targets of a pipeline that put a part into a field's text. */
export class Insertions {
  private readonly counts = new Map<string | undefined, number>();

  constructor(configs: readonly Value[] = []) {
    for (const config of configs) this.count(config);
  }

  /** Whether another target inserts there too, and so may have pushed this one's part aside. */
  isShared(target: object): boolean {
    return this.counts.size > 0 && (this.counts.get(keyOf(target as Value)) ?? 0) > 1;
  }

  private count(value: Value | undefined): void {
    if (!isContainer(value)) return;
    const key = keyOf(value);
    if (key !== undefined) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    else for (const inner of childKeys(value)) this.count(child(value, inner));
  }
}
