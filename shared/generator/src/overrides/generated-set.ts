import { InputError, describeResource, nameOf, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import { patchResource } from '@krm-fleet/kubernetes/strategic-merge';
import { didYouMean } from '@krm-fleet/runtime';
import { clone } from '@krm-fleet/yaml';
import { identityOf } from '../identity.ts';

/** The resources of one owner. Where a resource or a patch names no namespace, it means the owner's. */
export class GeneratedSet {
  private readonly byIdentity = new Map<string, Resource>();

  constructor(private readonly owner: Resource) {}

  add(resource: Resource): void {
    const identity = identityOf(resource, namespaceOf(this.owner));
    if (this.byIdentity.has(identity)) {
      const message = `the ${this.owner.kind} already has ${describeResource(resource)}; to change it, use resourcePatches`;
      throw new InputError(message, resource);
    }
    this.byIdentity.set(identity, clone(resource));
  }

  patch(patch: Resource): void {
    const identity = identityOf(patch, namespaceOf(this.owner));
    const target = this.byIdentity.get(identity);
    if (target?.apiVersion !== patch.apiVersion) throw new InputError(this.whyNoTarget(patch), patch);
    const patched = patchResource(target, patch);
    if (patched) this.byIdentity.set(identity, patched);
    else this.byIdentity.delete(identity);
  }

  toArray(): Resource[] {
    return [...this.byIdentity.values()];
  }

  private whyNoTarget(patch: Resource): string {
    const describe = (resource: Resource): string => `${resource.apiVersion} ${describeResource(resource)}`;
    const sameKind = this.toArray().filter(({ kind }) => kind === patch.kind);
    const name = nameOf(patch);
    const namesake = [name, `${nameOf(this.owner)}-${name}`]
      .flatMap((wanted) => sameKind.filter((resource) => nameOf(resource) === wanted))
      .at(0);
    const hint = namesake ? `; did you mean ${describe(namesake)}?` : didYouMean(name, sameKind.map(nameOf));
    return `the patch has no target: the ${this.owner.kind} generates no ${describe(patch)}${hint}`;
  }
}
