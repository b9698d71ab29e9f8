import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { Notices } from '../../shared/bundler/src/index.ts';

/** The Kubernetes client as one file, for the krm-fleet image, which has no node_modules. */
export async function bundleClusterClient(folder: string): Promise<void> {
  const notices = new Notices();
  await build({
    stdin: { contents: "export * from '@kubernetes/client-node';", resolveDir: __dirname },
    outfile: join(folder, 'index.js'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // Its CommonJS dependencies call require().
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
    minifyWhitespace: true,
    logLevel: 'error',
    plugins: [notices.plugin],
  });
  writeFileSync(join(folder, 'NOTICES.txt'), notices.text);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', exports: './index.js' }));
}
