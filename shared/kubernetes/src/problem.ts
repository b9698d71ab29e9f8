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

/** Spells out control characters, so that users' text can neither start a line nor steer a terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, (character) =>
    character === '\n' ? '\\n' : `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}
