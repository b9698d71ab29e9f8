import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone';
import type { Plugin } from 'esbuild';
import { AJV_OPTIONS, type JsonSchema, type Shape } from '@krm-fleet/runtime';
import type { Kit } from './kit.ts';

/** One module that exports a validator under each shape's name. Schemas that recur are compiled once. */
function validatorsModule(shapes: readonly Shape[]): string {
  const ajv = new Ajv({ ...AJV_OPTIONS, inlineRefs: false, code: { source: true } });
  const ids = new Map<string, string>();
  const define = (schema: object): string => {
    const text = JSON.stringify(schema);
    const id = ids.get(text) ?? `s${ids.size}`;
    if (!ids.has(text)) ajv.addSchema(JSON.parse(text) as object, id);
    ids.set(text, id);
    return id;
  };
  const share = ({
    description,
    default: _,
    properties,
    items,
    additionalProperties,
    ...keywords
  }: JsonSchema): object => {
    const schema = {
      ...keywords,
      properties:
        properties &&
        Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, share(value)])),
      items: items && share(items),
      additionalProperties:
        typeof additionalProperties === 'object' ? share(additionalProperties) : additionalProperties,
    };
    return properties || items ? { $ref: define(schema) } : schema;
  };

  const exported = new Map(shapes.map(({ name, schema }) => [name, define(share(schema.json))]));
  if (exported.size < shapes.length) {
    const repeated = shapes.find(
      (shape, index) => shapes.findIndex(({ name }) => name === shape.name) !== index,
    );
    throw new Error(`two shapes are named "${repeated?.name}"`);
  }
  return standaloneCode(ajv, Object.fromEntries(exported)).replace(/schemaPath: ?"[^"]*",/g, '');
}

/** Replaces the module that compiles validators at run time with one that holds them ready. */
export function precompiledValidators(shapes: readonly Shape[], kit: Kit): Plugin {
  const contents = `${validatorsModule(shapes)};exports.validatorFor = (shape) => exports[shape.name];`;
  return {
    name: 'precompiled-validators',
    setup: (build) =>
      build.onLoad({ filter: /validators\.[cm]?[jt]s$/ }, ({ path }) =>
        path === kit.validators ? { contents, loader: 'js' } : undefined,
      ),
  };
}
