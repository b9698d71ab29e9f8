import { isMap, valueAt } from '@krm-fleet/yaml';
import builtIn from './generated/kinds.json';
import { isKind, isText, type Resource } from './resource.ts';

export interface KindFacts {
  clusterScoped: boolean;
  /** The name that RBAC rules use. */
  plural: string;
}

/** Cluster-scoped kinds that the current API server does not list: removed ones, and popular add-ons. */
const OTHER_CLUSTER_SCOPED: Record<string, string[]> = {
  policy: ['PodSecurityPolicy'],
  extensions: ['PodSecurityPolicy'],
  'gateway.networking.k8s.io': ['GatewayClass'],
  'gateway.networking.x-k8s.io': ['XMesh'],
  'cert-manager.io': ['ClusterIssuer'],
  'trust.cert-manager.io': ['Bundle', 'ClusterBundle'],
  'policy.cert-manager.io': ['CertificateRequestPolicy'],
  'argoproj.io': ['ClusterAnalysisTemplate', 'ClusterWorkflowTemplate'],
  'keda.sh': ['ClusterTriggerAuthentication'],
  'eventing.keda.sh': ['ClusterCloudEventSource'],
  'snapshot.storage.k8s.io': ['VolumeSnapshotClass', 'VolumeSnapshotContent'],
  'external-secrets.io': ['ClusterSecretStore', 'ClusterExternalSecret'],
  'kyverno.io': ['ClusterPolicy', 'ClusterCleanupPolicy'],
};

const BUILT_IN: Record<string, Record<string, KindFacts | undefined> | undefined> = builtIn;

export function isCrd(resource: Resource): boolean {
  return isKind(resource, 'apiextensions.k8s.io', 'CustomResourceDefinition');
}

/** The built-in kind that differs from this one in letter case alone. */
export function builtInSpelling(group: string, kind: string): string | undefined {
  const kinds = Object.hasOwn(BUILT_IN, group) ? Object.keys(BUILT_IN[group] ?? {}) : [];
  return kinds.find((known) => known !== kind && known.toLowerCase() === kind.toLowerCase());
}

/** What is known of each kind, from the API server's own list and the CRDs in the input. */
export class Kinds {
  private readonly custom = new Map<string, KindFacts>();

  constructor(resources: readonly Resource[]) {
    for (const crd of resources.filter(isCrd)) {
      const [group, names] = [valueAt(crd, ['spec', 'group']), valueAt(crd, ['spec', 'names'])];
      if (!isText(group) || !isMap(names) || !isText(names.kind)) continue;
      this.custom.set(`${group}/${names.kind}`, {
        clusterScoped: valueAt(crd, ['spec', 'scope']) === 'Cluster',
        plural: isText(names.plural) ? names.plural : guessPlural(names.kind),
      });
    }
  }

  /** An unknown kind counts as namespaced. */
  isClusterScoped(group: string, kind: string): boolean {
    const known = this.facts(group, kind);
    if (known) return known.clusterScoped;
    return Object.hasOwn(OTHER_CLUSTER_SCOPED, group) && OTHER_CLUSTER_SCOPED[group]?.includes(kind) === true;
  }

  pluralOf(group: string, kind: string): string {
    return this.facts(group, kind)?.plural ?? guessPlural(kind);
  }

  private facts(group: string, kind: string): KindFacts | undefined {
    const kinds = Object.hasOwn(BUILT_IN, group) ? BUILT_IN[group] : undefined;
    if (kinds && Object.hasOwn(kinds, kind)) return kinds[kind];
    return this.custom.size === 0 ? undefined : this.custom.get(`${group}/${kind}`);
  }
}

function guessPlural(kind: string): string {
  const singular = kind.toLowerCase();
  if (/(?:s|x|ch|sh)$/.test(singular)) return `${singular}es`;
  return /[^aeiou]y$/.test(singular) ? `${singular.slice(0, -1)}ies` : `${singular}s`;
}
