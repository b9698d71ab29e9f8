// Dynamic resource allocation: the kinds that ask for devices.
import { isMap, toJson, type Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { atLeast, atMostItems, chosen, matches, needs, oneOf, unique } from '../basics.ts';
import { checkExpression, compilers } from '../expressions.ts';
import { DNS_LABEL, DRIVER_NAME, LABEL_VALUE, QUALIFIED_NAME, SUBDOMAIN } from '../forms.ts';
import { checkAnnotations, checkLabels } from '../metadata.ts';
import { FULL_ATTRIBUTE_NAME } from './names.ts';

const MOST_ITEMS = 32;
const MOST_BYTES = 10 * 1024;

export function checkDeviceClass(root: Cursor): void {
  checkSelectors(root.at('spec'));
  atMostItems(root.at('spec').at('config'), MOST_ITEMS).forEach(checkConfig);
}

export function checkClaimTemplate(root: Cursor): void {
  const template = root.at('spec');
  checkLabels(template.at('metadata').optional('labels'));
  checkAnnotations(template.at('metadata').at('annotations'));
  for (const field of chosen(template.at('metadata'), [
    'name',
    'generateName',
    'namespace',
    'finalizers',
    'ownerReferences',
  ]))
    if (field.text !== '' || field.size > 0) field.forbidden('cannot be set in a template');
  checkClaim(template);
}

export function checkClaim(claim: Cursor): void {
  const devices = claim.at('spec').at('devices');
  const names = new Set<Value>();
  for (const request of atMostItems(devices.at('requests'), MOST_ITEMS)) {
    matches(request.at('name'), DNS_LABEL);
    unique(request.at('name'), names);
    const choices = atMostItems(request.at('firstAvailable'), 8);
    if (request.has('exactly') === choices.length > 0)
      request.required('must have one of exactly and firstAvailable');
    else if (request.has('exactly')) checkRequest(request.at('exactly'));
    for (const choice of choices) {
      matches(choice.at('name'), DNS_LABEL);
      unique(choice.at('name'), names, `${request.at('name').text}/${choice.at('name').text}`);
      checkRequest(choice);
    }
  }

  const checkReferences = (holder: Cursor): void => {
    const seen = new Set<Value>();
    for (const name of atMostItems(holder.at('requests'), MOST_ITEMS)) {
      if (!names.has(name.text))
        name.invalid('must name a request of the claim, or a request and its subrequest');
      unique(name, seen);
    }
  };
  for (const constraint of atMostItems(devices.at('constraints'), MOST_ITEMS)) {
    checkReferences(constraint);
    const attribute = constraint.optional('matchAttribute');
    if (attribute || !constraint.has('distinctAttribute'))
      needs(constraint.at('matchAttribute'), FULL_ATTRIBUTE_NAME);
  }
  for (const config of atMostItems(devices.at('config'), MOST_ITEMS)) {
    checkReferences(config);
    checkConfig(config);
  }
}

function checkRequest(request: Cursor): void {
  needs(request.at('deviceClassName'), SUBDOMAIN);
  checkSelectors(request);
  oneOf(request.filled('allocationMode'), ['All', 'ExactCount']);
  if (request.at('allocationMode').text === 'All')
    request.filled('count')?.invalid('is not for the allocationMode All');
  else atLeast(request.filled('count'), 1);
  for (const toleration of request.at('tolerations').items) {
    matches(toleration.filled('key'), QUALIFIED_NAME);
    oneOf(toleration.filled('operator'), ['Equal', 'Exists']);
    if (toleration.at('operator').text === 'Exists')
      toleration.filled('value')?.invalid('is not for the operator Exists');
    else matches(toleration.at('value'), LABEL_VALUE);
    oneOf(toleration.filled('effect'), ['NoExecute', 'NoSchedule']);
  }
}

function checkSelectors(holder: Cursor): void {
  for (const selector of atMostItems(holder.at('selectors'), MOST_ITEMS)) {
    const expression = selector.at('cel').at('expression');
    if (!selector.has('cel')) selector.at('cel').required();
    else if (Buffer.byteLength(expression.text) > MOST_BYTES) expression.tooLong(MOST_BYTES);
    else checkExpression(expression, (text) => compilers().deviceSelectorError(text));
  }
}

function checkConfig(config: Cursor): void {
  const opaque = config.at('opaque');
  if (!opaque.isSet) return opaque.required();
  needs(opaque.at('driver'), DRIVER_NAME);
  const parameters = opaque.at('parameters');
  if (!parameters.isSet) parameters.required();
  else if (!isMap(parameters.value)) parameters.invalid('must be a map');
  else if (Buffer.byteLength(toJson(parameters.value).replace(/\n *|(?<=":) /g, '')) > MOST_BYTES)
    parameters.tooLong(MOST_BYTES);
}
