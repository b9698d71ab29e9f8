// Writes each function's catalog entry and JSON Schema: for all, or those named. With --check, only compares.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { functionDefinitionFor, jsonSchemaFor, type KrmFunction } from '../shared/runtime/src/index.ts';
import { toYaml } from '../shared/yaml/src/index.ts';
import { ROOT, entryOf, functionNames } from './functions.ts';

const check = process.argv.includes('--check');
const named = process.argv.slice(2).filter((arg) => arg !== '--check');

for (const name of named.length > 0 ? named : functionNames()) {
  const fn = (createRequire(__filename)(entryOf(name)) as { default: KrmFunction }).default;
  const files = {
    'metadata.yaml': toYaml(functionDefinitionFor(fn, `localhost/krm-fleet/${name}:dev`)),
    'config.schema.json': `${JSON.stringify(jsonSchemaFor(fn))}\n`,
  };
  for (const [file, text] of Object.entries(files)) {
    const path = join(ROOT, 'functions', name, file);
    if (!check) writeFileSync(path, text);
    else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
      console.error(`functions/${name}/${file} is out of date; run pnpm generate`);
      process.exitCode = 1;
    }
  }
}
