import { child, type Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { atLeast, between, chosen, matches, needs, oneOf, unique } from '../basics.ts';
import { DNS_LABEL, LABEL_VALUE, QUALIFIED_NAME } from '../forms.ts';
import { checkNodeSelector, checkNodeSelectorTerm, checkSelector } from '../selectors.ts';

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
export const TAINT_EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

export function checkAffinity(affinity: Cursor): void {
  const nodes = affinity.at('nodeAffinity');
  checkNodeSelector(nodes.optional(REQUIRED));
  for (const preference of nodes.at(PREFERRED).items) {
    between(preference.at('weight'), 1, 100);
    checkNodeSelectorTerm(preference.at('preference'), { anyValues: true });
  }
  for (const pods of chosen(affinity, ['podAffinity', 'podAntiAffinity'])) {
    pods.at(REQUIRED).items.forEach(checkAffinityTerm);
    for (const preference of pods.at(PREFERRED).items) {
      between(preference.at('weight'), 1, 100);
      checkAffinityTerm(preference.at('podAffinityTerm'));
    }
  }
}

function checkAffinityTerm(term: Cursor): void {
  checkSelector(term.optional('labelSelector'));
  checkSelector(term.optional('namespaceSelector'));
  for (const namespace of term.at('namespaces').as('namespace').items) matches(namespace.as(''), DNS_LABEL);
  needs(term.at('topologyKey'), QUALIFIED_NAME);
  checkLabelKeys(term, 'matchLabelKeys');
  checkLabelKeys(term, 'mismatchLabelKeys');
  const mismatched = new Set(term.at('mismatchLabelKeys').texts);
  for (const key of term.at('matchLabelKeys').items)
    if (mismatched.has(key.text)) key.invalid('is also in mismatchLabelKeys');
}

function checkLabelKeys(holder: Cursor, name: string): void {
  const keys = holder.at(name);
  if (keys.size > 0 && !holder.has('labelSelector')) keys.forbidden('needs a labelSelector');
  for (const key of keys.items) matches(key, QUALIFIED_NAME);
}

/** A Pod has its own labels merged into such selectors before they are checked. */
export function checkMergedLabelKeys(spec: Cursor, labels: Cursor): void {
  const terms = chosen(spec.at('affinity'), ['podAffinity', 'podAntiAffinity']).flatMap((pods) => [
    ...pods.at(REQUIRED).items,
    ...pods.at(PREFERRED).items.map((preference) => preference.at('podAffinityTerm')),
  ]);
  for (const holder of [...terms, ...spec.at('topologySpreadConstraints').items]) {
    const selector = holder.at('labelSelector');
    const used = new Set(
      selector.at('matchExpressions').items.map((requirement) => requirement.at('key').text),
    );
    for (const key of holder.at('matchLabelKeys').as('').items) {
      const isSelected =
        used.has(key.text) || child(selector.at('matchLabels').value, key.text) !== undefined;
      if (selector.isSet && isSelected && labels.has(key.text))
        key.invalid('is in both matchLabelKeys and labelSelector');
    }
  }
}

export function checkSpread(constraints: Cursor): void {
  const seen = new Set<Value>();
  for (const constraint of [...constraints.items].reverse()) {
    const [key, action] = [constraint.at('topologyKey'), constraint.at('whenUnsatisfiable')];
    atLeast(constraint.at('maxSkew'), 1);
    needs(key);
    oneOf(action, ['DoNotSchedule', 'ScheduleAnyway']);
    unique(key.as('{topologyKey, whenUnsatisfiable}'), seen, `{${key.text}, ${action.text}}`);
    atLeast(constraint.optional('minDomains'), 1);
    if (action.text !== 'DoNotSchedule')
      constraint.optional('minDomains')?.invalid('needs whenUnsatisfiable: DoNotSchedule');
    for (const policy of chosen(constraint, ['nodeAffinityPolicy', 'nodeTaintsPolicy']))
      oneOf(policy, ['Honor', 'Ignore']);
    checkLabelKeys(constraint, 'matchLabelKeys');
    checkSelector(constraint.optional('labelSelector'));
  }
}

export function checkTolerations(tolerations: Cursor): void {
  for (const toleration of tolerations.items) {
    const [operator, value, effect] = [
      toleration.at('operator'),
      toleration.at('value'),
      toleration.at('effect'),
    ];
    matches(toleration.filled('key'), QUALIFIED_NAME);
    if (!toleration.filled('key') && operator.text !== 'Exists')
      operator.invalid('must be Exists when `key` is empty');
    if (toleration.has('tolerationSeconds') && effect.text !== 'NoExecute')
      effect.invalid('must be NoExecute when `tolerationSeconds` is set');
    oneOf(toleration.filled('operator'), ['Equal', 'Exists']);
    oneOf(toleration.filled('effect'), TAINT_EFFECTS);
    if (operator.text !== 'Exists') matches(value.as('operator'), LABEL_VALUE);
    else if (value.text !== '')
      value.as('operator').invalid('`value` must be empty when `operator` is Exists');
  }
}
