import { isSecret, type Location, type Problem, type Resource } from '@krm-fleet/kubernetes';
import { toJson, type Path, type Value } from '@krm-fleet/yaml';
import { describeCause, type Edit } from './journal.ts';
import type { Sources } from './sources.ts';
import { TextSearch } from './text-search.ts';

export const HIDDEN = '(hidden)';

/** An edit as users see it. With no `field`, one resource added or removed. */
export interface Change extends Location, Pick<Edit, 'action' | 'step' | 'rule'> {
  /** As JSON, or HIDDEN for a secret. */
  before?: string | undefined;
  after?: string | undefined;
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

const searches = new WeakMap<ReadonlySet<string>, { size: number; search: TextSearch }>();

/** Whether a JSON text has one of these texts in it. The set may grow between calls. */
export function holdsSecret(json: string, secrets: ReadonlySet<string>): boolean {
  let known = searches.get(secrets);
  if (known?.size !== secrets.size) {
    known = {
      size: secrets.size,
      search: new TextSearch([...secrets].map((secret) => toJson(secret).slice(1, -1))),
    };
    searches.set(secrets, known);
  }
  return secrets.size > 0 && known.search.occursIn(json);
}

/** A field's value as JSON, or HIDDEN if it is a Secret's data or holds one of the texts in `secrets`. */
export function showValue(
  resource: Resource,
  path: Path,
  value: Value,
  secrets: ReadonlySet<string>,
): string {
  if (isSecretField(resource, path)) return HIDDEN;
  const text = toJson(value);
  if (holdsSecret(text, secrets)) return HIDDEN;
  return isSecret(resource) && text.includes('last-applied-configuration') ? HIDDEN : text;
}

export function changeOf(edit: Edit, sources: Sources, secrets: ReadonlySet<string>): Change {
  const { item, id, path, action, step, rule } = edit;
  const [before, after] = [edit.before, edit.after].map((value) =>
    value === undefined ? undefined : showValue(item.value, path, value, secrets),
  );
  return {
    action,
    ...sources.locateAsRead(item, path),
    resource: { apiVersion: item.value.apiVersion, kind: id.kind, name: id.name, namespace: id.namespace },
    // What a secret replaces is likely its earlier value.
    ...(path.length > 0 && { before: after === HIDDEN ? before && HIDDEN : before, after }),
    step,
    rule,
  };
}

/** `"settings" -> "eu-settings" (Kustomization/eu: follows ConfigMap/settings)` */
function describeChange(change: Change): string {
  const { action, field, before, after } = change;
  const what =
    field === undefined
      ? action
      : action === 'changed'
        ? `${before} -> ${after}`
        : `${action} ${after ?? before}`;
  return `${what} (${describeCause(change)})`;
}

export function changeAsProblem(change: Change): Problem {
  const { resource, field, file, index, line, column } = change;
  const message = describeChange(change);
  return { severity: 'info', code: 'change', message, resource, field, file, index, line, column };
}
