import type { Cursor } from '../../cursor.ts';
import { matches, needs, oneOf } from '../basics.ts';
import { NO_BACKSTEPS, RELATIVE_PATH } from '../forms.ts';

export function checkMounts(container: Cursor, volumes: ReadonlyMap<string, Cursor>): void {
  const [mounts, devices] = [container.at('volumeMounts').items, container.at('volumeDevices').items];
  const paths = new Set<string>();
  for (const mount of mounts) {
    const [name, path] = [mount.at('name'), mount.at('mountPath')];
    if (needs(name) && !volumes.has(name.text)) name.notFound("must be one of the pod's volumes");
    if (needs(path) && paths.has(path.text)) path.invalid('must be unique');
    paths.add(path.text);
    checkMountOptions(mount, container);
  }
  if (devices.length === 0) return;

  const names = new Set(mounts.map((mount) => mount.at('name').text));
  for (const device of devices) {
    const [name, path] = [device.at('name'), device.at('devicePath')];
    const volume = volumes.get(name.text);
    if (needs(name) && !volume) name.notFound("must be one of the pod's volumes");
    if (volume && !volume.has('persistentVolumeClaim') && !volume.has('ephemeral'))
      name.invalid('must be a persistentVolumeClaim or an ephemeral volume');
    needs(path, NO_BACKSTEPS);
    if (names.has(name.text)) name.invalid('must be unique among mounts and devices');
    if (paths.has(path.text)) path.invalid('must be unique among mounts and devices');
    names.add(name.text);
    paths.add(path.text);
  }
}

function checkMountOptions(mount: Cursor, container: Cursor): void {
  // The server names most of these without the mount's index.
  const unindexed = mount.as('');
  matches(unindexed.filled('subPath'), RELATIVE_PATH);
  matches(unindexed.filled('subPathExpr'), RELATIVE_PATH);
  if (mount.filled('subPath')) mount.filled('subPathExpr')?.invalid('may not be set together with subPath');

  const propagation = unindexed.optional('mountPropagation');
  oneOf(propagation, ['Bidirectional', 'HostToContainer', 'None']);
  if (propagation?.text === 'Bidirectional' && !container.at('securityContext').at('privileged').isTrue)
    propagation.forbidden('Bidirectional is only for privileged containers');

  const recursive = unindexed.optional('recursiveReadOnly');
  oneOf(recursive, ['Disabled', 'Enabled', 'IfPossible']);
  if (recursive?.text !== 'Enabled' && recursive?.text !== 'IfPossible') return;
  if (!mount.at('readOnly').isTrue) recursive.forbidden('needs `readOnly: true`');
  if (propagation && propagation.text !== 'None') recursive.forbidden('needs a mountPropagation of None');
}
