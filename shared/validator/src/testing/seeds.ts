import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isResource, openLists, type Resource } from '@krm-fleet/kubernetes';
import { parseValues } from '@krm-fleet/yaml';

const FIXTURES = join(__dirname, '../../fixtures');

export function readFixture(path: string): Resource[] {
  return parseValues(readFileSync(join(FIXTURES, path), 'utf8'))
    .flatMap((document) => openLists(document).map(({ value }) => value))
    .filter(isResource);
}

/** Valid resources: those in `seeds` set many fields, and those in `verdicts/valid` few. */
export function readFolder(folder: 'seeds' | 'verdicts/valid'): Resource[] {
  return readdirSync(join(FIXTURES, folder)).flatMap((name) => readFixture(join(folder, name)));
}

export function seedCrds(): Resource[] {
  return [...readFixture('verdicts/schemas.yaml'), ...readFixture('gauge-crd.yaml')];
}
