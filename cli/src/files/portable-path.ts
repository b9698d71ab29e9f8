import { relative, sep } from 'node:path';
import { escapes } from '@krm-fleet/runtime';

/** As git and CI systems name a file: from the working folder if it lies there, with forward slashes. */
export function portablePath(name: string): string {
  return (escapes('.', name) ? name : relative('.', name)).replaceAll(sep, '/');
}
