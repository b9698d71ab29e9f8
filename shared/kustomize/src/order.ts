import { idOf, type KindFilter } from '@krm-fleet/kubernetes';
import type { Item } from '@krm-fleet/runtime';

export interface LegacyOrder {
  orderFirst?: string[] | undefined;
  orderLast?: string[] | undefined;
}

// prettier-ignore
const DEFAULT_ORDER: LegacyOrder = {
  orderFirst: [
    'Namespace', 'ResourceQuota', 'StorageClass', 'CustomResourceDefinition', 'ServiceAccount', 'PodSecurityPolicy',
    'Role', 'ClusterRole', 'RoleBinding', 'ClusterRoleBinding', 'ConfigMap', 'Secret', 'Endpoints', 'Service',
    'LimitRange', 'PriorityClass', 'PersistentVolume', 'PersistentVolumeClaim', 'Deployment', 'StatefulSet',
    'CronJob', 'PodDisruptionBudget',
  ],
  orderLast: ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'],
};

function ranksOf({ orderFirst = [], orderLast = [] }: LegacyOrder): Map<string, number> {
  return new Map([
    ...orderFirst.map((kind, index) => [kind, index - orderFirst.length] as const),
    ...orderLast.map((kind, index) => [kind, index + 1] as const),
  ]);
}

const DEFAULT_RANKS = ranksOf(DEFAULT_ORDER);

const compareTexts = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

const textOfKind = ({ group, version, kind }: KindFilter): string =>
  `${group || '~G'}_${version || '~V'}_${kind || '~K'}`;

/** The order in which kustomize keeps field specs. */
export function compareKinds(a: KindFilter, b: KindFilter): number {
  const rankOf = ({ kind = '' }: KindFilter): number => DEFAULT_RANKS.get(kind) ?? 0;
  return rankOf(a) - rankOf(b) || compareTexts(textOfKind(a), textOfKind(b));
}

/** kustomize's legacy order: what others depend on comes first, and webhooks last. */
export function inLegacyOrder(items: readonly Item[], order?: LegacyOrder): Item[] {
  const ranks = order ? ranksOf(order) : DEFAULT_RANKS;
  const keyed = items.map((item) => {
    const id = idOf(item.value);
    const name = `${id.namespace ?? '~X'}|${id.name || '~N'}`;
    return { item, id, rank: ranks.get(id.kind) ?? 0, kind: textOfKind(id), name };
  });
  keyed.sort((a, b) => {
    if (a.kind === b.kind) return compareTexts(a.name, b.name);
    // The core group comes last, except among kinds that are called Namespace.
    const isReversed = a.id.kind === 'Namespace' && b.id.kind === 'Namespace' && !(a.id.group && b.id.group);
    return a.rank - b.rank || compareTexts(a.kind, b.kind) * (isReversed ? -1 : 1);
  });
  return keyed.map(({ item }) => item);
}
