// Builds localhost/krm-fleet/<name>:dev, for everything or for the names given, from this machine's Node.
// Nothing is pulled. With --no-build it uses dist/ as it is.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, functionNames } from './functions.ts';

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function run(command: string, args: string[]): void {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) stop(`${command} ${args.join(' ')} failed:\n${error?.message ?? stdout + stderr}`);
}

if (process.platform !== 'linux')
  stop("This machine's Node cannot run in a Linux image. Use: pnpm build && docker buildx bake --load");
const engines = process.env.CONTAINER_ENGINE ? [process.env.CONTAINER_ENGINE] : ['podman', 'docker'];
const engine =
  engines.find((name) => spawnSync(name, ['info']).status === 0) ??
  stop(`${engines.join(' or ')} must be installed and running.`);

const named = process.argv.slice(2).filter((arg) => arg !== '--no-build');
const names = named.length > 0 ? named : [...functionNames(), 'krm-fleet'];
if (!process.argv.includes('--no-build'))
  run(process.execPath, [...process.execArgv, join(__dirname, 'build.ts'), ...names]);

const roots = join(ROOT, 'dist/roots');
rmSync(roots, { recursive: true, force: true });
run(join(__dirname, 'image-roots.sh'), [roots, process.execPath]);
for (const name of names) {
  const tag = `localhost/krm-fleet/${name}:dev`;
  const stage =
    name === 'krm-fleet' ? ['--target', 'cli'] : ['--target', 'function', '--build-arg', `FUNCTION=${name}`];
  run(engine, [
    'build',
    '--file',
    'Dockerfile.base',
    '--build-arg',
    'NODE_FROM=machine',
    ...stage,
    '--tag',
    tag,
    '.',
  ]);
  console.log(tag);
}
rmSync(roots, { recursive: true });
