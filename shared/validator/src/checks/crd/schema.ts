// A CRD's schema must be structural: it gives every field a type, outside any `anyOf` and the like.
import { isMap, type Mapping } from '@krm-fleet/yaml';
import type { Constraints } from '../../custom/constraints.ts';
import type { Cursor } from '../../cursor.ts';
import { oneOf } from '../basics.ts';
import { checkBranches, checkCoverage, checkKeywords } from './branches.ts';
import { checkDefault } from './defaults.ts';
import { checkListType, checkMapType } from './list-types.ts';
import { EMBEDDED, INT_OR_STRING, LIST_TYPE, MAP_KEYS, MAP_TYPE, PRESERVE, RULES, isGiven } from './nodes.ts';
import type { SchemaNode } from './nodes.ts';
import { checkRuleFields, compileRules } from './rules.ts';

const TYPES = ['array', 'boolean', 'integer', 'number', 'object', 'string'];
const HEADER_TYPES = new Map([
  ['apiVersion', 'string'],
  ['kind', 'string'],
  ['metadata', 'object'],
]);
/** With these at the root, the status could not be checked apart from the rest. */
const NOT_WITH_STATUS = [
  ...'allOf anyOf oneOf not enum minProperties maxProperties default'.split(' '),
  EMBEDDED,
  INT_OR_STRING,
  MAP_TYPE,
];
const ALLOWED_IN_METADATA = new Set(['type', 'properties', 'default', 'example', 'externalDocs']);

export function checkSchema(root: Cursor, hasStatus: boolean, constraints: Constraints): void {
  const before = root.faults.length;
  const nodes: SchemaNode[] = [];
  checkRoot(root, hasStatus);
  checkNode({ field: root }, true, nodes);
  checkCoverage(root, root);
  // Each step counts on those before it. A default runs the rules, so those come first.
  if (root.faults.length === before) compileRules(root, nodes);
  if (root.faults.length > before) return;
  for (const node of nodes) checkDefault(node, node.field === root, constraints);
}

function checkRoot(root: Cursor, hasStatus: boolean): void {
  if (root.filled('type') && root.at('type').text !== 'object')
    root.at('type').invalid('must be object at the root');
  if (root.at('nullable').isTrue) root.at('nullable').forbidden('cannot be true at the root');
  root.optional('additionalProperties')?.forbidden('must not be used at the root');
  for (const key of hasStatus ? NOT_WITH_STATUS : [])
    if (isGiven(root.at(key).value))
      root.at(key).as('').invalid(`may not have ${key} at the root, as status is a subresource`, key);

  const metadata = root.at('properties').entry('metadata');
  const extra = [
    ...metadata.entries.filter(({ key, value }) => !ALLOWED_IN_METADATA.has(key) && isGiven(value)),
    ...metadata.at('properties').entries.filter(({ key }) => key !== 'name' && key !== 'generateName'),
  ];
  if (extra[0]) metadata.forbidden(`may constrain only name and generateName; remove ${extra[0].key}`);
}

/** This runs on every node of every CRD in the input, so it reads the data directly where it can. */
function checkNode(node: SchemaNode, isRoot: boolean, withDefaultsOrRules: SchemaNode[]): void {
  const { field } = node;
  const schema: Mapping = isMap(field.value) ? field.value : {};
  if (schema.type) {
    if (!TYPES.includes(schema.type as string)) oneOf(field.at('type'), TYPES);
  } else if (schema[INT_OR_STRING] !== true && schema[PRESERVE] !== true)
    field.at('type').required(`must be set, unless ${PRESERVE} is`);
  checkKeywords(field, schema);
  checkBranches(field, schema);
  if (schema[INT_OR_STRING] === true)
    for (const key of [PRESERVE, EMBEDDED])
      if (schema[key] === true) field.at(key).invalid(`must be false if ${INT_OR_STRING} is true`);
  if (schema[EMBEDDED] === true) checkEmbedded(node);
  if (schema[LIST_TYPE] != null || schema[MAP_KEYS] != null) checkListType(field);
  if (schema[MAP_TYPE] != null) checkMapType(field);
  if (schema[RULES] != null) checkRuleFields(field);
  if (schema.default != null || schema[RULES] != null) withDefaultsOrRules.push(node);

  const enter = (inner: Cursor, changes?: Partial<SchemaNode>): void =>
    checkNode({ ...node, field: inner, ...changes }, false, withDefaultsOrRules);
  if (isMap(schema.items))
    enter(field.at('items'), {
      uncorrelated: node.uncorrelated ?? (schema[LIST_TYPE] === 'map' ? undefined : field),
    });
  else if (schema.type === 'array' && !isGiven(schema.items)) field.at('items').required('an array needs it');

  for (const property of schema.properties == null ? [] : field.at('properties').entries) {
    const type = isRoot || schema[EMBEDDED] === true ? HEADER_TYPES.get(property.key) : undefined;
    if (type && property.at('type').text !== type) property.at('type').invalid(`must be ${type}`);
    enter(property, type ? { isInHeader: true, forbidsDefault: node.forbidsDefault || isRoot } : undefined);
  }
  if (schema.additionalProperties == null || schema.additionalProperties === true) return;
  if (isGiven(schema.properties))
    field.at('additionalProperties').forbidden('may not be set together with properties');
  else if (isMap(schema.additionalProperties))
    enter(field.at('additionalProperties'), {
      isInMap: true,
      forbidsDefault: node.forbidsDefault || node.isInHeader,
    });
}

function checkEmbedded({ field, isInHeader }: SchemaNode): void {
  if (isInHeader) field.at(EMBEDDED).forbidden("must not be used inside a resource's metadata");
  if (field.at('type').text !== 'object') field.at('type').invalid(`must be object if ${EMBEDDED} is true`);
  field.optional('additionalProperties')?.forbidden(`must not be used if ${EMBEDDED} is true`);
  if (!field.at(PRESERVE).isTrue && field.at('properties').size === 0)
    field.at('properties').required(`an embedded resource needs properties, or ${PRESERVE}`);
}
