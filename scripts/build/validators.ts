import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone';
import type { Plugin } from 'esbuild';
import type { JsonSchema } from '../../shared/runtime/src/config/schema.ts';
import type { Shape } from '../../shared/runtime/src/config/shape.ts';
import { AJV_OPTIONS } from '../../shared/runtime/src/config/validators.ts';

/** Gives each distinct object schema one definition, so that a field spec's code is not repeated for each list of them. */
function withSharedDefinitions(root: JsonSchema): object {
  const names = new Map<string, string>();
  const definitions: Record<string, object> = {};
  const share = ({
    description: _,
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
    if (!properties && !items) return schema;
    const text = JSON.stringify(schema);
    const name = names.get(text) ?? `d${names.size}`;
    names.set(text, name);
    definitions[name] = schema;
    return { $ref: `#/definitions/${name}` };
  };
  return JSON.parse(JSON.stringify({ ...share(root), definitions })) as object;
}

const compiled = new Map<string, string>();

function validatorSource({ schema }: Shape): string {
  const key = JSON.stringify(schema.json);
  let source = compiled.get(key);
  if (source === undefined) {
    const ajv = new Ajv({ ...AJV_OPTIONS, inlineRefs: false, code: { source: true } });
    const code = standaloneCode(ajv, ajv.compile(withSharedDefinitions(schema.json)));
    source = code.replace(/schemaPath: ?"[^"]*",/g, '').replaceAll('module.exports', 'target.exports');
    compiled.set(key, source);
  }
  return source;
}

/** Replaces the module that compiles validators at run time with one that holds them ready. */
export function precompiledValidators(shapes: readonly Shape[]): Plugin {
  const names = shapes.map((shape) => shape.name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new Error(`two shapes are named "${repeated}"`);
  const factories = shapes.map(
    (shape) =>
      `${JSON.stringify(shape.name)}: (target) => { ${validatorSource(shape)}; return target.exports; }`,
  );
  const contents = `
    const factories = { ${factories.join(',\n')} };
    const made = new Map();
    export function validatorFor({ name }) {
      if (!made.has(name)) made.set(name, factories[name]({}));
      return made.get(name);
    }`;
  return {
    name: 'precompiled-validators',
    setup: (build) =>
      build.onLoad({ filter: /runtime[\\/]src[\\/]config[\\/]validators\.ts$/ }, () => ({
        contents,
        loader: 'js',
      })),
  };
}
