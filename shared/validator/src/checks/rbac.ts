import type { Cursor } from '../cursor.ts';
import { matches, needs, needsItems, oneOf } from './basics.ts';
import { PATH_SEGMENT, SUBDOMAIN } from './forms.ts';
import { checkSelector } from './selectors.ts';

const GROUP = 'rbac.authorization.k8s.io';

function isNamespaced(root: Cursor): boolean {
  return !root.at('kind').text.startsWith('Cluster');
}

export function checkRole(root: Cursor): void {
  for (const rule of root.at('rules').items) {
    needsItems(rule.at('verbs'));
    const urls = rule.at('nonResourceURLs');
    if (urls.size === 0) for (const key of ['apiGroups', 'resources']) needsItems(rule.at(key));
    else if (isNamespaced(root)) urls.invalid('is only for a ClusterRole');
    else if (['apiGroups', 'resources', 'resourceNames'].some((key) => rule.at(key).size > 0))
      urls.invalid('a rule is for resources or for URLs, not both');
  }
  if (root.has('aggregationRule'))
    needsItems(root.at('aggregationRule').at('clusterRoleSelectors')).forEach(checkSelector);
}

export function checkBinding(root: Cursor): void {
  const role = root.at('roleRef');
  oneOf(role.filled('apiGroup'), [GROUP]);
  oneOf(role.at('kind'), isNamespaced(root) ? ['Role', 'ClusterRole'] : ['ClusterRole']);
  needs(role.at('name'), PATH_SEGMENT);
  for (const subject of root.at('subjects').items) {
    const kind = subject.at('kind');
    needs(subject.at('name'));
    oneOf(kind, ['ServiceAccount', 'User', 'Group']);
    if (kind.text === 'ServiceAccount') {
      matches(subject.filled('name'), SUBDOMAIN);
      oneOf(subject.filled('apiGroup'), ['']);
      if (!isNamespaced(root)) needs(subject.at('namespace'));
    } else oneOf(subject.filled('apiGroup'), [GROUP]);
  }
}
