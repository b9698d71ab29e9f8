import { CONTAINER_LISTS, joinPath, type FieldSpec, type Workload } from '@krm-fleet/kubernetes';

const CONTAINER_FIELDS = ['args', 'command', 'env/value', 'volumeMounts/mountPath'];

export function podFields({ group, version, kind, podTemplate }: Workload): FieldSpec[] {
  const paths = [
    ...CONTAINER_LISTS.flatMap((list) => CONTAINER_FIELDS.map((field) => `${list}/${field}`)),
    'volumes/nfs/server',
  ];
  return paths.map((path) => ({ group, version, kind, path: joinPath(podTemplate, 'spec', path) }));
}

/** Elsewhere `$(NAME)` may be meant for a shell or for the kubelet, so the list stays close to kustomize's. */
export const defaultFields = (): FieldSpec[] => [
  { path: 'metadata/labels' },
  { path: 'metadata/annotations' },
  ...podFields({ kind: 'Pod', podTemplate: '' }),
  ...['Deployment', 'ReplicaSet', 'DaemonSet', 'StatefulSet', 'Job'].flatMap((kind) =>
    podFields({ kind, podTemplate: 'spec/template' }),
  ),
  ...podFields({ kind: 'CronJob', podTemplate: 'spec/jobTemplate/spec/template' }),
  { kind: 'Deployment', path: 'spec/template/metadata/annotations' },
  { kind: 'StatefulSet', path: 'spec/volumeClaimTemplates/spec/nfs/server' },
  { kind: 'PersistentVolume', path: 'spec/nfs/server' },
  ...['spec/rules/host', 'spec/tls/hosts', 'spec/tls/secretName'].map((path) => ({ kind: 'Ingress', path })),
  ...['spec/ports/port', 'spec/ports/targetPort'].map((path) => ({ kind: 'Service', path })),
];
