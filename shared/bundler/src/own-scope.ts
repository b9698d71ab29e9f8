import { build, type BuildOptions, type Plugin } from 'esbuild';

/** What the rest of the program has too, and must not get a second copy of. */
const SHARED = /^@krm-fleet\/(?:yaml|kubernetes|runtime)$/;

/**
 * Bundles a late-loaded module inside one function. Otherwise esbuild lifts its thousands of functions
 * to the top level, where every start pays to create them.
 */
export function inOwnScope(entry: string, options: BuildOptions): Plugin {
  const leaveShared: Plugin = {
    name: 'leave-shared',
    setup: (inner) => inner.onResolve({ filter: SHARED }, ({ path }) => ({ path, external: true })),
  };
  return {
    name: 'own-scope',
    setup(outer) {
      outer.onLoad({ filter: /index\.ts$/ }, async ({ path }) => {
        if (path !== entry) return undefined;
        const { outputFiles } = await build({
          ...options,
          entryPoints: [entry],
          plugins: [leaveShared, ...(options.plugins ?? [])],
          write: false,
        });
        return { contents: outputFiles[0]?.text ?? '', loader: 'js' };
      });
    },
  };
}
