import { isMap, newMap, type Mapping } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { atLeast, countOrPercent, matches, notNegative, oneOf } from './basics.ts';
import { checkClaimSpec } from './claims.ts';
import { DNS_LABEL } from './forms.ts';
import { checkPodTemplate } from './pod/pod.ts';
import { checkSelector, hasLabels, isEmptySelector, selects } from './selectors.ts';

export const SELECTOR_MISMATCH = '`selector` does not match template `labels`';

export function templateLabels(spec: Cursor): Cursor {
  return spec.at('template').at('metadata').at('labels');
}

function checkSelection(spec: Cursor): void {
  const [selector, labels] = [spec.at('selector'), templateLabels(spec)];
  if (!selector.isSet) selector.required();
  else if (isEmptySelector(selector)) selector.invalid('must not be empty');
  if (!checkSelector(selector)) selector.invalid('is not a valid label selector', '');
  else if (!selector.isSet || !selects(selector, labels))
    labels.invalid(SELECTOR_MISMATCH, labels.value ?? null);
}

function checkLongRunning(spec: Cursor, template = spec.at('template')): void {
  notNegative(spec, 'replicas', 'minReadySeconds');
  checkPodTemplate(template);
  oneOf(template.at('spec').filled('restartPolicy'), ['Always']);
  template.at('spec').optional('activeDeadlineSeconds')?.forbidden('is only for pods that end');
}

export function checkReplicaSet(root: Cursor): void {
  checkSelection(root.at('spec'));
  checkLongRunning(root.at('spec'));
}

export function checkReplicationController(root: Cursor): void {
  const spec = root.at('spec');
  const [selector, labels] = [spec.at('selector'), templateLabels(spec)];
  if (selector.size + labels.size === 0) selector.required();
  if (!spec.has('template')) return spec.at('template').required();
  if (!hasLabels(labels, selector)) labels.invalid(SELECTOR_MISMATCH, labels.value ?? null);
  checkLongRunning(spec);
}

export function checkDeployment(root: Cursor): void {
  checkReplicaSet(root);
  const spec = root.at('spec');
  notNegative(spec, 'revisionHistoryLimit');
  const deadline = spec.at('progressDeadlineSeconds');
  const seconds = deadline.isSet ? deadline.number : 600;
  if (seconds < 0 || seconds <= spec.at('minReadySeconds').number)
    deadline.invalid('must be greater than minReadySeconds', seconds);

  const strategy = spec.at('strategy');
  oneOf(strategy.filled('type')?.as(''), ['Recreate', 'RollingUpdate']);
  const rolling = strategy.optional('rollingUpdate');
  if (!rolling) return;
  if (strategy.at('type').text === 'Recreate')
    return rolling.forbidden('may not be set when the type is Recreate');
  const [unavailable, surge] = [rolling.optional('maxUnavailable'), rolling.optional('maxSurge')];
  const sum = countOrPercent(unavailable) + countOrPercent(surge, { upTo100: false });
  if (surge && sum === 0) unavailable?.invalid('may not be 0 when `maxSurge` is 0');
}

export function checkDaemonSet(root: Cursor): void {
  checkReplicaSet(root);
  notNegative(root.at('spec'), 'revisionHistoryLimit');
  const strategy = root.at('spec').at('updateStrategy');
  oneOf(strategy.filled('type')?.as(''), ['RollingUpdate', 'OnDelete']);
  if (strategy.at('type').text === 'OnDelete') return;
  const rolling = strategy.at('rollingUpdate');
  const unavailable = rolling.has('maxUnavailable') ? countOrPercent(rolling.at('maxUnavailable')) : 1;
  const surge = countOrPercent(rolling.optional('maxSurge'));
  if (unavailable !== 0 && surge !== 0) rolling.at('maxSurge').invalid('needs `maxUnavailable: 0`');
  if (unavailable === 0 && surge === 0)
    rolling.at('maxUnavailable').required('cannot be 0 when maxSurge is 0');
}

export function checkStatefulSet(root: Cursor): void {
  const spec = root.at('spec');
  checkSelection(spec);
  checkLongRunning(spec, withClaimVolumes(spec));
  matches(spec.filled('serviceName'), DNS_LABEL);
  notNegative(spec.at('ordinals'), 'start');
  oneOf(spec.filled('podManagementPolicy'), ['OrderedReady', 'Parallel']);
  for (const key of ['whenDeleted', 'whenScaled'])
    oneOf(spec.at('persistentVolumeClaimRetentionPolicy').filled(key), ['Retain', 'Delete']);
  for (const claim of spec.at('volumeClaimTemplates').items) checkClaimSpec(claim.at('spec'));

  const strategy = spec.at('updateStrategy');
  oneOf(strategy.filled('type')?.as(''), ['RollingUpdate', 'OnDelete']);
  if (strategy.at('type').text === 'OnDelete')
    strategy.optional('rollingUpdate')?.invalid('is only for the type RollingUpdate');
  else notNegative(strategy.at('rollingUpdate'), 'partition');
}

/** The template as its pods will have it: each claim template is a volume, in place of any of that name. */
function withClaimVolumes(spec: Cursor): Cursor {
  const template = spec.at('template');
  const names = new Set(
    spec.at('volumeClaimTemplates').items.map((claim) => claim.at('metadata').at('name').text),
  );
  const pod = template.at('spec');
  if (names.size === 0 || !isMap(pod.value)) return template;
  const claimed = (name: string): Mapping => ({ name, persistentVolumeClaim: { claimName: name } });
  const volumes = pod
    .at('volumes')
    .items.map((volume) =>
      names.delete(volume.at('name').text) ? claimed(volume.at('name').text) : (volume.value ?? null),
    );
  const copy = Object.assign(newMap(), pod.value, { volumes: [...volumes, ...[...names].map(claimed)] });
  return template.holding({ metadata: template.at('metadata').value, spec: copy });
}

export function checkControllerRevision(root: Cursor): void {
  if (!isMap(root.at('data').value)) root.at('data').required('must be a map');
  atLeast(root.at('revision'), 0);
}
