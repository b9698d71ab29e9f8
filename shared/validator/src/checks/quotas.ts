import { isQualifiedName } from '@krm-fleet/kubernetes';
import { ONE } from '@krm-fleet/kubernetes/quantity';
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { chosen, needsItems, oneOf, unique } from './basics.ts';
import { checkAmount, checkContainerResourceName, mayOvercommit, roundedAmount } from './pod/resources.ts';

const COUNTS = [
  'pods',
  'resourcequotas',
  'services',
  'replicationcontrollers',
  'secrets',
  'configmaps',
  'persistentvolumeclaims',
  'services.nodeports',
  'services.loadbalancers',
];
const AMOUNT =
  /^(?:(?:requests\.|limits\.)?(?:cpu|memory|ephemeral-storage)$|(?:requests\.)?(?:storage$|hugepages-))/;
const COMPUTE = /^(?:requests\.|limits\.)?(?:cpu|memory)$/;
const FIXED_SCOPES = [
  'Terminating',
  'NotTerminating',
  'BestEffort',
  'NotBestEffort',
  'CrossNamespacePodAffinity',
];
const SCOPES = [...FIXED_SCOPES, 'PriorityClass', 'VolumeAttributesClass'];

function isStandard(name: string): boolean {
  return COUNTS.includes(name) || AMOUNT.test(name);
}

function checkResourceName(entry: Cursor): void {
  if (!isQualifiedName(entry.key) || !(entry.key.includes('/') || isStandard(entry.key)))
    entry.invalid(
      'must be a standard resource, such as requests.cpu, or have a prefix, such as count/jobs.batch',
      entry.key,
    );
}

function fitsScope(name: string, scope: string): boolean {
  if (!isStandard(name)) return true;
  if (scope === 'VolumeAttributesClass')
    return name === 'persistentvolumeclaims' || name === 'requests.storage';
  return name === 'pods' || (scope !== 'BestEffort' && COMPUTE.test(name));
}

function checkScopes(scopes: readonly Cursor[], hard: Cursor): void {
  const names = new Set(scopes.map((scope) => scope.text));
  for (const scope of scopes) {
    oneOf(scope, SCOPES);
    const misfit = hard.entries.find(({ key }) => !fitsScope(key, scope.text));
    if (misfit) scope.invalid(`cannot be applied to ${misfit.key}`);
    if (names.has(`Not${scope.text}`)) scope.invalid(`conflicts with Not${scope.text}`);
  }
}

export function checkResourceQuota(root: Cursor): void {
  const spec = root.at('spec');
  const hard = spec.at('hard');
  for (const entry of hard.entries) {
    checkResourceName(entry);
    if (entry.key === 'storage') entry.invalid('must be requests.storage', entry.key);
    checkAmount(entry, COUNTS.includes(entry.key) || undefined);
  }
  checkScopes(
    spec.at('scopes').items.map((scope) => scope.as('')),
    hard,
  );
  const requirements = spec
    .at('scopeSelector')
    .at('matchExpressions')
    .items.map((item) => item.as(''));
  checkScopes(
    requirements.map((requirement) => requirement.at('scopeName')),
    hard,
  );
  for (const requirement of requirements) {
    const [operator, values] = [requirement.at('operator'), requirement.at('values')];
    oneOf(
      operator,
      FIXED_SCOPES.includes(requirement.at('scopeName').text)
        ? ['Exists']
        : ['In', 'NotIn', 'Exists', 'DoesNotExist'],
    );
    if (operator.text.endsWith('In')) needsItems(values);
    else if (values.size > 0) values.invalid(`${operator.text} takes no values`);
  }
}

export function checkLimitRange(root: Cursor): void {
  const types = new Set<Value>();
  for (const limit of root.at('spec').at('limits').items) {
    const type = limit.at('type');
    if (!type.text.includes('/') || !isQualifiedName(type.text))
      oneOf(type, ['Container', 'PersistentVolumeClaim', 'Pod']);
    unique(type, types);
    if (type.text === 'Pod')
      for (const list of chosen(limit, ['default', 'defaultRequest']))
        if (list.size > 0) list.forbidden('may not be set for the type Pod');
    if (
      type.text === 'PersistentVolumeClaim' &&
      ['min', 'max'].every((key) => limit.at(key).at('storage').value === undefined)
    )
      limit.at('min').as('limits').required('must have a min or a max for storage');

    const entries = chosen(limit, [
      'max',
      'min',
      'default',
      'defaultRequest',
      'maxLimitRequestRatio',
    ]).flatMap((list) => list.entries);
    for (const entry of entries)
      (type.text === 'Pod' || type.text === 'Container' ? checkContainerResourceName : checkResourceName)(
        entry,
      );
    for (const name of new Set(entries.map(({ key }) => key))) checkBounds(limit, name);
  }
}

function checkBounds(limit: Cursor, name: string): void {
  const read = (key: string, ...fallbacks: (Cursor | undefined)[]): Cursor | undefined => {
    const entry = limit.at(key).entry(name);
    if (entry.value !== undefined) return entry;
    const fallback = limit.at('type').text === 'Container' ? fallbacks.find(Boolean) : undefined;
    return fallback && entry.holding(fallback.value ?? null);
  };
  const [min, max, ratio] = [read('min'), read('max'), read('maxLimitRequestRatio')];
  const usual = read('default', max);
  const request = read('defaultRequest', usual, min);
  const order = (low: Cursor | undefined, high: Cursor | undefined, blamed: Cursor | undefined): void => {
    if (low && high && roundedAmount(low) > roundedAmount(high))
      blamed?.invalid(`${String(low.path.at(-2))} is greater than ${String(high.path.at(-2))}`);
  };
  order(min, max, min);
  order(min, request, request);
  order(request, max, request);
  order(request, usual, request);
  order(min, usual, usual);
  order(usual, max, usual);
  if (ratio && roundedAmount(ratio) < ONE) ratio.invalid('must be at least 1');
  if (
    ratio &&
    min &&
    max &&
    roundedAmount(min) > 0n &&
    roundedAmount(ratio) * roundedAmount(min) > roundedAmount(max) * ONE
  )
    ratio.invalid('must not be greater than max divided by min');
  if (!mayOvercommit(name) && usual && request && roundedAmount(usual) !== roundedAmount(request))
    request.invalid(`must equal default, as ${name} cannot be overcommitted`);
}
