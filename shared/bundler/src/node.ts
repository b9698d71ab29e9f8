import { writeFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { FOR_NODE, bundle, startOn, type Bundle, type Program } from './bundle.ts';
import { writeExecutable } from './executable.ts';
import type { Kit } from './kit.ts';

/** commander loads it for subcommands that are programs. We have none, and it brings streams and sockets along. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** A function as one script that needs nothing but Node. */
export function bundleForNode(program: Program, kit: Kit): Promise<Bundle> {
  return bundle(program, startOn(kit.nodeHost), kit, FOR_NODE);
}

/** The same for a command, whose entry exports `main`. */
export function bundleProgram(program: Program, kit: Kit): Promise<Bundle> {
  return bundle(program, 'entry.main();', kit, { ...FOR_NODE, plugins: [withoutChildProcess] });
}

export function writeNodeExecutable(code: string, path: string): Promise<void> {
  const text = code.startsWith('#!') ? code : `#!/usr/bin/env node\n${code}`;
  return writeExecutable(path, (draft) => writeFile(draft, text, { mode: 0o755 }));
}
