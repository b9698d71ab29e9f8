/// <reference types="jest" />
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeHost } from '@krm-fleet/host-node';
import { formatProblem, isLocalConfig, isResource, type Resource } from '@krm-fleet/kubernetes';
import { Session, type KrmFunction } from '@krm-fleet/runtime';
import { isMap, parseValues } from '@krm-fleet/yaml';
import { inFiles, refusal, run, runOnFiles, transform } from './run.ts';

const forCluster = (items: Resource[]): Resource[] => items.filter((item) => !isLocalConfig(item));

/** The lines of a folder's expected-error.txt. An empty file would accept any failure, so it fails the test. */
export function expectedErrors(folder: string): string[] {
  const lines = readFileSync(join(folder, 'expected-error.txt'), 'utf8').split('\n').filter(Boolean);
  expect(lines).not.toEqual([]);
  return lines;
}

/**
 * Makes a test of each folder in `examples`: config.yaml, input.yaml, and either expected.yaml (byte for
 * byte) or expected-error.txt (a substring a line). UPDATE_EXAMPLES=1 rewrites each expected.yaml.
 */
export function testExamples(fn: KrmFunction, examples: string): void {
  test('the example in the help has a valid config', () => {
    const session = new Session(nodeHost, {});
    const [config] = parseValues(fn.example).filter(isMap);
    const job = config && session.prepare(fn, config, '.');
    expect(session.problems.map(formatProblem)).toEqual([]);
    expect(job).toBeDefined();
  });

  describe.each(readdirSync(examples))('example %s', (name) => {
    const folder = join(examples, name);
    const path = (file: string): string => join(folder, file);
    const read = (file: string): string => readFileSync(path(file), 'utf8');

    if (existsSync(path('expected-error.txt'))) {
      test('is refused', async () => {
        const messages = await refusal(fn, read('config.yaml'), read('input.yaml'), folder);
        for (const text of expectedErrors(folder)) expect(messages).toContain(text);
      });
      return;
    }

    test('gives the expected text standalone, and the same data under a host', async () => {
      const { output, problems, failed } = await runOnFiles(fn, path('config.yaml'), [path('input.yaml')]);
      expect(failed ? problems.map(formatProblem) : []).toEqual([]);
      if (process.env.UPDATE_EXAMPLES) writeFileSync(path('expected.yaml'), output);
      expect(output).toBe(read('expected.yaml'));

      const items = await transform(fn, read('config.yaml'), read('input.yaml'), folder);
      expect(forCluster(items)).toEqual(parseValues(output));
      if (!fn.idempotent) return;
      const input = inFiles(parseValues(read('input.yaml')).filter(isResource));
      const once = await run(fn, read('config.yaml'), input, folder);
      expect((await run(fn, read('config.yaml'), once.items, folder)).items).toEqual(once.items);
    });
  });
}
