import { join } from 'node:path';
import type { Kit } from '../shared/bundler/src/index.ts';
import { ROOT } from './functions.ts';

/** The bundler's parts, as this checkout has them. */
export const KIT: Kit = {
  runtime: join(ROOT, 'shared/runtime/src/index.ts'),
  validators: join(ROOT, 'shared/runtime/src/config/validators.ts'),
  nodeHost: join(ROOT, 'shared/host-node/src/index.ts'),
  quickJsHost: join(ROOT, 'shared/host-quickjs/src/index.ts'),
  native: join(ROOT, 'shared/host-quickjs/native'),
};
