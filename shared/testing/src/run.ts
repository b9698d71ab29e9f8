import { nodeHost } from '@krm-fleet/host-node';
import {
  PATH_ANNOTATIONS,
  annotationsOf,
  formatProblem,
  isResource,
  type Problem,
  type Resource,
} from '@krm-fleet/kubernetes';
import { runResourceList, runStandalone, type KrmFunction, type Outcome } from '@krm-fleet/runtime';
import { asPlainObjects, child, parseYaml, toYaml, type Value } from '@krm-fleet/yaml';

/** YAML text, or data to be written as YAML. */
export type Source = string | object;

function documentsOf(source: Source): string[] {
  if (typeof source !== 'string')
    return (Array.isArray(source) ? source : [source]).map((value) => toYaml(value as Value));
  return parseYaml(source).flatMap(({ text, value }) =>
    value === null ? [] : [text.replace(/^---.*\r?\n/, '')],
  );
}

function indent(text: string): string {
  return text.replace(/\n?$/, '\n').replace(/^(?=.)/gm, '  ');
}

/** Wraps by indenting, so that comments, anchors and quotes reach the function as they would under kpt. */
export function resourceList(config: Source | undefined, input: Source): string {
  const items = documentsOf(input).map((text) => `-\n${indent(text)}`);
  return [
    'apiVersion: config.kubernetes.io/v1\nkind: ResourceList\n',
    items.length > 0 ? `items:\n${items.join('')}` : 'items: []\n',
    ...documentsOf(config ?? '')
      .slice(0, 1)
      .map((text) => `functionConfig:\n${indent(text)}`),
  ].join('');
}

export function itemsOf(resourceListText: string): Resource[] {
  const list = parseYaml(resourceListText, { wrapperDepth: 2 }).find(({ value }) => value !== null);
  const items = child(list?.value, 'items');
  return Array.isArray(items) ? items.filter(isResource) : [];
}

export interface Result {
  failed: boolean;
  /** The ResourceList, as printed. */
  output: string;
  items: Resource[];
  /** One line each, as standard error shows them. */
  messages: string[];
}

/** A bug is neither a result nor a refusal, and its stack says where it is. */
export function throwBugs(problems: readonly Problem[]): void {
  for (const { cause } of problems) if (cause !== undefined) throw cause;
}

/** Runs a function in this process, through the wire protocol. File names in the config are relative to `folder`. */
export async function run(
  fn: KrmFunction,
  config: Source | undefined,
  input: Source,
  folder = '.',
): Promise<Result> {
  const { output, problems, failed } = await runResourceList(
    fn,
    resourceList(config, input),
    nodeHost,
    folder,
  );
  throwBugs(problems);
  return { failed, output, items: asPlainObjects(itemsOf(output)), messages: problems.map(formatProblem) };
}

/** The resources after a run that must succeed. */
export async function transform(
  fn: KrmFunction,
  config: Source | undefined,
  input: Source,
  folder = '.',
): Promise<Resource[]> {
  const { failed, items, messages } = await run(fn, config, input, folder);
  if (failed) throw new Error(messages.join('\n'));
  return items;
}

/** As kpt sends them: each resource names its file, so the run is in place. */
export function inFiles(resources: readonly Resource[], file = 'resources.yaml'): Resource[] {
  return resources.map((resource) => {
    const annotations = { [PATH_ANNOTATIONS[0] ?? '']: file, ...annotationsOf(resource) };
    return { ...resource, metadata: { ...resource.metadata, annotations } };
  });
}

/** The messages of a run that must fail. */
export async function refusal(
  fn: KrmFunction,
  config: Source | undefined,
  input: Source,
  folder = '.',
): Promise<string> {
  const { failed, messages } = await run(fn, config, input, folder);
  if (!failed) throw new Error('the run succeeded, but should have failed');
  return messages.join('\n');
}

/** Runs a function in this process, as `NAME CONFIG FILE...` does. */
export function runOnFiles(fn: KrmFunction, config: string, files: string[]): Promise<Outcome> {
  return runStandalone(fn, config, files, nodeHost);
}
