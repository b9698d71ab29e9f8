import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { allFunctions } from '@krm-fleet/pipeline';
import { REPOSITORY, exec, executable, output } from '@krm-fleet/testing';
import Ajv from 'ajv';
import { testUnderHosts } from './support/host-suite.ts';
import { SHOWCASE } from './support/showcase.ts';

testUnderHosts('exec', () => process.env);

test('every function is a step of pipeline', () => {
  expect(
    allFunctions()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(readdirSync(join(REPOSITORY, 'functions')).sort());
});

test('the catalog entries and JSON Schemas are those of the definitions', () => {
  expect(
    exec('node_modules/.bin/tsx', ['scripts/generate.ts', '--check'], { cwd: REPOSITORY }),
  ).toMatchObject({ status: 0, stderr: '' });
});

describe.each(SHOWCASE)('%s', (name, config) => {
  test('is within its size', () => {
    expect(statSync(executable(name)).size).toBeLessThanOrEqual(
      ['pipeline', 'validate'].includes(name) ? 2_500_000 : 800_000,
    );
  });

  test('has help', () => {
    expect(output(executable(name), ['--help'])).toMatch(
      new RegExp(`^${name}: [^]*Config: ${config.kind} [^]*Example:`),
    );
  });

  test('has a JSON Schema that takes its config, and no misspelt one', () => {
    const validate = new Ajv({ strict: false }).compile(
      JSON.parse(readFileSync(join(REPOSITORY, 'functions', name, 'config.schema.json'), 'utf8')),
    );
    expect([validate(config), validate({ ...config, misspelt: 1 })]).toEqual([true, false]);
  });
});
