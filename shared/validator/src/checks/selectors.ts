import { child, isMap } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { matches } from './basics.ts';
import { LABEL_VALUE, QUALIFIED_NAME, SUBDOMAIN } from './forms.ts';
import { checkLabels } from './metadata.ts';

/** Returns whether the selector is sound. */
export function checkSelector(selector: Cursor | undefined): boolean {
  if (!selector) return true;
  const before = selector.faults.length;
  checkLabels(selector.optional('matchLabels'));
  for (const requirement of selector.at('matchExpressions').items)
    checkRequirement(requirement, { ofNode: false });
  return selector.faults.length === before;
}

function checkRequirement(requirement: Cursor, { ofNode = true, anyValues = false }): void {
  const [operator, values] = [requirement.at('operator'), requirement.at('values')];
  if (operator.text === 'In' || operator.text === 'NotIn') {
    if (values.size === 0) values.required(`${operator.text} needs values`);
  } else if (operator.text === 'Exists' || operator.text === 'DoesNotExist') {
    if (values.size > 0) values.forbidden(`${operator.text} takes no values`);
  } else if (ofNode && (operator.text === 'Gt' || operator.text === 'Lt')) {
    if (values.size !== 1) values.required(`${operator.text} takes one value`);
  } else operator.invalid(`must be In, NotIn, Exists${ofNode ? ', Gt, Lt' : ''} or DoesNotExist`);
  matches(requirement.at('key'), QUALIFIED_NAME);
  if (!anyValues) for (const value of values.items) matches(value, LABEL_VALUE);
}

export function isEmptySelector(selector: Cursor): boolean {
  return selector.at('matchLabels').size + selector.at('matchExpressions').size === 0;
}

export function hasLabels(labels: Cursor, wanted: Cursor): boolean {
  if (!isMap(wanted.value)) return true;
  return Object.keys(wanted.value).every(
    (key) => child(labels.value, key) !== undefined && labels.at(key).text === wanted.at(key).text,
  );
}

export function selects(selector: Cursor, labels: Cursor): boolean {
  const meets = (requirement: Cursor): boolean => {
    const [label, operator] = [labels.at(requirement.at('key').text), requirement.at('operator').text];
    const found =
      label.value !== undefined &&
      (operator.includes('Exist') || requirement.at('values').texts.includes(label.text));
    return found === (operator === 'In' || operator === 'Exists');
  };
  return hasLabels(labels, selector.at('matchLabels')) && selector.at('matchExpressions').items.every(meets);
}

export function checkNodeSelectorTerm(term: Cursor, { anyValues = false } = {}): void {
  for (const requirement of term.at('matchExpressions').items) checkRequirement(requirement, { anyValues });
  for (const requirement of term.at('matchFields').items) {
    const [key, operator, values] = [
      requirement.at('key'),
      requirement.at('operator'),
      requirement.at('values'),
    ];
    if (operator.text !== 'In' && operator.text !== 'NotIn') operator.invalid('must be In or NotIn');
    else if (values.size !== 1) values.required('a field is compared with one value');
    if (key.text !== 'metadata.name') key.invalid('must be metadata.name');
    else for (const value of values.items) matches(value, SUBDOMAIN);
  }
}

export function checkNodeSelector(selector: Cursor | undefined): void {
  const terms = selector?.at('nodeSelectorTerms');
  if (terms?.size === 0) terms.required('must have at least one term');
  for (const term of terms?.items ?? []) checkNodeSelectorTerm(term);
}
