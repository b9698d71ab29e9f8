import { CRON_JOB_NAME, indexedJobName } from '@krm-fleet/kubernetes';
import { newMap, type Value } from '@krm-fleet/yaml';
import { Cursor } from '../cursor.ts';
import { cronProblem } from '@krm-fleet/kubernetes/schedule';
import {
  atMostBytes,
  atMostItems,
  between,
  chosen,
  matches,
  needs,
  needsItems,
  needsOneOf,
  notNegative,
  oneOf,
  unique,
} from './basics.ts';
import { SELECTOR_MISMATCH, templateLabels } from './controllers.ts';
import { DOMAIN_PATH, LABEL_VALUE, QUALIFIED_NAME } from './forms.ts';
import { nameIn } from './metadata.ts';
import { checkPodTemplate } from './pod/pod.ts';
import { checkSelector, selects } from './selectors.ts';

const MOST_INDEXED = 100_000;

export function checkJob(root: Cursor): void {
  const [spec, name] = [root.at('spec'), nameIn(root.at('metadata'))];
  checkJobSpec(spec);
  const [selector, labels] = [spec.at('selector'), templateLabels(spec)];
  if (!spec.at('manualSelector').isTrue) checkGeneratedSelector(spec, name);
  else if (!selector.isSet) selector.required();
  else if (checkSelector(selector) && !selects(selector, labels))
    labels.invalid(SELECTOR_MISMATCH, labels.value ?? null);

  const completions = spec.at('completions').number;
  if (spec.at('completionMode').text === 'Indexed' && completions > 0)
    matches(name, indexedJobName(completions));
}

/** The server labels the pods with the Job's name and uid, and selects by those. */
function checkGeneratedSelector(spec: Cursor, name: Cursor): void {
  const [selector, labels] = [spec.at('selector'), templateLabels(spec)];
  matches(name.named(`${spec.name}.template.labels`), LABEL_VALUE);
  const generated = newMap();
  for (const prefix of ['', 'batch.kubernetes.io/']) {
    const [ofName, ofUid] = [labels.entry(`${prefix}job-name`), labels.entry(`${prefix}controller-uid`)];
    if (ofName.isSet && ofName.text !== name.text) ofName.invalid("must be the Job's name");
    if (ofUid.isSet) ofUid.invalid('is set by the server');
    Object.assign(generated, { [ofName.key]: name.text, [ofUid.key]: '<uid>' });
  }
  if (checkSelector(selector) && !selects(selector, Cursor.root(generated)))
    selector.invalid('needs `manualSelector: true`, or else leave it out', '');
}

export function checkCronJob(root: Cursor): void {
  const [spec, name] = [root.at('spec'), nameIn(root.at('metadata'))];
  matches(name, CRON_JOB_NAME);
  const problem = needs(spec.at('schedule')) && cronProblem(spec.at('schedule').text);
  if (problem) spec.at('schedule').invalid(problem);
  if (spec.has('timeZone') && !isTimeZone(spec.at('timeZone').text))
    spec.at('timeZone').invalid('must be a time zone, such as Europe/Paris');
  oneOf(spec.filled('concurrencyPolicy'), ['Allow', 'Forbid', 'Replace']);
  notNegative(spec, 'startingDeadlineSeconds', 'successfulJobsHistoryLimit', 'failedJobsHistoryLimit');

  const job = spec.at('jobTemplate').at('spec');
  checkJobSpec(job, { isDefaulted: false });
  job.optional('selector')?.invalid('is generated for each Job; leave it out', '');
  if (job.at('manualSelector').isTrue) job.at('manualSelector').unsupported([false]);
}

function isTimeZone(name: string): boolean {
  // Intl takes offsets and any letter case, and the server's database does not.
  if (!name.split('/').every((part) => /^[A-Z][-+\w]*$/.test(part))) return false;
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    const isAbbreviation =
      /^[A-Z]{3}$/.test(name) && !/^(?:UTC|UCT|GMT|[CEMW]ET|[EHM]ST|PRC|RO[CK])$/.test(name);
    return !isAbbreviation && (known === name || known.toLowerCase() !== name.toLowerCase());
  } catch {
    return false;
  }
}

function checkJobSpec(spec: Cursor, { isDefaulted = true } = {}): void {
  notNegative(
    spec,
    'parallelism',
    'completions',
    'activeDeadlineSeconds',
    'backoffLimit',
    'ttlSecondsAfterFinished',
    'backoffLimitPerIndex',
    'maxFailedIndexes',
  );
  matches(spec.optional('managedBy'), DOMAIN_PATH);
  atMostBytes(spec.optional('managedBy'), 63);
  oneOf(
    spec.optional('podReplacementPolicy'),
    spec.has('podFailurePolicy') ? ['Failed'] : ['Failed', 'TerminatingOrFailed'],
  );
  checkIndexes(spec, isDefaulted);
  if (spec.has('podFailurePolicy')) checkFailurePolicy(spec);

  checkPodTemplate(spec.at('template'));
  const restart = spec.at('template').at('spec').at('restartPolicy');
  if (restart.text === '' || restart.text === 'Always')
    restart.required('valid values: "OnFailure", "Never"');
  else if (spec.has('podFailurePolicy') && restart.text !== 'Never')
    restart.invalid('must be Never when there is a podFailurePolicy');
}

function checkIndexes(spec: Cursor, isDefaulted: boolean): void {
  oneOf(spec.optional('completionMode'), ['NonIndexed', 'Indexed']);
  if (spec.has('maxFailedIndexes') && !spec.has('backoffLimitPerIndex'))
    spec.at('backoffLimitPerIndex').required('maxFailedIndexes needs it');
  if (spec.at('completionMode').text !== 'Indexed') {
    for (const field of chosen(spec, ['backoffLimitPerIndex', 'maxFailedIndexes', 'successPolicy']))
      field.invalid('needs `completionMode: Indexed`');
    return;
  }
  const completions =
    spec.optional('completions')?.number ?? (isDefaulted && !spec.has('parallelism') ? 1 : undefined);
  if (completions === undefined) return spec.at('completions').required('the completion mode is Indexed');
  between(spec.optional('parallelism'), 0, MOST_INDEXED);
  between(spec.optional('maxFailedIndexes'), 0, Math.min(completions, MOST_INDEXED));
  if (completions > MOST_INDEXED && spec.has('backoffLimitPerIndex') && !spec.has('maxFailedIndexes'))
    spec.at('maxFailedIndexes').required(`there are more than ${MOST_INDEXED} completions`);
  if (spec.has('successPolicy')) checkSuccessRules(spec.at('successPolicy').at('rules'), completions);
}

function checkSuccessRules(rules: Cursor, completions: number): void {
  needsItems(rules);
  for (const rule of atMostItems(rules, 20)) {
    const indexes = rule.optional('succeededIndexes');
    if (!indexes && !rule.has('succeededCount'))
      rule.required('must have succeededCount or succeededIndexes');
    const count = indexes ? countIndexes(indexes.text, completions) : completions;
    if (count === undefined)
      indexes?.invalid('must be rising indexes and ranges below `completions`, such as 0,2-4');
    between(rule.optional('succeededCount'), 0, count ?? completions);
  }
}

function countIndexes(text: string, completions: number): number | undefined {
  let [count, previous] = [0, -1];
  for (const range of text === '' ? [] : text.split(',')) {
    const [, from, to] = /^\+?(\d+)(?:-(\d+))?$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to ?? from)];
    if (!(previous < first && (to === undefined || first < last) && last < completions)) return undefined;
    [count, previous] = [count + last - first + 1, last];
  }
  return count;
}

function checkFailurePolicy(spec: Cursor): void {
  const pod = spec.at('template').at('spec');
  const containers = [...pod.at('containers').items, ...pod.at('initContainers').items].map(
    (container) => container.at('name').text,
  );
  for (const rule of atMostItems(spec.at('podFailurePolicy').at('rules'), 20)) {
    const [action, conditions] = [rule.at('action'), rule.at('onPodConditions')];
    needsOneOf(action, ['Count', 'FailIndex', 'FailJob', 'Ignore']);
    if (action.text === 'FailIndex' && !spec.has('backoffLimitPerIndex'))
      action.invalid('needs backoffLimitPerIndex');
    if (rule.has('onExitCodes') === conditions.size > 0)
      rule.invalid('must have exactly one of onExitCodes and onPodConditions', '');
    if (rule.has('onExitCodes')) checkExitCodes(rule.at('onExitCodes'), containers);
    for (const condition of atMostItems(conditions, 20)) {
      matches(condition.at('type'), QUALIFIED_NAME);
      oneOf(condition.filled('status'), ['False', 'True', 'Unknown']);
    }
  }
}

function checkExitCodes(codes: Cursor, containers: readonly string[]): void {
  const [operator, values] = [codes.at('operator'), codes.at('values')];
  needsOneOf(operator, ['In', 'NotIn']);
  oneOf(codes.optional('containerName'), containers);
  needsItems(values);
  const seen = new Set<Value>();
  for (const value of atMostItems(values, 255)) {
    if (operator.text === 'In' && value.number === 0) value.invalid('must not be 0 for the In operator', 0);
    unique(value, seen, value.number);
  }
  if (values.items.some((value, index) => index > 0 && value.number < values.at(index - 1).number))
    values.invalid('must be in rising order');
}
