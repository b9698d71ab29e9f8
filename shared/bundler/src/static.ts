import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { BuildOptions, Plugin } from 'esbuild';
import { bundle, startOn, type Bundle, type Program } from './bundle.ts';
import { writeExecutable } from './executable.ts';
import type { Kit } from './kit.ts';
import type { Toolchain } from './toolchain.ts';

const withoutNode: Plugin = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({
      errors: [{ text: `${path} is part of Node, which a static executable does not have` }],
    }));
  },
};

export const FOR_QUICKJS: BuildOptions = {
  platform: 'neutral',
  target: 'es2023',
  format: 'iife',
  supported: { 'dynamic-import': false },
  // Many libraries read this as they load.
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [withoutNode],
};

/** A function as one script for `writeStaticExecutable`. This step needs no toolchain. */
export function bundleForQuickJs(program: Program, kit: Kit): Promise<Bundle> {
  return bundle(program, startOn(kit.quickJsHost), kit, { ...FOR_QUICKJS, inject: [kit.quickJsHost] });
}

/** Compiles that script, with QuickJS, into a Linux executable that needs no other file. */
export function writeStaticExecutable(
  code: string,
  path: string,
  kit: Kit,
  toolchain: Toolchain,
): Promise<void> {
  return writeExecutable(path, (draft) => {
    const compiling = promisify(execFile)('sh', [join(kit.native, 'compile.sh'), draft], {
      env: { ...process.env, QUICKJS: toolchain.quickJs, CC: toolchain.cc },
    });
    compiling.child.stdin?.on('error', () => {}).end(code);
    return compiling;
  });
}
