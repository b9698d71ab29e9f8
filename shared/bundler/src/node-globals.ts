import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { FOR_QUICKJS } from './static.ts';

/** The QuickJS host has its own. */
const PROVIDED = ['console', 'structuredClone'];
const MARK = 'KRM_FLEET_GLOBAL_';

export interface GlobalUse {
  file: string;
  names: string[];
}

/** The globals of Node's that each module of a function counts on. One that it tests with `typeof` is no such one. */
export async function findNodeGlobals(entry: string): Promise<GlobalUse[]> {
  const language = runInNewContext('Object.getOwnPropertyNames(globalThis)') as string[];
  const missing = Object.getOwnPropertyNames(globalThis)
    .filter((name) => /^\w+$/.test(name) && !language.includes(name) && !PROVIDED.includes(name))
    .concat('Intl', 'WebAssembly');
  // `define` replaces a name only where no scope declares it.
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'neutral',
    mainFields: ['module', 'main'],
    external: ['krm-fleet', '@krm-fleet/*'],
    define: { ...FOR_QUICKJS.define, ...Object.fromEntries(missing.map((name) => [name, MARK + name])) },
    write: false,
    logLevel: 'silent',
  });
  // Each module's code follows a comment with its path.
  return (outputFiles[0]?.text ?? '').split(/^\/\/ /m).flatMap((code) => {
    const uses = [...code.matchAll(new RegExp(`(typeof )?${MARK}(\\w+)`, 'g'))];
    const names = new Set(uses.map(([, , name = '']) => name));
    for (const [, isTest, name = ''] of uses) if (isTest) names.delete(name);
    return names.size > 0 ? [{ file: code.slice(0, code.indexOf('\n')), names: [...names] }] : [];
  });
}
