// The commonest ways in which a CRD's schema is not structural. This runs on every CRD in the input, so it
// reads the data directly and compiles neither patterns nor rules.
import { isMap, type Mapping } from '@krm-fleet/yaml';
import { isOfType } from '../../custom/types.ts';
import type { Cursor } from '../../cursor.ts';
import { chosen, oneOf } from '../basics.ts';

const TYPES = ['array', 'boolean', 'integer', 'number', 'object', 'string'];
const UNSUPPORTED = [
  'id',
  '$ref',
  '$schema',
  'additionalItems',
  'patternProperties',
  'definitions',
  'dependencies',
];
const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
const LIST_TYPE = 'x-kubernetes-list-type';
const MAP_KEYS = 'x-kubernetes-list-map-keys';

export function checkSchema(root: Cursor): void {
  if (root.filled('type') && root.at('type').text !== 'object')
    root.at('type').invalid('must be object at the root');
  if (root.at('nullable').isTrue) root.at('nullable').forbidden('cannot be true at the root');
  const metadata = root.at('properties').entry('metadata');
  if (metadata.at('properties').entries.some(({ key }) => key !== 'name' && key !== 'generateName'))
    metadata.forbidden('may constrain only name and generateName');
  checkNode(root);
}

function checkNode(node: Cursor): void {
  const schema: Mapping = isMap(node.value) ? node.value : {};
  const isFree = schema['x-kubernetes-int-or-string'] === true || schema[PRESERVE] === true;
  if (schema.type) oneOf(node.at('type'), TYPES);
  else if (!isFree) node.at('type').required(`must be set, unless ${PRESERVE} is`);
  if (schema.default != null && typeof schema.type === 'string' && !isOfType(schema.default, schema.type))
    node.at('default').invalid(`must be of type ${schema.type}`);
  if (schema[PRESERVE] === false) node.at(PRESERVE).invalid('must be true or left out');
  if (schema.uniqueItems === true) node.at('uniqueItems').forbidden(`use ${LIST_TYPE}: set`);
  for (const key of UNSUPPORTED) {
    const value = schema[key];
    if (value && (!isMap(value) || node.at(key).size > 0)) node.at(key).forbidden('is not supported');
  }
  if (schema[LIST_TYPE] != null || schema[MAP_KEYS] != null) checkListType(node);

  if (Array.isArray(schema.items)) node.at('items').forbidden('must be one schema, not a list');
  else if (schema.items != null) checkNode(node.at('items'));
  else if (schema.type === 'array') node.at('items').required('an array needs it');

  if (schema.properties != null) for (const property of node.at('properties').entries) checkNode(property);
  if (schema.additionalProperties == null || schema.additionalProperties === true) return;
  if (node.at('properties').size > 0)
    node.at('additionalProperties').forbidden('may not be set together with properties');
  else if (isMap(schema.additionalProperties)) checkNode(node.at('additionalProperties'));
}

function checkListType(node: Cursor): void {
  const [type, keys, items] = [node.at(LIST_TYPE), node.at(MAP_KEYS), node.at('items')];
  oneOf(node.optional(LIST_TYPE), ['atomic', 'set', 'map']);
  if (type.isSet && node.at('type').text !== 'array')
    node.at('type').invalid(`must be array, as ${LIST_TYPE} is set`);
  if (type.text !== 'map')
    return keys.size > 0 ? type.invalid(`must be map, as ${MAP_KEYS} is set`) : undefined;
  if (items.at('type').text !== 'object') items.at('type').invalid('must be object, as the list type is map');
  if (new Set(keys.texts).size < keys.size) keys.invalid('must not repeat a key');
  if (keys.size === 0) keys.required('the list type is map');
  if (!keys.texts.every((key) => items.at('properties').has(key)))
    keys.invalid('must be properties of the items');
  for (const key of chosen(items.at('properties'), keys.texts)) {
    if (!key.has('default') && !items.at('required').texts.includes(key.key))
      key.as(`[${key.key}]`).at('default').required('a key of the list must be required or have a default');
  }
}
