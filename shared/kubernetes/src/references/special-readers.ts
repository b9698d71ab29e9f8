import { isMap, valueAt, type Value } from '@krm-fleet/yaml';
import { isText, splitApiVersion } from '../resource.ts';
import { NAMESPACE_NAME_LABEL } from '../selection/labelled.ts';
import { emitNames, mapsIn, namespaceName, statedGroup } from './readers.ts';
import { NAMESPACE, SERVICE_ACCOUNT, type Reader, type Target } from './reference.ts';

function texts(value: Value | undefined): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

/** `resourceNames` in an RBAC or admission rule, whose neighbours say which kinds it names. */
export const resourceNames: Reader = (rule, key, finder) => {
  const groups = rule.apiGroups == null ? ['*'] : texts(rule.apiGroups);
  const plurals = texts(rule.resources).map((resource) => resource.split('/')[0] ?? resource);
  emitNames(rule, key, { groups, plurals }, { optional: true }, finder);
};

/** A binding's subjects. A User or Group is a reference only when it spells out a service account. */
export const subjects: Reader = (binding, key, finder) => {
  for (const subject of mapsIn(binding[key])) {
    if (subject.kind === 'ServiceAccount' || subject.kind == null) {
      emitNames(
        subject,
        'name',
        SERVICE_ACCOUNT,
        { namespaceKey: 'namespace', statesNamespace: 'always' },
        finder,
      );
      continue;
    }
    const [system, type, namespace, name, ...rest] = isText(subject.name) ? subject.name.split(':') : [];
    if (system !== 'system' || namespace === undefined || rest.length > 0) continue;
    const place = { holder: subject, key: 'name', optional: true };
    if (subject.kind === 'User' && type === 'serviceaccount' && name !== undefined) {
      const point = (renamed: string, movedTo = namespace): void =>
        void (subject.name = `system:${type}:${movedTo}:${renamed}`);
      finder.emit({ ...place, to: SERVICE_ACCOUNT, name, namespace, statesNamespace: 'always', point });
    } else if (subject.kind === 'Group' && type === 'serviceaccounts' && name === undefined) {
      const point = (renamed: string): void => void (subject.name = `system:${type}:${renamed}`);
      finder.emit({ ...place, to: NAMESPACE, name: namespace, statesNamespace: 'never', point });
    }
  }
};

/** `group/namespaces/namespace/Kind/name` or `group/Kind/name`, joined by commas. */
export const dependsOn: Reader = (holder, key, finder) => {
  const entries = isText(holder[key]) ? holder[key].split(',') : [];
  for (const [index, entry] of entries.entries()) {
    const parts = entry.trim().split('/');
    const [group, kind, name] = [parts[0], parts.at(-2), parts.at(-1)];
    const namespace = parts.length === 5 && parts[1] === 'namespaces' ? parts[2] : undefined;
    if (!kind || !name || (parts.length !== 3 && namespace === undefined)) continue;
    const point = (renamed: string, movedTo = namespace): void => {
      const route =
        namespace === undefined ? [group, kind, renamed] : [group, 'namespaces', movedTo, kind, renamed];
      entries[index] = entry.replace(entry.trim(), () => route.join('/'));
      holder[key] = entries.join(',');
    };
    finder.emit({
      to: { group, kind },
      name,
      namespace,
      statesNamespace: namespace ? 'always' : 'never',
      holder,
      key,
      point,
    });
  }
};

/** A selector of namespaces, or a list of those, that picks them by the label that holds their name. */
export const namespaceSelector: Reader = (holder, key, finder) => {
  for (const selector of mapsIn(holder[key])) {
    if (isMap(selector.matchLabels)) namespaceName(selector.matchLabels, NAMESPACE_NAME_LABEL, finder);
    for (const term of mapsIn(selector.matchExpressions))
      if (term.key === NAMESPACE_NAME_LABEL) namespaceName(term, 'values', finder);
  }
};

/** A binding's `paramRef`, whose kind its policy states. */
export function policyParameter(policyKind: Target): Reader {
  return (spec, key, finder) => {
    const policy = isText(spec.policyName) ? finder.find(policyKind, spec.policyName) : undefined;
    const [paramKind, paramRef] = [valueAt(policy, ['spec', 'paramKind']), spec[key]];
    if (!isMap(paramKind) || !isText(paramKind.kind) || !isText(paramKind.apiVersion) || !isMap(paramRef))
      return;
    const target = { group: splitApiVersion(paramKind.apiVersion).group, kind: paramKind.kind };
    // With no namespace it means that of each request, so it must not gain one.
    emitNames(paramRef, 'name', target, paramRef.namespace ? { namespaceKey: 'namespace' } : {}, finder);
  };
}

/** A path from a `nameReference` configuration: it ends at a name, a `{name, namespace}`, or a list of either. */
export function configured(to: Target): Reader {
  const readName: Reader = (holder, key, finder) => {
    if (key !== 'name') return emitNames(holder, key, to, {}, finder);
    const group = statedGroup(holder);
    const isOtherKind = isText(holder.kind) && holder.kind !== to.kind;
    if (isOtherKind || (group && to.group !== undefined && group !== to.group)) return;
    const options = isText(holder.namespace) ? { namespaceKey: 'namespace', matchesByName: true } : {};
    emitNames(holder, key, to, options, finder);
  };
  return (holder, key, finder) => {
    readName(holder, key, finder);
    for (const object of mapsIn(holder[key])) {
      if (isText(object.kind) && object.kind !== to.kind) continue;
      emitNames(object, 'name', to, { namespaceKey: 'namespace', statesNamespace: 'always' }, finder);
    }
  };
}
