// The keywords that constrain a value, and the branches of `allOf`, `anyOf`, `oneOf` and `not`, which may hold
// only those.
import { InputError, compilePattern } from '@krm-fleet/kubernetes';
import { isMap, type Mapping, type Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { EMBEDDED, INT_OR_STRING, LIST_TYPE, MAP_KEYS, MAP_TYPE, PRESERVE, RULES, isGiven } from './nodes.ts';

const UNSUPPORTED = new Set(
  'id $ref $schema additionalItems patternProperties definitions dependencies'.split(' '),
);
const ONLY_OUTSIDE = [
  ...'type title description nullable'.split(' '),
  PRESERVE,
  EMBEDDED,
  INT_OR_STRING,
  LIST_TYPE,
  MAP_KEYS,
  MAP_TYPE,
  RULES,
];

/** A few patterns recur in every CRD that has conditions or quantities. */
const soundPatterns = new Set<string>();

function checkPattern(pattern: Cursor): void {
  if (soundPatterns.has(pattern.text)) return;
  try {
    compilePattern(pattern.text);
    soundPatterns.add(pattern.text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    pattern.invalid(error.message);
  }
}

/** What holds for every node, in a branch or not. */
export function checkKeywords(field: Cursor, schema: Mapping): void {
  for (const key in schema)
    if (UNSUPPORTED.has(key) && (isGiven(schema[key]) || (key === 'additionalItems' && schema[key] != null)))
      field.at(key).forbidden('is not supported');
  if (schema[PRESERVE] === false) field.at(PRESERVE).invalid('must be true or left out');
  if (schema.uniqueItems === true) field.at('uniqueItems').forbidden(`use ${LIST_TYPE}: set`);
  if (Array.isArray(schema.items) && schema.items.length > 0)
    field.at('items').forbidden('must be one schema, not a list');
  if (schema.pattern) checkPattern(field.at('pattern'));
}

function branchesOf(field: Cursor): Cursor[] {
  const lists = ['allOf', 'anyOf', 'oneOf'].flatMap((key) => field.at(key).items);
  return field.has('not') ? [...lists, field.at('not')] : lists;
}

/** `anyOf: [{type: integer}, {type: string}]`, the one place where a branch may have a type. */
function isIntOrString(branches: Value | undefined): boolean {
  const isOnly = (branch: Value, type: string): boolean =>
    isMap(branch) &&
    branch.type === type &&
    Object.keys(branch).every((key) => key === 'type' || key === 'example' || !isGiven(branch[key]));
  return (
    Array.isArray(branches) &&
    branches.length === 2 &&
    branches.every((branch, at) => isOnly(branch, at === 0 ? 'integer' : 'string'))
  );
}

/** `mayType` is for a node outside any branch, and for the first of its `allOf`. */
export function checkBranches(
  field: Cursor,
  schema: Mapping,
  mayType: 'outside' | 'first' | 'no' = 'outside',
): void {
  if (!(schema.allOf ?? schema.anyOf ?? schema.oneOf ?? schema.not)) return;
  const passed = mayType !== 'no' && isIntOrString(schema.anyOf) ? (schema.anyOf as Value[]) : [];
  const first = mayType === 'outside' ? field.at('allOf').at(0).value : undefined;
  for (const branch of branchesOf(field))
    if (!passed.includes(branch.value ?? null)) checkBranch(branch, branch.value === first);
}

function checkBranch(field: Cursor, isFirst = false): void {
  const schema = field.value;
  if (!isMap(schema)) return;
  checkKeywords(field, schema);
  checkBranches(field, schema, isFirst ? 'first' : 'no');
  const misplaced = ONLY_OUTSIDE.filter((key) => isGiven(schema[key]));
  if (schema.default != null) misplaced.push('default');
  if (schema.additionalProperties) misplaced.push('additionalProperties');
  for (const key of misplaced)
    field.at(key).forbidden('must stand outside allOf, anyOf, oneOf and not, to be structural');
  checkBranch(field.at('items'));
  for (const property of field.at('properties').entries) {
    if (property.key === 'metadata')
      property.forbidden('must not be constrained in allOf, anyOf, oneOf or not');
    checkBranch(property);
  }
}

/** A field that a branch of the root constrains must be declared. The server does not look below the root. */
export function checkCoverage(constraints: Cursor, declared: Cursor): void {
  for (const branch of branchesOf(constraints)) checkCovered(branch, declared);
}

function checkCovered(branch: Cursor, declared: Cursor): void {
  if (declared.value === undefined) return declared.required(`because it is defined in ${branch.name}`);
  checkCoverage(branch, declared);
  if (isMap(branch.at('items').value)) checkCovered(branch.at('items'), declared.at('items'));
  for (const property of branch.at('properties').entries)
    checkCovered(property, declared.at('properties').entry(property.key));
}
