import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isCrd, isResource, openLists, type Resource } from '@krm-fleet/kubernetes';
import { parseValues, type Mapping } from '@krm-fleet/yaml';

const FIXTURES = join(__dirname, '../../fixtures');

export function fixtureText(path: string): string {
  return readFileSync(join(FIXTURES, path), 'utf8');
}

export function readFixture(path: string): Resource[] {
  return parseValues(fixtureText(path))
    .flatMap((document) => openLists(document).map(({ value }) => value))
    .filter(isResource);
}

/** Valid resources: those in `seeds` set many fields, and those in `verdicts/valid` few. */
export function readFolder(folder: 'seeds' | 'verdicts/valid'): Resource[] {
  return readdirSync(join(FIXTURES, folder)).flatMap((name) => readFixture(join(folder, name)));
}

export function seedCrds(): Resource[] {
  return [
    ...readFixture('verdicts/schemas.yaml'),
    ...readFixture('gauge-crd.yaml'),
    ...readFolder('verdicts/valid').filter(isCrd),
  ];
}

/** The CRD of a Sample that has these fields. */
export function crdWith(properties: Mapping, root: Mapping = {}, version: Mapping = {}): Resource {
  const schema = { openAPIV3Schema: { type: 'object', properties, ...root } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'samples.test.example.com' },
    spec: {
      group: 'test.example.com',
      scope: 'Cluster',
      names: { kind: 'Sample', plural: 'samples' },
      versions: [{ name: 'v1', served: true, storage: true, schema, ...version }],
    },
  };
}
