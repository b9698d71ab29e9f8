// Builds dist/bin when the repository is packed, or installed from git. Plain JavaScript, because it
// runs before anything is installed. The build needs pnpm, which links the workspace and patches js-yaml.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

// pnpm runs `prepare` on every install in a checkout, and npm runs no `prepack` for a git dependency.
const underPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');
if (process.env.npm_lifecycle_event === (underPnpm ? 'prepack' : 'prepare')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // The flags of the outer command arrive as variables, and are not meant for this install.
  const outerFlag = /^npm_config_(?:global|location|dry_run|json|omit|production|only)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerFlag.test(name)));
  // Standard output is npm's: `npm pack` prints the tarball's name there.
  const run = (command) => execSync(command, { env, stdio: ['ignore', 2, 2] });

  const flags = '--frozen-lockfile --prod=false --ignore-scripts --config.confirm-modules-purge=false';
  run(`npx --yes ${packageManager} install ${flags}`);
  run('node node_modules/tsx/dist/cli.mjs scripts/build.ts');
}
