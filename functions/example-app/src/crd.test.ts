import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clone, toYaml } from '@krm-fleet/yaml';
import { crdOf } from './crd.ts';
import fn from './function.ts';

const FILE = join(__dirname, '../generated/crd.yaml');

test('the CRD is the one that the schema gives (UPDATE_EXAMPLES=1 rewrites it)', () => {
  const text = toYaml(clone(crdOf(fn.configs, 'exampleapps')));
  if (process.env.UPDATE_EXAMPLES) writeFileSync(FILE, text);
  expect(readFileSync(FILE, 'utf8')).toBe(text);
});
