import type { Subcommand } from './command.ts';

type Module = { default: Subcommand };

/** Each is loaded only when it is asked for, so that none pays for another's start-up. */
export const COMMANDS: { name: string; summary: string; load: () => Module }[] = [
  {
    name: 'build',
    summary: 'build kustomizations, as `kustomize build` does',
    load: () => require('./build/index.ts') as Module,
  },
  {
    name: 'run',
    summary: "run a function's config over manifests: print, check, diff, explain or rewrite them",
    load: () => require('./run/index.ts') as Module,
  },
  {
    name: 'validate',
    summary: 'check resources as the API server would, against CRDs, XRDs and Crossplane packages',
    load: () => require('./validate/index.ts') as Module,
  },
  {
    name: 'diff',
    summary: 'show what the working tree changes in the built resources, against a git revision',
    load: () => require('./compare/index.ts') as Module,
  },
  {
    name: 'render',
    summary: 'render a Crossplane Composition, as `crossplane render` does, with no Docker',
    load: () => require('./render/index.ts') as Module,
  },
  {
    name: 'migrate-vars',
    summary: "turn a kustomization's vars into replacements that build to the same output",
    load: () => require('./migrate-vars/index.ts') as Module,
  },
  {
    name: 'new',
    summary: 'start a project for a function of your own',
    load: () => require('./new/index.ts') as Module,
  },
  { name: 'list', summary: 'list the functions', load: () => require('./list.ts') as Module },
  { name: 'help', summary: "show a function's config reference", load: () => require('./help.ts') as Module },
];
