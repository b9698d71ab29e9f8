import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeHost } from '@krm-fleet/host-node';
import { formatProblem, isLocalConfig, isResource, type Problem } from '@krm-fleet/kubernetes';
import { Session, type KrmFunction } from '@krm-fleet/runtime';
import { equal, isMap, parseValues, toYaml, type Value } from '@krm-fleet/yaml';
import { OMIT_HEADERS, createPatch } from 'diff';
import { inFiles, refusal, runOnFiles, throwBugs, transform } from './run.ts';

/** The `test` of node:test, jest or vitest. */
type Test = (title: string, body: () => void | Promise<void>) => unknown;

const UPDATE = 'run the tests with UPDATE_EXAMPLES=1';

/**
 * Makes a test of each folder in `examples`: config.yaml, input.yaml, and either expected.yaml (byte for
 * byte) or expected-error.txt (a substring a line). UPDATE_EXAMPLES=1 rewrites each expected.yaml.
 */
export function testExamples(fn: KrmFunction, examples: string, test: Test = globalTest()): void {
  test('the example in the help has a valid config', () => checkHelp(fn));
  const names = readdirSync(examples).filter((name) => statSync(join(examples, name)).isDirectory());
  if (names.length === 0) fail(`${examples} has no example: make a folder there with a config.yaml`);
  for (const name of names) {
    const folder = join(examples, name);
    if (existsSync(join(folder, 'expected-error.txt')))
      test(`example ${name} is refused`, () => checkRefusal(fn, folder));
    else test(`example ${name} gives the expected resources`, () => checkResult(fn, folder));
  }
}

/** The lines of a folder's expected-error.txt. An empty file would accept any failure, so it fails the test. */
export function expectedErrors(folder: string): string[] {
  const lines = read(folder, 'expected-error.txt').split(/\r?\n/).filter(Boolean);
  if (lines.length === 0) fail(`${join(folder, 'expected-error.txt')} must hold a part of the message`);
  return lines;
}

function globalTest(): Test {
  const { test } = globalThis as { test?: Test };
  return test ?? fail("give testExamples your test runner's `test` as its third argument");
}

function checkHelp(fn: KrmFunction): void {
  const session = new Session(nodeHost, {});
  const config = parseValues(fn.example).find(isMap) ?? fail(`the example of ${fn.name} holds no config`);
  session.prepare(fn, config, '.');
  if (session.problems.length > 0) failWith(`the example of ${fn.name} is not valid`, session.problems);
}

async function checkRefusal(fn: KrmFunction, folder: string): Promise<void> {
  const messages = await refusal(fn, read(folder, 'config.yaml'), read(folder, 'input.yaml'), folder);
  const missing = expectedErrors(folder).filter((text) => !messages.includes(text));
  if (missing.length > 0) fail(`the messages lack:\n${missing.join('\n')}\n\nThey are:\n${messages}`);
}

async function checkResult(fn: KrmFunction, folder: string): Promise<void> {
  const [config, input] = [read(folder, 'config.yaml'), read(folder, 'input.yaml')];
  const { output, problems, failed } = await runOnFiles(fn, join(folder, 'config.yaml'), [
    join(folder, 'input.yaml'),
  ]);
  if (failed) failWith('the run failed', problems);

  const file = join(folder, 'expected.yaml');
  if (process.env.UPDATE_EXAMPLES === '1') writeFileSync(file, output);
  if (!existsSync(file)) fail(`${file} is missing; to write it, ${UPDATE}`);
  const expected = read(folder, 'expected.yaml');
  if (output !== expected)
    fail(`the output (+) is not ${file} (-); if the output is right, ${UPDATE}\n${diff(expected, output)}`);

  const hosted = (await transform(fn, config, input, folder)).filter((item) => !isLocalConfig(item));
  checkSame('under kpt or kustomize, the result is another', parseValues(output), hosted);
  if (!fn.idempotent) return;
  const once = await transform(fn, config, inFiles(parseValues(input).filter(isResource)), folder);
  const twice = await transform(fn, config, once, folder);
  checkSame(`${fn.name} says that it is idempotent, but a second run changes this`, once, twice);
}

function checkSame(message: string, before: Value[], after: Value[]): void {
  if (!equal(before, after)) fail(`${message}:\n${diff(toYaml(before), toYaml(after))}`);
}

function diff(before: string, after: string): string {
  const patch = createPatch('', before, after, undefined, undefined, { headerOptions: OMIT_HEADERS });
  return patch.replaceAll('\r', '\\r');
}

function read(folder: string, name: string): string {
  const file = join(folder, name);
  return existsSync(file) ? readFileSync(file, 'utf8') : fail(`${file} is missing`);
}

function failWith(message: string, problems: readonly Problem[]): never {
  throwBugs(problems);
  return fail(`${message}:\n${problems.map(formatProblem).join('\n')}`);
}

/** With no stack, which would only lead into this file. */
function fail(message: string): never {
  throw Object.assign(new Error(message), { stack: `Error: ${message}` });
}
