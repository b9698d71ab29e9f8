/** Why an image or a file cannot be had. The caller adds which one, and who needs it. */
export class PullError extends Error {
  constructor(
    message: string,
    readonly kind?: 'missing' | 'unreachable',
  ) {
    super(message);
  }
}

export function isPullError(error: unknown, kind: PullError['kind']): error is PullError {
  return error instanceof PullError && error.kind === kind;
}

/** Text from a package or a server, made safe to print on one line. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}
