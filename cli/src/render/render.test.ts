import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { printOutput, printProblems } from '@krm-fleet/host-node';
import { formatProblem } from '@krm-fleet/kubernetes';
import { folderWith, expectedErrors } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import { Command } from 'commander';
import subcommand from './index.ts';

jest.mock('@krm-fleet/host-node', () => ({
  ...jest.requireActual('@krm-fleet/host-node'),
  printOutput: jest.fn(),
  printProblems: jest.fn(),
}));

/** Runs the command in this process, on files of `folder`. */
function render(folder, line) {
  jest.clearAllMocks();
  const args = line
    .match(/'[^']*'|[^\s=]+/g)
    .map((word) => (existsSync(join(folder, word)) ? join(folder, word) : word.replaceAll("'", '')));
  const command = new Command();
  subcommand.configure(command);
  const status = subcommand.run(command.parse(args, { from: 'user' }));
  const problems = jest.mocked(printProblems).mock.calls.flatMap(([each]) => each.map(formatProblem));
  const stdout = jest.mocked(printOutput).mock.calls.join('');
  return { status, documents: parseValues(stdout), stderr: problems.join('\n').replaceAll(`${folder}/`, '') };
}

// The cases are model-written, from the source of Crossplane and its functions.
const CASES = join(__dirname, 'fixtures');
const read = (name, file) => readFileSync(join(CASES, name, file), 'utf8');
const names = readdirSync(CASES);

test.each(names.filter((name) => !name.startsWith('error-')))('renders %s', (name) => {
  const expected = parseValues(read(name, 'expected.yaml'));
  expect(render(join(CASES, name), read(name, 'args')).documents).toEqual(expected);
});

test.each(names.filter((name) => name.startsWith('error-')))('refuses %s', (name) => {
  const { status, documents, stderr } = render(join(CASES, name), read(name, 'args'));
  expect({ status, documents }).toEqual({ status: 1, documents: [] });
  expect(stderr).toMatch(/^error: composition\.yaml:\d+: /);
  for (const text of expectedErrors(join(CASES, name))) expect(stderr).toContain(text);
});

const shop = (patch, kind = 'XShop') =>
  folderWith({
    'xr.yaml': `{apiVersion: a.io/v1, kind: ${kind}, metadata: {name: demo, namespace: team}, spec: {size: 3}}`,
    'xrd.yaml': `apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
spec: {group: a.io, names: {kind: XShop}, claimNames: {kind: Shop}, versions: [{name: v1}]}`,
    'composition.yaml': `apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: shop}
spec:
  compositeTypeRef: {apiVersion: a.io/v1, kind: XShop}
  patchSets:
  - name: common
    patches:
    - ${patch}
  resources:
  - base: {apiVersion: b.io/v1, kind: Disk, metadata: null}
    patches: [{type: PatchSet, patchSetName: common}]
`,
  });

test.each([
  ['{fromFieldPath: spec.size, transforms: [{type: string, string: {fmt: "%dGi"}}]}', 0, '"%!d(float64...)"'],
  ['{fromFieldPath: spec.tier, policy: {fromFieldPath: Required}}', 0, 'spec.tier: no such field'],
  ['{fromFieldPath: spec.size.unit}', 1, 'spec.size is a number, not a map'],
  ['{fromFieldPath: spec..size}', 1, '"spec..size" is not a field path'],
  ['{fromFieldpath: spec.size}', 1, 'did you mean "fromFieldPath"?'],
])('names the line of %s, in its patch set', (patch, status, message) => {
  const result = render(shop(patch), 'xr.yaml composition.yaml');
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(result.stderr).toContain('composition.yaml:9: Composition/shop: spec.patchSets[0].patches[0]');
});

test('with its XRD, a claim becomes the composite', () => {
  const folder = shop('{fromFieldPath: spec.claimRef.namespace, toFieldPath: metadata.name}', 'Shop');
  expect(render(folder, 'xr.yaml composition.yaml').stderr).toContain('give the XRD too');
  expect(render(folder, 'xr.yaml composition.yaml --xrd xrd.yaml').documents).toMatchObject([
    { kind: 'XShop' },
    { metadata: { name: 'team', labels: { 'crossplane.io/claim-name': 'demo' } } },
  ]);
});

test('says so when the arguments are swapped', () => {
  expect(render(shop('{}'), 'composition.yaml xr.yaml').stderr).toBe(
    'error: composition.yaml: must hold one composite resource, but holds a Composition',
  );
});

test('a release that ignores unknown fields renders, with a warning', () => {
  const file = (name) => read('error-merge-options-in-pipeline', name);
  const folder = folderWith({
    'xr.yaml': file('xr.yaml'),
    'composition.yaml': file('composition.yaml'),
    'functions.yaml': file('functions.yaml').replace('v0.10.8', 'v0.2.1'),
  });
  expect(render(folder, 'xr.yaml composition.yaml functions.yaml')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: .*ignores "mergeOptions"/),
  });
});
