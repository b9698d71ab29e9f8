// Builds localhost/krm-fleet/<name>:dev, for everything or for the names given, with this machine's Node and C
// compiler. No image is pulled. With --no-build it uses dist/ as it is. --on-node builds <name>:dev-node instead,
// which runs even a small function on Node, for the benchmark to compare with.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT, functionNames, isStatic } from './functions.ts';

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function run(command: string, args: string[]): void {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) stop(`${command} ${args.join(' ')} failed:\n${error?.message ?? stdout + stderr}`);
}

function build(args: string[]): void {
  const script = join(__dirname, 'build.ts');
  // Its messages say all there is to say.
  if (spawnSync(process.execPath, [...process.execArgv, script, ...args], { stdio: 'inherit' }).status !== 0)
    process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-build': { type: 'boolean' }, 'on-node': { type: 'boolean' } },
});
const onNode = (name: string): boolean => values['on-node'] ?? !isStatic(name);

if (process.platform !== 'linux')
  stop("This machine's programs cannot run in a Linux image. Use: pnpm build && docker buildx bake --load");
const engines = process.env.CONTAINER_ENGINE ? [process.env.CONTAINER_ENGINE] : ['podman', 'docker'];
const engine =
  engines.find((name) => spawnSync(name, ['info']).status === 0) ??
  stop(`${engines.join(' or ')} must be installed and running.`);

const names = positionals.length > 0 ? positionals : [...functionNames(), 'krm-fleet'];
if (!values['no-build']) build(names.every(onNode) ? names : ['--static', ...names]);

const roots = join(ROOT, 'dist/roots');
rmSync(roots, { recursive: true, force: true });
if (names.some(onNode)) run(join(__dirname, 'image-roots.sh'), [roots, process.execPath]);
for (const name of names) {
  const tag = `localhost/krm-fleet/${name}:${values['on-node'] ? 'dev-node' : 'dev'}`;
  const target = name === 'krm-fleet' ? 'cli' : onNode(name) ? 'node-function' : 'static-function';
  const variables = ['PARTS_FROM=machine', ...(target === 'cli' ? [] : [`FUNCTION=${name}`])];
  run(engine, [
    'build',
    '--file=Dockerfile.base',
    ...variables.map((variable) => `--build-arg=${variable}`),
    `--target=${target}`,
    `--tag=${tag}`,
    '.',
  ]);
  console.log(tag);
}
rmSync(roots, { recursive: true, force: true });
