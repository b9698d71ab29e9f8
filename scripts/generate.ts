// Writes the table of kind facts, ExampleApp's CRD and validate's copy of it, and the catalog entry and JSON Schema of each
// function, or of those named. With --check, only compares.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import exampleApp from '../functions/example-app/src/index.ts';
import {
  functionDefinitionFor,
  jsonSchemaFor,
  type KrmFunction,
  type Listing,
} from '../shared/runtime/src/index.ts';
import { toYaml } from '../shared/yaml/src/index.ts';
import { FACT_TABLE, factTable } from './facts.ts';
import { ROOT, entryOf, functionNames } from './functions.ts';

const check = process.argv.includes('--check');
const named = process.argv.slice(2).filter((arg) => arg !== '--check');

function write(file: string, text: string): void {
  const path = join(ROOT, file);
  if (!check) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${file} is out of date; run pnpm generate`);
    process.exitCode = 1;
  }
}

/** Where a function is more, or other, than a mutator that stays offline. The network is for Crossplane packages. */
const TRAITS: Record<string, Partial<Listing>> = {
  'example-app': { tags: ['generator'] },
  'generate-config': { tags: ['generator'] },
  'render-composition': { tags: ['generator'] },
  pipeline: { tags: ['mutator', 'generator', 'validator'], usesNetwork: true },
  validate: { tags: ['validator'], usesNetwork: true },
};

function listingOf(name: string): Listing {
  const source = `functions/${name}`;
  const image = `localhost/krm-fleet/${name}:dev`;
  return {
    image,
    source,
    examples: [`${source}/examples`],
    tags: ['mutator'],
    usesNetwork: false,
    ...TRAITS[name],
  };
}

write(FACT_TABLE, factTable());
const crd = exampleApp.crd?.() ?? null;
write('functions/example-app/generated/crd.yaml', toYaml(crd));
// No function but `pipeline` imports another.
write('functions/validate/src/generated/example-app.json', `${JSON.stringify(crd)}\n`);
for (const name of named.length > 0 ? named : functionNames()) {
  const fn = (createRequire(__filename)(entryOf(name)) as { default: KrmFunction }).default;
  write(`functions/${name}/metadata.yaml`, toYaml(functionDefinitionFor(fn, listingOf(name))));
  write(`functions/${name}/config.schema.json`, `${JSON.stringify(jsonSchemaFor(fn))}\n`);
}
