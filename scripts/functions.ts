import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '..');

export function entryOf(name: string): string {
  return join(ROOT, 'functions', name, 'src/index.ts');
}

/** Every folder under functions/ whose src/index.ts exports a function as its default. */
export function functionNames(): string[] {
  return readdirSync(join(ROOT, 'functions')).filter((name) => existsSync(entryOf(name)));
}

/** These two read registries and run CEL, or take whole repositories, and stay on Node. */
export function isStatic(name: string): boolean {
  return existsSync(entryOf(name)) && name !== 'pipeline' && name !== 'validate';
}
