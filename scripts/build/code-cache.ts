import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../functions.ts';

/** Runs an executable, then saves what V8 has compiled. A failing run has compiled most of it too. */
const RUN_AND_SAVE = `
  const { saveCache } = require(process.argv[1]);
  process.on('exit', () => {
    saveCache(0);
    process.exitCode = 0;
  });`;

const KUSTOMIZATION = `apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: prod
namePrefix: eu-
commonLabels: {team: shop}
commonAnnotations: {example.com/opens: "9:30"}
images: [{name: example.com/shop/cart, newTag: v2}]
`;

async function warmUp(executable: string, args: string[], input = ''): Promise<void> {
  const running = promisify(execFile)(process.execPath, ['-e', RUN_AND_SAVE, executable, ...args], {
    cwd: join(ROOT, 'examples'),
  });
  running.child.stdin?.on('error', () => {}).end(input);
  await running;
}

/** Writes the code cache beside an executable, from typical runs. Each run adds to the last one's cache. */
export async function writeCodeCache(
  executable: string,
  name: string,
  exampleConfig: string | undefined,
): Promise<void> {
  const manifests = readdirSync(join(ROOT, 'examples/shop')).map((file) => `shop/${file}`);
  if (exampleConfig !== undefined) await warmUp(executable, ['-', ...manifests], exampleConfig);
  if (name === 'pipeline') await warmUp(executable, ['-', ...manifests], KUSTOMIZATION);
  if (name !== 'krm-fleet') return;
  await warmUp(executable, ['run', '-', 'shop'], KUSTOMIZATION);
  await warmUp(executable, ['run', 'production.yaml', 'shop', '--check']);
  await warmUp(executable, ['validate', 'shop']);
  await warmUp(executable, ['build', 'store/prod']);
  await warmUp(executable, ['render', 'bucket/xr.yaml', 'bucket/composition.yaml']);
}
