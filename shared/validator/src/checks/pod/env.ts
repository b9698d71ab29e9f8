import type { Cursor } from '../../cursor.ts';
import { chosen, matches, needs } from '../basics.ts';
import { DATA_KEY, ENV_NAME, SUBDOMAIN, asPrefix } from '../forms.ts';
import { ENV_FIELDS, checkFieldRef, checkResourceFieldRef } from './downward.ts';

const SOURCES = ['fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef'];
const SOURCE_NAME = asPrefix(SUBDOMAIN);

export function checkEnv(container: Cursor): void {
  for (const variable of container.at('env').items) {
    needs(variable.at('name'), ENV_NAME);
    if (variable.has('valueFrom')) checkValueFrom(variable.at('valueFrom'), variable.at('value').text !== '');
  }
  for (const source of container.at('envFrom').items) {
    matches(source.filled('prefix'), ENV_NAME);
    const references = chosen(source, ['configMapRef', 'secretRef']);
    for (const reference of references) needs(reference.at('name'), SOURCE_NAME);
    if (references.length !== 1)
      source.as('').invalid('must have exactly one of configMapRef and secretRef', '');
  }
}

function checkValueFrom(from: Cursor, hasValue: boolean): void {
  checkFieldRef(from.optional('fieldRef'), ENV_FIELDS);
  checkResourceFieldRef(from.optional('resourceFieldRef'));
  for (const reference of chosen(from, ['configMapKeyRef', 'secretKeyRef'])) {
    matches(reference.at('name'), SUBDOMAIN);
    needs(reference.at('key'), DATA_KEY);
  }
  if (chosen(from, SOURCES).length !== 1) from.invalid(`must have exactly one of ${SOURCES.join(', ')}`, '');
  else if (hasValue) from.invalid('may not be specified when `value` is not empty', '');
}
