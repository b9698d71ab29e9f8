import { hostPreviousIds, isPackageFile } from './host-annotations.ts';
import { Kinds } from './kinds.ts';
import { groupOf, idOf, type Resource, type ResourceId } from './resource.ts';

/** The resources of one run, and what is known about them as a set. */
export class Inventory {
  private resources: Resource[];
  private readonly frozen = new Set<Resource>();
  private readonly earlierIds = new Map<Resource, ResourceId[]>();
  private knownEditable: Resource[] | undefined;
  private knownKinds: Kinds | undefined;
  /** Mid-build, kustomize has renamed resources but not yet the references to them. */
  referencesMayBeStale = true;

  constructor(resources: readonly Resource[] = []) {
    this.resources = [...resources];
  }

  /** Everything that may be read. */
  get all(): readonly Resource[] {
    return this.resources;
  }

  /** Everything that may be changed: all but Kptfiles, kustomizations and the running config. */
  get editable(): readonly Resource[] {
    return (this.knownEditable ??= this.resources.filter((resource) => this.isEditable(resource)));
  }

  get kinds(): Kinds {
    return (this.knownKinds ??= new Kinds(this.resources));
  }

  isEditable(resource: Resource): boolean {
    return !this.frozen.has(resource) && !isPackageFile(resource);
  }

  isClusterScoped(resource: Resource): boolean {
    return this.kinds.isClusterScoped(groupOf(resource), resource.kind);
  }

  /** The ids that a resource has had, in kustomize's bases and in this run, oldest first. */
  previousIds(resource: Resource): ResourceId[] {
    return [...hostPreviousIds(resource, idOf(resource)), ...(this.earlierIds.get(resource) ?? [])];
  }

  /** Call this before a rename or move, so that selectors still find the resource by its old id. */
  rememberId(resource: Resource): void {
    const earlier = this.earlierIds.get(resource);
    if (earlier) earlier.push(idOf(resource));
    else this.earlierIds.set(resource, [idOf(resource)]);
  }

  /** Whether a namespace, prefix or suffix step of this run has reached the resource. */
  wasReached(resource: Resource): boolean {
    return this.earlierIds.has(resource);
  }

  freeze(resource: Resource): void {
    this.frozen.add(resource);
    this.knownEditable = undefined;
  }

  add(resource: Resource): void {
    this.resources.push(resource);
    this.knownKinds = this.knownEditable = undefined;
  }

  remove(gone: ReadonlySet<Resource>): void {
    this.resources = this.resources.filter((resource) => !gone.has(resource));
    this.knownKinds = this.knownEditable = undefined;
  }
}
