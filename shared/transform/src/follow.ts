import {
  configuredReference,
  isLocalConfig,
  nameOf,
  namespaceOf,
  repairReferences,
  type ReferenceRule,
  type Rename,
  type Resource,
  type ResourceId,
  type Selector,
} from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import type { Configuration } from './configuration.ts';
import { refusingStranded } from './stranded.ts';
import { Targets, type TargetOptions } from './targets.ts';

export interface FollowOptions extends TargetOptions {
  configuration: Configuration;
  renames?: Rename[];
  assumeExisting?: Selector[] | undefined;
  /** For a run whose whole job is references: it warns of dangling ones, and `exclude` leaves out whole resources. */
  referencesOnly?: boolean;
}

function rulesOf({ nameReference }: Configuration): ReferenceRule[] {
  return nameReference.flatMap(({ group, version, kind, fieldSpecs }) => {
    const read = configuredReference({ group: group === 'core' ? '' : group || undefined, version, kind });
    return fieldSpecs.map((spec) => ({ from: spec, paths: { [spec.path]: read } }));
  });
}

/**
 * Runs `work`, then points references at whatever it renamed or moved. An excluded resource keeps its
 * own identity, but its references still follow: they would dangle otherwise.
 */
export function followingRenames(context: Context, options: FollowOptions, work?: () => void): void {
  if (context.dialect.repairsLater) return work?.();
  const follow = watchRenames(context, options);
  work?.();
  follow();
}

/** Returns a function that points references at whatever has been renamed or moved since. */
export function watchRenames(context: Context, options: FollowOptions): () => void {
  const { configuration, renames, referencesOnly } = options;
  const { resources } = context;
  const endWatch = resources.watchIds();
  const targets = new Targets(resources, options);
  const isExcluded = (resource: Resource): boolean =>
    (options.skipLocalConfig === true && isLocalConfig(resource)) ||
    (referencesOnly === true && targets.excluded.has(resource));
  const repair = (): void => {
    const before = endWatch();
    const isRenamed = ([resource, id]: [Resource, ResourceId]): boolean => {
      const { previousIds, repairedIds } = resources.itemOf(resource);
      return (
        previousIds.length > repairedIds ||
        id.name !== nameOf(resource) ||
        id.namespace !== namespaceOf(resource)
      );
    };
    if (!referencesOnly && !resources.hasStaleReferences && ![...before].some(isRenamed)) return;
    repairReferences(resources, before, {
      rules: rulesOf(configuration),
      workloads: configuration.workloads,
      renames,
      warnOfDangling: referencesOnly,
      excludes: (resource, { holder, key }) =>
        isExcluded(resource) || targets.excludesField(resource, holder, key),
      rename(resource, name) {
        if (!resource.metadata || !targets.includes(resource)) return false;
        if (targets.excludesPath(resource, 'metadata/name')) return false;
        resources.rememberId(resource);
        resource.metadata.name = name;
        return true;
      },
      followed({ holder, key }, { kind, name }) {
        for (const changed of [key, 'namespace']) context.because(holder, changed, `follows ${kind}/${name}`);
      },
      areApart: (a, b) => context.workspace.environments?.areApart(a, b) === true,
      stranded: refusingStranded(context, options.assumeExisting),
      warn: (message, resource, path, code = 'dangling-reference') =>
        context.report.warning(message, resource, path, { code }),
    });
    for (const item of resources.items) item.repairedIds = item.previousIds.length;
    resources.hasStaleReferences = false;
  };
  return () => context.rule('references', repair);
}
