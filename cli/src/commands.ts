import type { Subcommand } from './command.ts';

type Module = { default: Subcommand };

/** Each is loaded only when it is asked for, so that none pays for another's start-up. */
export const COMMANDS: { name: string; summary: string; load: () => Module }[] = [
  {
    name: 'validate',
    summary: 'check resources against the schemas of Kubernetes, CRDs and Crossplane packages',
    load: () => require('./validate/index.ts') as Module,
  },
];
