import type { Cursor } from '../cursor.ts';
import { chosen, matches, needs, needsAll, needsItems, oneOf } from './basics.ts';
import { SUBDOMAIN } from './forms.ts';
import { roundedAmount } from './pod/resources.ts';
import { checkSelector } from './selectors.ts';

/** What claims and PersistentVolumes share. */
export function checkStorageSpec(spec: Cursor): void {
  const modes = spec.at('accessModes');
  for (const mode of needsItems(modes))
    oneOf(mode.as(''), ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod']);
  if (modes.texts.includes('ReadWriteOncePod') && new Set(modes.texts).size > 1)
    modes.forbidden('may not use ReadWriteOncePod with other access modes');
  matches(spec.filled('storageClassName'), SUBDOMAIN);
  matches(spec.filled('volumeAttributesClassName'), SUBDOMAIN);
  oneOf(spec.optional('volumeMode'), ['Block', 'Filesystem']);
}

export function checkClaimSpec(spec: Cursor, { checksSources = true } = {}): void {
  checkStorageSpec(spec);
  checkSelector(spec.optional('selector'));
  const storage = spec.at('resources').at('requests').as('').entry('storage');
  if (storage.value === undefined) storage.required();
  else if (roundedAmount(storage) <= 0n) storage.invalid('must be greater than zero');
  if (!checksSources) return;

  const sources = chosen(spec, ['dataSource', 'dataSourceRef']);
  for (const source of sources) {
    needsAll(source, 'name');
    matches(source.filled('apiGroup'), SUBDOMAIN);
    if (
      needs(source.at('kind')) &&
      !source.filled('apiGroup') &&
      source.at('kind').text !== 'PersistentVolumeClaim'
    )
      source.at('kind').as('').invalid('must be PersistentVolumeClaim, or have an apiGroup');
  }
  const identities = sources.map((source) =>
    ['apiGroup', 'kind', 'name'].map((key) => source.at(key).text).join('/'),
  );
  if (new Set(identities).size > 1) spec.invalid('dataSource must match dataSourceRef', '');
}

export function checkPersistentVolumeClaim(claim: Cursor): void {
  const spec = claim.at('spec');
  const [kind, group] = [spec.at('dataSource').at('kind').text, spec.at('dataSource').at('apiGroup').text];
  // The server drops a lone dataSource of any other kind.
  const isKept = ['/PersistentVolumeClaim', 'snapshot.storage.k8s.io/VolumeSnapshot'].includes(
    `${group}/${kind}`,
  );
  checkClaimSpec(spec, { checksSources: isKept || spec.has('dataSourceRef') });
}
