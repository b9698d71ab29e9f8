import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../cursor.ts';
import { typeOf } from '../custom/types.ts';
import { ANY, misfit, scalarType, type FieldType } from './field-types.ts';

const STRING = scalarType('string');
const CONVERTED: Record<string, string> = {
  int: 'integer',
  int64: 'integer',
  float64: 'number',
  bool: 'boolean',
};

function only(type: string): FieldType {
  return { ...ANY, types: [type] };
}

function typesOfValues(values: readonly (Value | undefined)[]): FieldType[] {
  return [...new Set(values.flatMap((value) => (value == null ? [] : [typeOf(value)])))].map(only);
}

function inputOf(transform: Cursor): FieldType {
  switch (transform.at('type').text) {
    case 'map':
    case 'match':
      return STRING;
    case 'math':
      return scalarType('number');
    case 'convert':
      return scalarType('string', 'number', 'boolean');
    default:
      return transform.at('string').at('type').text === 'Join' ? only('array') : ANY;
  }
}

function outputsOf(transform: Cursor, inputs: FieldType[]): FieldType[] {
  const type = transform.at('type').text;
  const settings = transform.at(type);
  switch (type) {
    case 'map':
      return typesOfValues(settings.entries.map(({ value }) => value));
    case 'match': {
      const results = settings.at('patterns').items.map((pattern) => pattern.at('result').value);
      return settings.at('fallbackTo').text === 'Input'
        ? [...typesOfValues(results), ...inputs]
        : typesOfValues([...results, settings.at('fallbackValue').value]);
    }
    case 'math':
      return [scalarType('number')];
    case 'string':
      return [STRING];
    case 'convert':
      return settings.filled('toType')
        ? [only(CONVERTED[settings.at('toType').text] ?? settings.at('toType').text)]
        : [];
    default:
      return [];
  }
}

/** Each type that a patch's transforms can give. Reports a transform that cannot take its input. */
export function transformedTypes(patch: Cursor, source: FieldType): FieldType[] {
  return patch.at('transforms').items.reduce(
    (inputs, transform) => {
      const reason = inputs.map((input) => misfit(input, inputOf(transform))).find(Boolean);
      if (reason) transform.at('type').invalid(`this transform ${reason}`);
      return outputsOf(transform, inputs);
    },
    [source],
  );
}
