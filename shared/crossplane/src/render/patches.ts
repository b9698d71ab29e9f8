import { InputError } from '@krm-fleet/kubernetes';
import { clone, goJson, valueAt, type Mapping, type Path, type Value } from '@krm-fleet/yaml';
import { Missing, expandWildcards, parseFieldPath, readField, writeField } from './field-path.ts';
import { goText, sprintf } from './go-format.ts';
import { setting, within, type Patch } from './inputs.ts';
import { mergeValues } from './merge.ts';
import type { Warn } from './state.ts';
import { operationOf } from './transforms.ts';

export type Side = 'composite' | 'environment' | 'resource';

/** What a type of patch reads and writes, in a template or in `environment.patches`. Undefined if it cannot stand there. */
export function sidesOf(type: string, inTemplate: boolean): [from: Side, to: Side] | undefined {
  const [, direction, party] =
    /^(?:Combine)?(From|To)(Composite|Environment)(?:FieldPath)?$/.exec(type) ?? [];
  if (party === undefined) return undefined;
  const other = party === 'Composite' ? 'composite' : 'environment';
  if (inTemplate) return direction === 'From' ? [other, 'resource'] : ['resource', other];
  if (other === 'environment' && type.startsWith('Combine')) return undefined;
  return (direction === 'From') === (other === 'composite')
    ? ['composite', 'environment']
    : ['environment', 'composite'];
}

function isCombine({ type }: Patch): boolean {
  return type.startsWith('Combine');
}

/** What the function checks before any patch runs. */
export function checkPatch(patch: Patch): void {
  if (patch.type === 'PatchSet') setting(patch, 'patchSetName');
  else if (isCombine(patch)) for (const key of ['combine', 'toFieldPath'] as const) setting(patch, key);
  else {
    setting(patch, 'fromFieldPath');
    patch.transforms.forEach(operationOf);
  }
}

/** Changes nothing if the source is missing, and says so. */
export function applyPatch(patch: Patch, from: Mapping, to: Mapping, warn: Warn): Missing | undefined {
  const source = sourceOf(patch, from, warn);
  if (source instanceof Missing) return source;
  const value = patch.transforms.reduce((input, transform) => {
    const output = within(transform, '', () => operationOf(transform)(input));
    if (transform.string?.type === 'Format') checkFormatted(goText(output), [input], transform.string, warn);
    return output;
  }, source);

  const targets = targetsOf(patch, to);
  if (targets instanceof Missing) return targets;
  const stored = typeof value === 'bigint' && Number.isSafeInteger(Number(value)) ? Number(value) : value;
  for (const path of targets)
    writeField(to, path, mergeValues(valueAt(to, path), clone(stored), patch.policy?.toFieldPath));
  return undefined;
}

function sourceOf(patch: Patch, from: Mapping, warn: Warn): Value | Missing {
  if (!isCombine(patch)) return readField(from, setting(patch, 'fromFieldPath'));
  const { variables, string } = setting(patch, 'combine');
  const values: Value[] = [];
  for (const { fromFieldPath } of variables) {
    const value = readField(from, fromFieldPath);
    if (value instanceof Missing) return value;
    values.push(value);
  }
  const text = sprintf(string.fmt, values);
  checkFormatted(text, values, string, warn);
  return text;
}

function targetsOf(patch: Patch, to: Mapping): Path[] | Missing {
  const text = patch.toFieldPath ?? setting(patch, 'fromFieldPath');
  const path = parseFieldPath(text);
  if (isCombine(patch) || !text.includes('[*]')) return [path];
  const places = expandWildcards(to, path);
  if (places instanceof Missing || places.length > 0) return places;
  throw new InputError(`${text} matches no field; a wildcard writes only where the whole path exists`);
}

function checkFormatted(text: string, values: Value[], where: object, warn: Warn): void {
  const mistakes = /%!.?\([^)=]*/gu;
  const inherited = goJson(values);
  // Only up to the type, since the value may be a secret.
  const [mistake] = [...text.matchAll(mistakes)].find(([each]) => !inherited.includes(each)) ?? [];
  if (mistake === undefined) return;
  const advice = mistake.endsWith('float64')
    ? 'a number arrives as a float64, so use %.0f, or convert it first'
    : "give it one verb for each value, of that value's type";
  warn('bad-format', `the format writes "${mistake}...)" into the result; ${advice}`, where);
}
