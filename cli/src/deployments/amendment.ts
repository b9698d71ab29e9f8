import { innerTrace, traceAt, type Item, type Sources, type Trace } from '@krm-fleet/runtime';
import { child, clone, valueAt, type Key, type Mapping, type Path, type Value } from '@krm-fleet/yaml';

/** Writes a deployer's options into a kustomization that is held in memory. Each keeps its place in the deployer's file. */
export class Amendment {
  private readonly root: Trace;
  private readonly fields = new Map<Key, Trace>();

  constructor(
    readonly config: Mapping,
    private readonly sources: Sources,
    private readonly deployer: Item,
    /** The deployer's field that names the folder. */
    pathField: Path,
  ) {
    this.root = { origin: sources.originOf(config) ?? traceAt(deployer, pathField).origin };
  }

  /** A copy of the deployer's value. */
  read(path: Path): Value | undefined {
    return clone(valueAt(this.deployer.value, path) ?? undefined);
  }

  /** The paths of the items of one of the deployer's lists. */
  itemsOf(path: Path): Path[] {
    const list = valueAt(this.deployer.value, path);
    return Array.isArray(list) ? list.map((_, index) => [...path, index]) : [];
  }

  set(field: string, from: Path, value = this.read(from)): void {
    if (value === undefined) return;
    this.config[field] = value;
    this.fields.set(field, traceAt(this.deployer, from));
  }

  /** Adds an item to a list. It takes the place of the one with the same `name`, if `merge` says how. */
  add(field: string, from: Path, value = this.read(from), merge?: (old: Value) => Value): void {
    const list = (this.config[field] ??= []);
    if (value === undefined || !Array.isArray(list)) return;
    const found = merge ? list.findIndex((old) => child(old, 'name') === child(value, 'name')) : -1;
    const index = found < 0 ? list.length : found;
    list[index] = merge && found >= 0 ? merge(list[index] ?? null) : value;
    const { origin, fields } = this.fields.get(field) ?? innerTrace(this.root, field);
    this.fields.set(field, { origin, fields: new Map(fields).set(index, traceAt(this.deployer, from)) });
  }

  finish(): void {
    this.sources.register(this.config, this.root.origin, this.fields);
  }
}
