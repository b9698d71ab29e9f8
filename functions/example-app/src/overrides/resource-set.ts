import { InputError, describeResource, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { patchResource } from '@krm-fleet/kubernetes/strategic-merge';
import { didYouMean } from '@krm-fleet/runtime';
import { clone } from '@krm-fleet/yaml';
import { identityOf } from '../identity.ts';

/** The resources of one app. Where a resource or a patch names no namespace, it means the app's. */
export class ResourceSet {
  private readonly byIdentity = new Map<string, Resource>();

  constructor(private readonly namespace: string | undefined) {}

  add(resource: Resource): void {
    const identity = identityOf(resource, this.namespace);
    if (this.byIdentity.has(identity)) {
      const message = `the app already has ${describeResource(resource)}; to change it, use resourcePatches`;
      throw new InputError(message, resource);
    }
    this.byIdentity.set(identity, clone(resource));
  }

  patch(patch: Resource): void {
    const identity = identityOf(patch, this.namespace);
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
    const namesake = sameKind.find((resource) => nameOf(resource) === nameOf(patch));
    const hint = namesake
      ? `; did you mean ${describe(namesake)}?`
      : didYouMean(nameOf(patch), sameKind.map(nameOf));
    return `the patch has no target: the app generates no ${describe(patch)}${hint}`;
  }
}
