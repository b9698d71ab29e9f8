import type { Resource } from '@krm-fleet/kubernetes';
import type { Mapping } from '@krm-fleet/yaml';

/** `resource('apps/v1 Deployment shop/cart', { spec })`; the namespace may be left out. */
export function resource(
  id: string,
  { metadata, ...fields }: Mapping & { metadata?: Mapping } = {},
): Resource {
  const [apiVersion = '', kind = '', path = ''] = id.split(' ');
  const [name, namespace] = path.split('/').reverse();
  return { apiVersion, kind, metadata: { name, ...(namespace && { namespace }), ...metadata }, ...fields };
}

/** A config under our apiVersion. */
export function ours(kind: string, fields: Mapping = {}): Resource {
  return { apiVersion: 'fn.krm-fleet.dev/v1alpha1', kind, ...fields };
}

/** The config that `kpt fn eval -- key=value` makes. */
export function keys(data: Mapping): Resource {
  return resource('v1 ConfigMap function-input', { data });
}

export function kustomization(fields: Mapping): Resource {
  return { apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', ...fields };
}

/** A Deployment whose pods have the label `app: <name>` and this spec. */
export function deployment(
  path: string,
  podSpec: Mapping = { containers: [{ name: 'app', image: 'app:v1' }] },
): Resource {
  const app = path.split('/').at(-1);
  return resource(`apps/v1 Deployment ${path}`, {
    spec: { selector: { matchLabels: { app } }, template: { metadata: { labels: { app } }, spec: podSpec } },
  });
}
