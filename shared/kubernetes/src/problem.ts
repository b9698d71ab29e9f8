import { describeId, nameOf, namespaceOf, type Resource } from './resource.ts';

export type Severity = 'error' | 'warning' | 'info';

export interface ResourceRef {
  apiVersion: string;
  kind: string;
  name: string;
  namespace?: string | undefined;
}

export interface Location {
  resource?: ResourceRef | undefined;
  field?: string | undefined;
  file?: string | undefined;
  /** The document's place in the file, where a host has told us. */
  index?: number | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

/** Whatever a run has to say about its input. */
export interface Problem extends Location {
  severity: Severity;
  /** Names the kind of problem, and stays the same when the message is reworded. */
  code: string;
  message: string;
  /** What a bug threw, for a test to show. It is not enumerable, so no report has it. */
  readonly cause?: unknown;
}

export function refOf(resource: Resource): ResourceRef {
  const { apiVersion, kind } = resource;
  return { apiVersion, kind, name: nameOf(resource), namespace: namespaceOf(resource) };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

export function formatFile({ file, line }: Location): string {
  return [file, line].filter((part) => part !== undefined).join(':');
}

/** `error: app.yaml:12: Deployment/cart: spec.replicas: must be a number` */
export function formatProblem(problem: Problem): string {
  const { severity, resource, field, message } = problem;
  const parts = [severity, formatFile(problem), resource && describeId(resource), field, message];
  return printable(parts.filter(Boolean).join(': '));
}

/**
 * Control characters, those that reorder or break a line, and the bracket of `##[error]` or `##vso[task.complete]`,
 * which GitHub Actions and Azure Pipelines obey anywhere in a line.
 */
const UNPRINTABLE = /(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|\[(?<=##(?:vso)?\[)/gu;

/** Spells out what would let users' text start a line, steer a terminal or command a CI runner. */
export function printable(text: string, spell = escapeSequence): string {
  if (!/[^ -Z\\-~]/.test(text)) return text;
  return text.replace(UNPRINTABLE, (character) => spell(character));
}

/** The same data. `quoted` is JSON, or YAML in which every such character stands within double quotes. */
export function printableQuoted(quoted: string): string {
  return printable(quoted, (character) => (character === '\n' ? character : `\\u${hex(character, 4)}`));
}

function escapeSequence(character: string): string {
  if (character === '\n') return '\\n';
  return character < '\u0100' ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`;
}

function hex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}
