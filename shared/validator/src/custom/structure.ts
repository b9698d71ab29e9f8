import { InputError, listAt, mapAt, schemaOfKey } from '@krm-fleet/kubernetes';
import { fingerprint, child, isMap, newMap, type Mapping, type Value } from '@krm-fleet/yaml';
import { decode } from '../built-in/decode.ts';
import { OBJECT_META } from '../built-in/table.ts';
import { PATH_SEGMENT } from '../checks/forms.ts';
import { checkEmbeddedType, checkMetadata } from '../checks/metadata.ts';
import type { Cursor } from '../cursor.ts';
import type { Constraints } from './constraints.ts';
import { isEmbedded } from './schema.ts';
import { isOfType, typeOf } from './types.ts';
import { reportViolations } from './violations.ts';

function typesOf(schema: Mapping, ofDefault = false): string[] {
  if (schema['x-kubernetes-int-or-string'] === true && (!ofDefault || schema.anyOf))
    return ['integer', 'string'];
  return typeof schema.type === 'string' && schema.type !== '' ? [schema.type] : [];
}

/** One walk of a pruned and defaulted resource along its schema. */
export class StructureCheck {
  /** Whether a fault was found after which the server runs no CEL rule. */
  blocksRules = false;

  /** In a schema's default, the server looks neither for repeated items nor at the type of a bare int-or-string. */
  constructor(
    private readonly constraints: Constraints,
    private readonly options: { ofDefault?: boolean } = {},
  ) {}

  visit(field: Cursor, schema: Mapping): void {
    const { value = null } = field;
    if (!this.hasRightType(field, schema)) return;
    if (value === null) {
      if (listAt(schema, 'enum').length === 0) return;
      field.unsupported(listAt(schema, 'enum'));
      this.blocksRules = true;
      return;
    }
    this.checkConstraints(field, value, schema);
    if (isMap(value)) this.visitObject(field, value, schema);
    else if (Array.isArray(value)) this.visitList(field, schema);
  }

  private hasRightType(field: Cursor, schema: Mapping): boolean {
    const { value = null } = field;
    const [expected, actual] = [typesOf(schema, this.options.ofDefault), typeOf(value)];
    if (typeof value === 'number' && !Number.isFinite(value))
      field.invalid('must be finite, as JSON has no other numbers');
    else if (expected.some((type) => isOfType(value, type))) return true;
    else if (expected.length === 0 || (value === null && schema.nullable === true)) return true;
    // The server leaves a text with a format to that format's check.
    else if (
      typeof value === 'string' &&
      schema.format &&
      !expected.some((type) => type === 'integer' || type === 'number')
    )
      return true;
    else field.invalid(`${field.name} in body must be of type ${expected.join()}: "${actual}"`, actual);
    this.blocksRules = true;
    return false;
  }

  private checkConstraints(field: Cursor, value: Value, schema: Mapping): void {
    try {
      const violations = this.constraints.violations(schema, value);
      if (violations.length > 0 && reportViolations(field, violations)) this.blocksRules = true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      field.invalid(`cannot be checked, as the pattern in its schema ${error.message}`);
    }
  }

  private visitObject(field: Cursor, value: Mapping, schema: Mapping): void {
    for (const key of listAt(schema, 'required')) {
      if (typeof key !== 'string' || child(value, key) !== undefined) continue;
      field.at(key).required();
      this.blocksRules = true;
    }
    for (const key of Object.keys(value)) {
      const inner = schemaOfKey(schema, key);
      if (inner) this.visit(field.at(key), inner);
      else if (schema.additionalProperties === false && !isMap(schema.properties))
        field
          .at(key)
          .as('')
          .invalid(`${field.at(key).name} in body is a forbidden property`, key);
    }
    if (!isEmbedded(schema)) return;
    checkEmbeddedType(field);
    if (!field.has('apiVersion') || !field.has('kind')) this.blocksRules = true;
    if (decode(field.at('metadata'), OBJECT_META))
      checkMetadata(field.at('metadata'), { name: PATH_SEGMENT, namespaced: true, embedded: true });
  }

  private visitList(field: Cursor, schema: Mapping): void {
    const { items } = field;
    const inner = mapAt(schema, 'items');
    if (inner) for (const item of items) this.visit(item, inner);

    const listType = schema['x-kubernetes-list-type'];
    if ((listType !== 'set' && listType !== 'map') || this.options.ofDefault) return;
    const keys = listAt(schema, 'x-kubernetes-list-map-keys').filter((key) => typeof key === 'string');
    const seen = new Set<string>();
    for (const item of items) {
      let identity = item.value ?? null;
      if (listType === 'map') {
        if (!isMap(item.value)) continue;
        identity = newMap();
        for (const key of keys) if (item.value[key] !== undefined) identity[key] = item.value[key];
      }
      const print = fingerprint(identity);
      if (seen.has(print)) item.duplicate(identity);
      seen.add(print);
    }
  }
}
