import { describeId, describeResource, idOf, isResource, type ResourceId } from '@krm-fleet/kubernetes';
import { applyOperations, type PatchObserver } from '@krm-fleet/kubernetes/json-patch';
import {
  DEFAULT_MERGE,
  mergePatch,
  type MergeDialect,
  type MergeSchema,
} from '@krm-fleet/kubernetes/strategic-merge';
import { FieldTypes } from '@krm-fleet/kubernetes/types';
import { didYouMean } from '@krm-fleet/runtime';
import { InputError, nameOf, type Context, type Resource } from '@krm-fleet/sdk';
import { Targets, type TargetOptions } from '@krm-fleet/transform';
import { equal, pathTo, untie, type Container, type Key } from '@krm-fleet/yaml';
import { KeptFields } from './kept-fields.ts';
import { isJsonPatch, type JsonPatch, type MergePatch, type Patch } from './load.ts';
import { pendingOperations } from './pending.ts';
import { Removals } from './removals.ts';
import { findById, noTarget } from './targets.ts';

export interface PatchOptions extends TargetOptions {
  /** A kustomization's `openapi` document. */
  schema?: MergeSchema | undefined;
  /** Is told where the dialect does something wrong, and why. `container[key]` may no longer exist. */
  onFault?: ((reason: string, resource: Resource, container: Container, key: Key) => void) | undefined;
}

type PatchContext = Pick<Context, 'resources' | 'dialect' | 'inPlace' | 'rule' | 'because' | 'remove'>;

/** Applies patches in order, and gives the resources that they were for. Throws InputError at the first that fails. */
export function applyPatches(
  patches: readonly Patch[],
  context: PatchContext & Pick<Context, 'report'>,
  options: PatchOptions = {},
): Set<Resource> {
  const patcher = new Patcher(patches, context, options);
  const apply = (patch: Patch): void => {
    const selected = patcher.select(patch);
    if (patch.target && selected.length === 0 && context.dialect.warnsOfUnmatchedPatches) {
      const { name = '', kind } = patch.target;
      const names = context.resources.all.filter((each) => !kind || each.kind === kind).map(nameOf);
      const hint = name === '' || names.includes(name) ? '' : didYouMean(name, names);
      const message = `matches no resource, so the patch does nothing${hint}`;
      context.report.warning(message, patch.target, [], { code: 'unmatched-patch' });
    }
    patcher.apply(patch, selected);
  };
  for (const patch of patches) context.rule(patch.label, () => apply(patch), [patch.document]);
  return patcher.patched;
}

export class Patcher {
  readonly patched = new Set<Resource>();
  private readonly dialect: MergeDialect;
  private readonly targets: Targets;
  private readonly kept: KeptFields;
  private readonly removals: Removals;
  private types: FieldTypes | undefined;

  constructor(
    patches: readonly Patch[],
    private readonly context: PatchContext,
    private readonly options: PatchOptions,
  ) {
    this.dialect = context.dialect.merge ?? DEFAULT_MERGE;
    this.targets = new Targets(context.resources, options);
    this.kept = new KeptFields(context.resources, options);
    this.removals = new Removals(patches);
  }

  apply(patch: Patch, resources = this.select(patch)): void {
    for (const resource of resources) {
      const [before, observer] = [idOf(resource), this.observerFor(patch, resource)];
      const restore = this.kept.save(resource);
      this.patched.add(resource);
      if (isJsonPatch(patch)) this.applyJson(patch, resource, observer);
      else if (!this.merge(patch, resource, observer)) {
        this.context.remove([resource]);
        continue;
      }
      restore();
      this.recordId(patch, resource, before, observer);
    }
  }

  select(patch: Patch): Resource[] {
    if (patch.target) return this.targets.select(patch.target);
    const { resources, inPlace } = this.context;
    const { document } = patch as MergePatch;
    const found = findById(document, resources, inPlace);
    if (found.length === 0 && !(inPlace && this.removals.explain(document)))
      throw noTarget(document, resources, this.targets);
    return found.filter((resource) => this.targets.includes(resource));
  }

  private merge({ document, options }: MergePatch, resource: Resource, observer: PatchObserver): boolean {
    const types = () => (this.types ??= new FieldTypes(this.context.resources.definitions));
    const {
      dialect,
      options: { schema },
    } = this;
    const name = describeResource(resource);
    try {
      return mergePatch(resource, document, { ...options, dialect, schema, observer, types });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = `${error.message} (patching ${name})`;
      const isInPatch = pathTo(document, error.where as Container) !== undefined;
      throw isInPatch ? new InputError(message, error.where, error.path) : new InputError(message, document);
    }
  }

  private applyJson({ documents, mayRename }: JsonPatch, resource: Resource, observer: PatchObserver): void {
    const { context, dialect } = this;
    const written = dialect.operations.operationsOf(documents, resource, observer);
    const rule = dialect.ruleOfKind(resource, this.options.schema);
    const operations = context.inPlace ? pendingOperations(resource, written, rule) : written;
    // kustomize keeps its records in annotations, so those are there whenever it has a record.
    const { previousIds, needsHash, hasTies } = context.resources.itemOf(resource);
    // It also writes the whole resource anew.
    if (hasTies) untie(resource);
    const hasRecords = mayRename || previousIds.length > 0 || needsHash;
    const impliesAnnotations = hasRecords || dialect.operations.impliesAnnotations;
    applyOperations(resource, operations, { dialect: dialect.operations, observer, impliesAnnotations });
  }

  private recordId(patch: Patch, resource: Resource, before: ResourceId, observer: PatchObserver): void {
    if (!isResource(resource) || (before.name !== '' && idOf(resource).name === ''))
      throw new InputError(
        `the patch leaves ${describeId(before)} without an apiVersion, a kind or a name`,
        patch.document,
      );
    const renamed = !equal({ ...before, version: '' }, { ...idOf(resource), version: '' });
    if (this.dialect.recordsId({ mayRename: patch.mayRename, renamed }, resource, observer))
      this.context.resources.rememberId(resource, before);
  }

  private observerFor({ label }: Patch, resource: Resource): PatchObserver {
    const { context, options } = this;
    return {
      wrote: (container, key, from, fromKey) => context.because(container, key, label, [from, fromKey]),
      fault: (reason, container, key) => options.onFault?.(reason, resource, container, key),
      forgot(reason) {
        const item = context.resources.itemOf(resource);
        if (item.needsHash || item.previousIds.length > 0)
          options.onFault?.(reason, resource, resource.metadata ?? resource, 'name');
        Object.assign(item, {
          previousIds: [],
          repairedIds: 0,
          prefixes: [],
          suffixes: [],
          needsHash: false,
        });
      },
    };
  }
}
