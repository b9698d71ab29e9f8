import { isHostAnnotation, isSecret, type Inventory, type Resource } from '@krm-fleet/kubernetes';
import {
  child,
  childKeys,
  clone,
  equal,
  isMap,
  keysOf,
  toJson,
  type Container,
  type Key,
  type Path,
  type Value,
} from '@krm-fleet/yaml';
import type { Location, Problem } from './problem.ts';
import type { Sources } from './sources.ts';

export const HIDDEN = '(hidden)';

/** One changed field, or with no `field`, one resource added or removed. */
export interface Change extends Location {
  action: 'added' | 'changed' | 'removed';
  /** As JSON, or HIDDEN for a secret. */
  before?: string | undefined;
  after?: string | undefined;
  step: string;
  rule?: string | undefined;
}

/** Whether a field of a Secret holds its data. `kubectl apply` copies the data into an annotation. */
export function isSecretField(resource: Resource, path: Path): boolean {
  if (!isSecret(resource)) return false;
  return (
    path[0] === 'data' ||
    path[0] === 'stringData' ||
    path.includes('kubectl.kubernetes.io/last-applied-configuration')
  );
}

/** Finds what each step did by comparing copies, so functions need not report their edits. */
export class ChangeLog {
  readonly changes: Change[] = [];
  private snapshot = new Map<Resource, Resource>();
  private rules = new Map<Container, Map<string, string>>();

  constructor(
    private readonly inventory: Inventory,
    private readonly sources: Sources,
    private readonly secrets: ReadonlySet<string>,
  ) {
    for (const resource of inventory.all) this.snapshot.set(resource, clone(resource));
  }

  because(container: Container, key: Key, rule: string): void {
    this.rules.set(
      container,
      (this.rules.get(container) ?? new Map<string, string>()).set(String(key), rule),
    );
  }

  /** Credits everything since the last call to this step and rule. */
  record(step: string, rule: string | undefined): void {
    const previous = this.snapshot;
    this.snapshot = new Map();
    for (const resource of this.inventory.all) {
      const before = previous.get(resource);
      const same = before !== undefined && equal(before, resource);
      if (!before) this.changes.push({ action: 'added', ...this.sources.locate(resource), step, rule });
      else if (!same) this.compare(resource, before, resource, [], step, rule);
      this.snapshot.set(resource, same ? before : clone(resource));
      previous.delete(resource);
    }
    for (const resource of previous.keys())
      this.changes.push({ action: 'removed', ...this.sources.locate(resource), step, rule });
    this.rules = new Map();
  }

  private compare(
    resource: Resource,
    old: Container,
    now: Container,
    path: Path,
    step: string,
    outerRule: string | undefined,
  ): void {
    for (const key of new Set([...childKeys(old), ...childKeys(now)])) {
      const [before, after] = [child(old, key), child(now, key)];
      if (equal(before, after) || isHostAnnotation(String(key))) continue;
      const field = [...path, key];
      const rule = this.rules.get(now)?.get(String(key)) ?? outerRule;
      if (isMap(after) && keysOf(after).length > 0 && (isMap(before) || before == null)) {
        this.compare(resource, before ?? {}, after, field, step, rule);
      } else if (Array.isArray(before) && Array.isArray(after))
        this.compare(resource, before, after, field, step, rule);
      else {
        const action = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
        const shown = {
          before: this.show(resource, field, before),
          after: this.show(resource, field, after),
        };
        // What a secret replaces is likely its earlier value.
        if (shown.after === HIDDEN && shown.before !== undefined) shown.before = HIDDEN;
        this.changes.push({ action, ...this.sources.locate(resource, field), ...shown, step, rule });
      }
    }
  }

  private show(resource: Resource, path: Path, value: Value | undefined): string | undefined {
    if (value === undefined) return undefined;
    const text = toJson(value);
    const holdsSecret = [...this.secrets].some((secret) => text.includes(toJson(secret).slice(1, -1)));
    const holdsAppliedCopy = isSecret(resource) && text.includes('last-applied-configuration');
    return holdsSecret || holdsAppliedCopy || isSecretField(resource, path) ? HIDDEN : text;
  }
}

/** `"settings" -> "eu-settings" (Kustomization/eu: follows ConfigMap/settings)` */
export function describeChange({ action, field, before, after, step, rule }: Change): string {
  const what =
    field === undefined
      ? action
      : action === 'changed'
        ? `${before} -> ${after}`
        : `${action} ${after ?? before}`;
  return `${what} (${[step, rule].filter(Boolean).join(': ')})`;
}

export function changeAsProblem(change: Change): Problem {
  const { resource, field, file, index, line, column } = change;
  return { severity: 'info', message: describeChange(change), resource, field, file, index, line, column };
}
