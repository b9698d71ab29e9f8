// Rewrites the tables that come from a real API server: all in api/tables, or those named as arguments.
// Needs etcd, kube-apiserver and kubectl on PATH.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { ROOT } from './functions.ts';

interface Table {
  /** From the repository's root. */
  path: string;
  generate(): string;
}

const TABLES = join(__dirname, 'api/tables');
const names =
  process.argv.length > 2 ? process.argv.slice(2) : readdirSync(TABLES).map((file) => basename(file, '.ts'));

for (const name of names) {
  const table = createRequire(__filename)(join(TABLES, `${name}.ts`)) as Table;
  mkdirSync(dirname(join(ROOT, table.path)), { recursive: true });
  writeFileSync(join(ROOT, table.path), table.generate());
  console.log(`wrote ${table.path}`);
}
