import { InputError, type Resource } from '@krm-fleet/kubernetes';
import { child, describeType, valueAt } from '@krm-fleet/yaml';
import { Missing, readField } from './field-path.ts';
import { setting, type ReadinessCheck, type Template } from './inputs.ts';
import type { Warn } from './state.ts';

export function hasCondition(resource: Resource, type: string, status = 'True'): boolean {
  const conditions = valueAt(resource, ['status', 'conditions']);
  const found = Array.isArray(conditions)
    ? conditions.find((each) => child(each, 'type') === type)
    : undefined;
  return (child(found, 'status') ?? 'Unknown') === status;
}

export function checkReadinessCheck(check: ReadinessCheck): void {
  if (check.type === 'MatchCondition') setting(check, 'matchCondition');
  else if (check.type !== 'None') setting(check, 'fieldPath');
  if (check.type === 'MatchString') setting(check, 'matchString');
  if (check.type === 'MatchInteger') setting(check, 'matchInteger');
}

export function isReady(observed: Resource, { name, readinessChecks }: Template, warn: Warn): boolean {
  if (readinessChecks.length === 0) return hasCondition(observed, 'Ready');
  return readinessChecks.every((check, index) => {
    try {
      return passes(observed, check);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const context = `cannot check readiness of composed resource "${name}": cannot run readiness check at index ${index}`;
      warn('function-warning', `${context}: ${error.message}`, check);
      return false;
    }
  });
}

function passes(observed: Resource, check: ReadinessCheck): boolean {
  const { type, matchCondition } = check;
  if (type === 'None') return true;
  if (type === 'MatchCondition')
    return hasCondition(observed, matchCondition?.type ?? '', matchCondition?.status);
  const path = setting(check, 'fieldPath');
  const value = readField(observed, path);
  if (value instanceof Missing) return false;
  if (type === 'NonEmpty') return true;
  // Numbers reach the function as float64, which it does not take for an int64.
  if (type === 'MatchInteger') throw new InputError(`${path}: not a (int64) number`);
  const wanted = type === 'MatchString' ? check.matchString : type === 'MatchTrue';
  if (describeType(value) === describeType(wanted)) return value === wanted;
  throw new InputError(`${path}: not a ${type === 'MatchString' ? 'string' : 'bool'}`);
}
