// Builds dist/bin when the repository is packed, or installed from git. Plain JavaScript, because it
// runs before anything is installed. The build needs pnpm, which links the workspace and patches js-yaml.
import { execSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { basename } from 'node:path';

const { npm_execpath = '', npm_lifecycle_event, npm_command, INIT_CWD } = process.env;

// Both run `prepare` on every install within a checkout too, and npm runs no `prepack` for a git dependency.
const isPacking = basename(npm_execpath).startsWith('pnpm')
  ? npm_lifecycle_event === 'prepack'
  : npm_lifecycle_event === 'prepare' && !(npm_command === 'install' && INIT_CWD === process.cwd());

if (isPacking) {
  /** @type {(path: string) => { packageManager: string }} */
  const read = createRequire(import.meta.url);
  const pnpm = `npx --yes ${read('../package.json').packageManager}`;
  // The flags of the outer command arrive as variables, and are not meant for this install.
  const outerFlag = /^npm_config_(?:global|location|dry_run|json|omit|production|only)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerFlag.test(name)));

  for (const command of [
    `${pnpm} install --frozen-lockfile --prod=false --ignore-scripts --config.confirm-modules-purge=false`,
    'node node_modules/tsx/dist/cli.mjs scripts/build.ts',
  ])
    // Standard output is npm's: `npm pack` prints the tarball's name there.
    execSync(command, { env, stdio: ['ignore', 2, 2] });
}
