import { compilePattern, type FieldSpec } from '@krm-fleet/kubernetes';
import { changeFields } from './field-specs.ts';
import { NAMESPACE, idOf, idsOf, isClusterScoped, rememberId, type Resource } from './resource.ts';
import { Leaf, at, entries, isOn, items, put, setting, text, visitLeaves, type Tree } from './tree.ts';

export function setNamespace(
  resources: Resource[],
  namespace: string,
  specs: FieldSpec[],
  options?: Tree,
): void {
  if (!namespace) return;
  const set = (old: Tree | undefined): Tree | undefined =>
    isOn(options, 'unsetOnly') && text(old) ? old : new Leaf(namespace);
  const subjects = setting(options, 'setRoleBindingSubjects') || 'defaultOnly';
  const moves = (subject: Tree): boolean =>
    subjects === 'defaultOnly'
      ? text(at(subject, 'name')) === 'default'
      : subjects === 'allServiceAccounts' && text(at(subject, 'kind')) === 'ServiceAccount';

  for (const resource of resources) {
    rememberId(resource);
    const id = idOf(resource);
    const isBinding = id.kind === 'RoleBinding' || id.kind === 'ClusterRoleBinding';
    const paths: (string | number)[][] = isClusterScoped(id) ? [] : [NAMESPACE];
    for (const [index, subject] of items(isBinding ? at(resource.tree, 'subjects') : []).entries())
      if (moves(subject)) paths.push(['subjects', index, 'namespace']);
    for (const path of paths) resource.tree = put(resource.tree, path, set(at(resource.tree, ...path)));

    const applies = ({ path }: FieldSpec): boolean =>
      path === 'metadata/name'
        ? id.group === '' && id.version === 'v1'
        : path !== 'metadata/namespace' && !(isBinding && path.startsWith('subjects'));
    changeFields(resource, specs.filter(applies), set);
  }
}

export function addToNames(resources: Resource[], prefix: string, suffix: string, specs: FieldSpec[]): void {
  if (!prefix && !suffix) return;
  for (const resource of resources) {
    if (['CustomResourceDefinition', 'Namespace', 'APIService'].includes(idOf(resource).kind)) continue;
    changeFields(resource, specs, (old, path) => {
      if (path.join('/') === 'metadata/name') rememberId(resource);
      return new Leaf(prefix + text(old) + suffix);
    });
  }
}

export function addPairs(resources: Resource[], pairs: Tree | undefined, specs: FieldSpec[]): void {
  const added = entries(pairs).map(
    ([key, value]) =>
      [key, new Leaf(text(value), text(value), value instanceof Leaf ? value.origins : [])] as const,
  );
  if (added.length === 0) return;
  for (const resource of resources)
    changeFields(resource, specs, (old) => added.reduce((map, [key, value]) => put(map, [key], value), old));
}

export function setReplicas(resources: Resource[], replica: Tree | undefined, specs: FieldSpec[]): void {
  for (const resource of resources)
    if (idsOf(resource).some(({ name }) => name === setting(replica, 'name')))
      changeFields(resource, specs, () => new Leaf(Number(setting(replica, 'count'))));
}

export function setImage(resources: Resource[], image: Tree | undefined, specs: FieldSpec[]): void {
  const pattern = compilePattern(`${setting(image, 'name')}(:[\\w.{}-]*)?(@sha256:[\\w.{}-]*)?`);
  const [newTag, newDigest, tagSuffix] = ['newTag', 'digest', 'tagSuffix'].map((key) => setting(image, key));
  const change = (old: Tree | undefined): Tree | undefined => {
    if (!pattern.matches(text(old))) return old;
    const [named = '', oldDigest] = text(old).split('@');
    const colon = named.indexOf(':', named.indexOf('/') + 1);
    const [name, oldTag] = colon < 0 ? [named, ''] : [named.slice(0, colon), named.slice(colon + 1)];
    const pinned = newTag || newDigest;
    const tag = pinned ? newTag : oldTag + tagSuffix;
    const digest = pinned || tagSuffix ? newDigest : oldDigest;
    return new Leaf(
      (setting(image, 'newName') || name) + (tag ? `:${tag}` : '') + (digest ? `@${digest}` : ''),
    );
  };

  for (const resource of resources) {
    if (idOf(resource).kind === 'CustomResourceDefinition') continue;
    visitLeaves(resource.tree, (leaf, path) => {
      const isImage = path.at(-1) === 'image' && /^(?:containers|initContainers)$/.test(String(path.at(-3)));
      if (isImage) resource.tree = put(resource.tree, path, change(leaf));
    });
    changeFields(resource, specs, change);
  }
}
