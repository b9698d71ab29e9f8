import { annotationsOf, idOf, labelsOf, type Resource } from '@krm-fleet/kubernetes';
import { clone, equal, keysOf } from '@krm-fleet/yaml';
import type { Report } from '../context.ts';
import type { Item } from '../item.ts';
import type { ResourceSet } from '../resource-set.ts';
import { firstDifference } from './difference.ts';
import type { Workspace } from './workspace.ts';

const CODE = { code: 'encrypted-file' };

export function reportPassedBy(report: Report, resource: Resource, what: string): void {
  report.warning(
    `passed by, because the file is encrypted; set its ${what} with sops edit`,
    resource,
    [],
    CODE,
  );
}

/** sops signs all the values of a file, the plain ones too, so after any edit it no longer decrypts. */
export class EncryptedFiles {
  private readonly asRead: Map<Resource, Resource>;

  constructor(
    private readonly resources: ResourceSet,
    workspace: Workspace,
  ) {
    const encrypted = resources.all.filter((resource) => workspace.isInEncryptedFile(resource));
    this.asRead = new Map(encrypted.map((resource) => [resource, clone(resource)]));
  }

  /** Takes back new labels and annotations, and refuses any other change. */
  protect(report: Report): void {
    for (const [resource, asRead] of this.asRead) {
      const isKept = this.resources.has(resource);
      if (isKept && equal(resource, asRead)) continue;
      const path = isKept ? firstDifference(withoutPairs(asRead), withoutPairs(resource)) : [];
      const needed = path ?? this.followedRename(resource, asRead);
      if (needed) {
        const advice = 'make the change with sops edit, or exclude it';
        const message = `would ${isKept ? 'change' : 'be removed'}, but the file is encrypted and would no longer decrypt; ${advice}`;
        report.error(message, resource, needed, CODE);
      } else {
        resource.metadata = asRead.metadata;
        reportPassedBy(report, resource, 'labels and annotations');
      }
    }
  }

  /** A label or annotation may name another resource, as `depends-on` does. */
  private followedRename(resource: Resource, asRead: Resource): string[] | undefined {
    for (const [field, pairsOf] of [
      ['labels', labelsOf],
      ['annotations', annotationsOf],
    ] as const) {
      const [before = {}, after = {}] = [pairsOf(asRead), pairsOf(resource)];
      const key = keysOf(before).find((name) => !equal(before[name], after[name]));
      if (key !== undefined && this.resources.items.some(wasRenamed)) return ['metadata', field, key];
    }
    return undefined;
  }
}

function wasRenamed({ value, previousIds }: Item): boolean {
  const { name, namespace } = idOf(value);
  return previousIds.some((id) => id.name !== name || id.namespace !== namespace);
}

function withoutPairs(resource: Resource): Resource {
  return { ...resource, metadata: { ...resource.metadata, labels: null, annotations: null } };
}
