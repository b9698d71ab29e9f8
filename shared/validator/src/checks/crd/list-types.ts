import type { Cursor } from '../../cursor.ts';
import { oneOf } from '../basics.ts';
import { LIST_TYPE, MAP_KEYS, MAP_TYPE } from './nodes.ts';

export function checkMapType(node: Cursor): void {
  oneOf(node.at(MAP_TYPE), ['atomic', 'granular']);
  if (node.at('type').text !== 'object') node.at('type').invalid(`must be object, as ${MAP_TYPE} is set`);
}

export function checkListType(node: Cursor): void {
  const [type, keys, items] = [node.at(LIST_TYPE), node.at(MAP_KEYS), node.at('items')];
  oneOf(node.optional(LIST_TYPE), ['atomic', 'set', 'map']);
  if (type.isSet && node.at('type').text !== 'array')
    node.at('type').invalid(`must be array, as ${LIST_TYPE} is set`);
  if (type.text !== 'map' && keys.size > 0) type.invalid(`must be map, as ${MAP_KEYS} is set`);
  if (type.text !== 'set' && type.text !== 'map') return;
  if (items.at('nullable').isTrue)
    items.at('nullable').forbidden(`cannot be true, as the list type is ${type.text}`);
  if (type.text === 'set') checkSetItems(items);
  else checkKeys(keys, items);
}

function checkSetItems(items: Cursor): void {
  const type = items.at('type').text;
  const merging =
    type === 'object' ? items.at(MAP_TYPE) : type === 'array' ? items.optional(LIST_TYPE) : undefined;
  if (merging && merging.text !== 'atomic') merging.invalid('must be atomic in the items of a set');
}

function checkKeys(keys: Cursor, items: Cursor): void {
  if (items.at('type').text !== 'object') items.at('type').invalid('must be object, as the list type is map');
  if (new Set(keys.texts).size < keys.size) keys.invalid('must not repeat a key');
  if (keys.size === 0) keys.required('the list type is map');
  for (const name of new Set(keys.texts)) {
    const key = items.at('properties').entry(name);
    if (key.value === undefined) {
      keys.invalid(`must be properties of the items, which have no ${name}`);
      continue;
    }
    if (['array', 'object'].includes(key.at('type').text))
      key.at('type').invalid('a key of the list must be a scalar');
    if (key.at('nullable').isTrue) key.at('nullable').forbidden('a key of the list cannot be nullable');
    if (!key.has('default') && !items.at('required').texts.includes(name))
      key.at('default').required('a key of the list must be required or have a default');
  }
}
