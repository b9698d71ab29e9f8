import { DEFAULT_NAMESPACE, groupOf, isText, type FieldSpec } from '@krm-fleet/kubernetes';
import type { ResourceSet } from '@krm-fleet/runtime';
import {
  ensureMap,
  isKind,
  isMap,
  nameOf,
  namespaceOf,
  textOf,
  wrongType,
  type Context,
  type Mapping,
  type Resource,
} from '@krm-fleet/sdk';
import { Targets, type TargetField } from '@krm-fleet/transform';
import { child, isContainer, setChild } from '@krm-fleet/yaml';
import type { NamespaceOptions } from './options.ts';
import { assertOneOrigin, originOf } from './origins.ts';

const CRD = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' };

const SERVICE_FIELDS: FieldSpec[] = [
  { group: 'apiregistration.k8s.io', kind: 'APIService', path: 'spec/service/namespace', create: true },
  { ...CRD, path: 'spec/conversion/webhook/clientConfig/service/namespace' },
  { ...CRD, path: 'spec/conversion/webhookClientConfig/service/namespace' },
];

const DEFAULT_FIELDS: FieldSpec[] = [
  { group: 'core', kind: 'Namespace', path: 'metadata/name' },
  ...SERVICE_FIELDS,
];

/** Moves resources. References are the caller's to repair, with `followingRenames`. */
export function setNamespace(options: NamespaceOptions, { resources, because }: Context): void {
  new Mover(options, resources, because).run();
}

function isBinding(resource: Resource): boolean {
  return /^(?:Cluster)?RoleBinding$/.test(resource.kind) && groupOf(resource) === 'rbac.authorization.k8s.io';
}

class Mover {
  private readonly targets: Targets;
  private readonly moving: readonly Resource[];
  /** The namespaces that the input names as its own, before the move. */
  private readonly ownNamespaces: Set<string>;
  private readonly ownServices: Set<string>;

  constructor(
    private readonly options: NamespaceOptions,
    private readonly set: ResourceSet,
    private readonly because: Context['because'],
  ) {
    this.targets = new Targets(set, options);
    const resources = (this.moving = this.targets.resources.filter((each) => !set.itemOf(each).fromChart));
    this.ownNamespaces = new Set(
      resources.flatMap((resource) =>
        isKind(resource, '', 'Namespace') ? nameOf(resource) : (namespaceOf(resource) ?? []),
      ),
    );
    this.ownServices = new Set(resources.filter((resource) => isKind(resource, '', 'Service')).map(nameOf));
  }

  run(): void {
    const {
      fieldSpecs = DEFAULT_FIELDS,
      moreFieldSpecs = [],
      configuration,
      from,
      useOrigins,
    } = this.options;
    if (useOrigins && !from) assertOneOrigin(this.moving);
    for (const resource of this.moving) this.set.rememberId(resource);
    this.targets.eachField(
      [...fieldSpecs, ...moreFieldSpecs, ...configuration.namespace],
      (field) => this.moveField(field),
      this.moving,
    );
    for (const resource of this.moving) {
      if (isBinding(resource)) this.moveSubjects(resource);
      if (this.set.isClusterScoped(resource) || this.targets.excludesPath(resource, 'metadata/namespace'))
        continue;
      this.move(resource, ensureMap(resource, resource, 'metadata'), 'namespace');
    }
  }

  private moveField({ resource, parent, key, spec }: TargetField): void {
    const path = spec.path.replace(/^\//, '');
    // These have rules of their own, which a field spec copied from kustomize's defaults must not undo.
    if (path === 'metadata/namespace' || (isBinding(resource) && path.startsWith('subjects'))) return;
    if (path === 'metadata/name' && resource.apiVersion !== 'v1') return;
    // A webhook reached by URL, or an API that the server itself provides, has no Service to move.
    const { knowsKinds } = this.set.dialect;
    if (knowsKinds && path.endsWith('service/namespace') && Object.keys(parent).length === 0) return;
    if (SERVICE_FIELDS.includes(spec) && this.isForeignService(parent)) return;
    if (isContainer(child(parent, key)))
      throw wrongType(resource, parent, key, 'a string, to hold a namespace');
    this.move(resource, parent, key);
  }

  private isForeignService({ name, namespace }: Mapping): boolean {
    if (this.options.from || !isText(namespace) || !isText(name) || this.ownNamespaces.size === 0)
      return false;
    return !this.ownNamespaces.has(namespace) && !this.ownServices.has(name);
  }

  private moveSubjects(binding: Resource): void {
    const { subjects: which = 'defaultOnly', from } = this.options;
    if (
      which === 'none' ||
      !Array.isArray(binding.subjects) ||
      this.targets.excludesPath(binding, 'subjects/namespace')
    )
      return;
    for (const subject of binding.subjects.filter(isMap)) {
      const isAccount = subject.kind === 'ServiceAccount' || subject.kind == null;
      if (!isAccount && (this.set.dialect.knowsKinds || which !== 'defaultOnly')) continue;
      const isOwn =
        which === 'own' &&
        isText(subject.namespace) &&
        (from !== undefined || this.ownNamespaces.has(subject.namespace));
      if (which === 'allServiceAccounts' || isOwn || subject.name === 'default')
        this.move(binding, subject, 'namespace');
    }
  }

  private move(resource: Resource, parent: Mapping, key: string): void {
    const { namespace, from, unsetOnly, useOrigins } = this.options;
    const held = textOf(parent, key) || undefined;
    if (unsetOnly && held !== undefined) return;
    const meant = [
      held ?? namespaceOf(resource) ?? DEFAULT_NAMESPACE,
      useOrigins && parent === resource.metadata ? originOf(resource) : undefined,
    ];
    if (from && !from.some((listed) => meant.includes(listed))) return;
    setChild(parent, key, namespace);
    this.because(parent, key, '');
  }
}
