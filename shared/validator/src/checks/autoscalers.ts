import { amountOf } from '@krm-fleet/kubernetes/quantity';
import type { Cursor } from '../cursor.ts';
import { atLeast, between, chosen, needs, needsItems, needsOneOf, oneOf } from './basics.ts';
import { DNS_LABEL, PATH_SEGMENT } from './forms.ts';
import { checkContainerResourceName } from './pod/resources.ts';

const TYPES = ['ContainerResource', 'External', 'Object', 'Pods', 'Resource'];
const sourceKey = (type: string): string => type.charAt(0).toLowerCase() + type.slice(1);

export function checkAutoscaler(root: Cursor): void {
  const spec = root.at('spec');
  const [least, most] = [spec.optional('minReplicas'), spec.at('maxReplicas')];
  // A cluster may turn on HPAScaleToZero, which needs a metric that outlives the pods.
  const canWake = spec
    .at('metrics')
    .items.some((metric) => ['Object', 'External'].includes(metric.at('type').text));
  atLeast(least, canWake ? 0 : 1);
  atLeast(most, Math.max(least?.number ?? 1, 1));
  checkReference(spec.at('scaleTargetRef'));
  const { text: apiVersion } = spec.at('scaleTargetRef').at('apiVersion');
  if (
    !/^[^/]+\/[^/]*$/.test(apiVersion) &&
    spec.at('scaleTargetRef').at('kind').text !== 'ReplicationController'
  )
    spec.at('scaleTargetRef').at('apiVersion').invalid('must have a group, as in apps/v1');
  atLeast(
    spec.optional('targetCPUUtilizationPercentage')?.as('metrics[0].resource.target.averageUtilization'),
    1,
  );
  spec.at('metrics').items.forEach(checkMetric);
  chosen(spec.at('behavior'), ['scaleUp', 'scaleDown']).forEach(checkScaling);
}

function checkReference(reference: Cursor): void {
  needs(reference.at('kind'), PATH_SEGMENT);
  needs(reference.at('name'), PATH_SEGMENT);
  if (reference.at('apiVersion').text.split('/').length > 2)
    reference.at('apiVersion').invalid('must be a group and a version');
}

function checkMetric(metric: Cursor): void {
  const type = metric.at('type');
  needsOneOf(type, TYPES);
  if (!TYPES.includes(type.text)) return;
  const source = metric.at(sourceKey(type.text));
  for (const other of chosen(metric, TYPES.map(sourceKey)))
    if (other.key !== source.key) other.forbidden(`the type is ${type.text}`);
  if (!source.isSet) return source.required(`the type is ${type.text}`);

  const isResource = type.text.endsWith('Resource');
  if (!isResource) needs(source.at('metric').at('name'), PATH_SEGMENT);
  else if (needs(source.at('name')) && type.text === 'ContainerResource')
    checkContainerResourceName(source.at('name'), source.at('name').text);
  if (type.text === 'ContainerResource') needs(source.at('container'), DNS_LABEL);
  if (type.text === 'Object') checkReference(source.at('describedObject'));
  checkTarget(source.at('target'), type.text);
}

function checkTarget(target: Cursor, type: string): void {
  needsOneOf(target.at('type'), ['Utilization', 'Value', 'AverageValue']);
  for (const amount of chosen(target, ['value', 'averageValue']))
    if (amountOf(amount.value) <= 0n) amount.invalid('must be positive');
  atLeast(target.optional('averageUtilization'), 1);

  const other = type.endsWith('Resource') ? 'averageUtilization' : 'value';
  const goals = type === 'Pods' ? ['averageValue'] : [other, 'averageValue'];
  const count = chosen(target, goals).length;
  if (count === 0)
    target.at(other === 'value' ? 'averageValue' : other).required(`must have ${goals.join(' or ')}`);
  if (count === 2 && type !== 'Object')
    target
      .at(other === 'value' ? other : 'averageValue')
      .forbidden(`may not have both ${goals.join(' and ')}`);
}

function checkScaling(rules: Cursor): void {
  between(rules.optional('stabilizationWindowSeconds'), 0, 3600);
  oneOf(rules.optional('selectPolicy'), ['Disabled', 'Max', 'Min']);
  for (const policy of rules.has('policies') ? needsItems(rules.at('policies')) : []) {
    oneOf(policy.at('type'), ['Percent', 'Pods']);
    atLeast(policy.at('value'), 1);
    between(policy.at('periodSeconds'), 1, 1800);
  }
}
