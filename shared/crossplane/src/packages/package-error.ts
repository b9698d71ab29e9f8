/** Why one package cannot be had. The resolver adds which package, and who needs it. */
export class PackageError extends Error {
  constructor(
    message: string,
    readonly kind?: 'missing' | 'unreachable',
  ) {
    super(message);
  }
}

export function isPackageError(error: unknown, kind: PackageError['kind']): error is PackageError {
  return error instanceof PackageError && error.kind === kind;
}

/** Text from a package or a server, made safe to print on one line. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}
