import { isQualifiedName } from '@krm-fleet/kubernetes';
import { ONE, amountOf } from '@krm-fleet/kubernetes/quantity';
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { matches, unique } from '../basics.ts';
import { DNS_LABEL, QUALIFIED_NAME } from '../forms.ts';

const HUGE_PAGES = 'hugepages-';
const COMPUTE = ['cpu', 'memory', 'ephemeral-storage'];
const MILLI = ONE / 1000n;

/** The server rounds the amounts in a resource list up to thousandths. */
export function roundedAmount({ value }: Cursor): bigint {
  const amount = amountOf(value);
  return ((amount + (amount < 0n ? 1n - MILLI : MILLI - 1n)) / MILLI) * MILLI;
}

function isExtended(name: string): boolean {
  return name.includes('/') && !name.includes('kubernetes.io/');
}

export function mayOvercommit(name: string): boolean {
  return !isExtended(name) && !name.startsWith(HUGE_PAGES);
}

export function checkContainerResourceName(field: Cursor, name = field.key): void {
  if (COMPUTE.includes(name)) return;
  if (!isQualifiedName(name)) field.invalid(`must be ${QUALIFIED_NAME.is}`, name);
  else if (
    name.includes('/') ? isExtended(name) && name.startsWith('requests.') : !name.startsWith(HUGE_PAGES)
  )
    field.invalid('must be cpu, memory, ephemeral-storage, hugepages-<size>, or have a domain', name);
}

export function checkAmount(
  field: Cursor,
  isCount = isExtended(field.key) && !field.key.startsWith('requests.'),
): void {
  const amount = roundedAmount(field);
  if (amount < 0n) field.invalid('must be greater than or equal to 0');
  if (isCount && amount % ONE !== 0n) field.invalid('must be an integer');
}

function checkEntry(entry: Cursor): void {
  checkContainerResourceName(entry);
  checkAmount(entry);
  if (!entry.key.startsWith(HUGE_PAGES)) return;
  const page = amountOf(entry.key.slice(HUGE_PAGES.length));
  if (page <= 0n || roundedAmount(entry) % page !== 0n) entry.invalid('must be a whole number of pages');
}

export function checkResources(resources: Cursor, podClaims: ReadonlySet<Value>): void {
  const [limits, requests] = [resources.at('limits'), resources.at('requests')];
  const entries = [...limits.entries, ...requests.entries];
  entries.forEach(checkEntry);
  for (const request of requests.entries) {
    const { key } = request;
    const limit = limits.entry(key);
    if (limit.value === undefined) {
      if (!mayOvercommit(key)) limits.required(`${key} cannot be overcommitted, so it needs a limit`);
      continue;
    }
    const excess = roundedAmount(request) - roundedAmount(limit);
    if (mayOvercommit(key) ? excess > 0n : excess !== 0n) {
      const relation = mayOvercommit(key) ? 'less than or equal to' : 'equal to';
      request.as('').invalid(`must be ${relation} ${key} limit of ${limit.text || limit.number}`);
    }
  }
  if (
    entries.some(({ key }) => key.startsWith(HUGE_PAGES)) &&
    !entries.some(({ key }) => key === 'cpu' || key === 'memory')
  )
    resources.forbidden('huge pages need cpu or memory as well');
  if (resources.has('claims')) checkClaims(resources.at('claims'), podClaims);
}

function checkClaims(claims: Cursor, podClaims: ReadonlySet<Value>): void {
  const seen = new Set<Value>();
  for (const claim of claims.items) {
    const name = claim.at('name').as('');
    const request = claim.filled('request');
    if (name.text === '') name.required();
    else {
      unique(name, seen, request && !seen.has(name.text) ? `${name.text}/${request.text}` : name.text);
      if (!podClaims.has(name.text)) name.notFound("must be one of the pod's resourceClaims");
    }
    matches(request, DNS_LABEL);
  }
}

/** The resources of the pod as a whole. */
export function checkPodResources(spec: Cursor): void {
  const resources = spec.at('resources');
  const [limits, requests] = [resources.at('limits'), resources.at('requests')];
  if (resources.has('claims')) resources.at('claims').forbidden('only a container may have claims');
  for (const entry of [...limits.entries, ...requests.entries])
    if (entry.key !== 'cpu' && entry.key !== 'memory' && !entry.key.startsWith(HUGE_PAGES))
      entry.holding(entry.key).unsupported(['cpu', 'hugepages-', 'memory']);
  checkResources(resources, new Set());

  const containers = spec.at('containers').items;
  for (const request of requests.entries) {
    const total = containers.reduce(
      (sum, container) => sum + roundedAmount(container.at('resources').at('requests').at(request.key)),
      0n,
    );
    if (total > roundedAmount(request)) request.invalid("must cover the sum of the containers' requests");
  }
  containers.forEach((container, index) => {
    for (const limit of container.at('resources').at('limits').entries) {
      if (limits.has(limit.key) && roundedAmount(limit) > roundedAmount(limits.at(limit.key)))
        limit
          .named(`${resources.name}.containers[${index}][${limit.key}].limits`)
          .invalid("must not be above the pod's limit");
    }
  });
}
