import { InputError, isText, splitApiVersion } from '@krm-fleet/kubernetes';
import { escapes, type Files, type Programs } from '@krm-fleet/runtime';
import { printAsKustomize, type Mapping } from '@krm-fleet/yaml';
import { join, resolve } from 'pathe';
import type { Outside, Printed } from './outside.ts';

/** Linux takes no longer variable. */
const MAX_VARIABLE_BYTES = 131_071;
const CONFIG_VARIABLE = 'KUSTOMIZE_PLUGIN_CONFIG_STRING';

/** Gives the programs if plugins are allowed. Throws InputError. */
export function requirePlugins(outside: Outside): Programs {
  return outside.require('needs-plugins', outside.options.enablePlugins, [
    'this config is for a plugin',
    'allow those with --enable-alpha-plugins',
  ]);
}

/** Where the executable for a config with no function annotation would be. Throws InputError. */
export function legacyPathOf(outside: Outside, config: Mapping): string {
  const programs = requirePlugins(outside);
  const under = (variable: string, path: string): string[] => {
    const folder = programs.variable(variable);
    return folder ? [resolve(folder, path)] : [];
  };
  const homes = [
    ...under('KUSTOMIZE_PLUGIN_HOME', '.'),
    ...under('XDG_CONFIG_HOME', 'kustomize/plugin'),
    ...under('HOME', '.config/kustomize/plugin'),
    ...under('HOME', 'kustomize/plugin'),
  ];
  const home = homes.find((folder) => outside.host.stat(folder)) ?? homes[0] ?? '/kustomize/plugin';
  const { group, version } = splitApiVersion(config.apiVersion as string);
  const kind = config.kind as string;
  const path = join(home, group, version, kind.toLowerCase(), kind);
  if (escapes(home, path)) throw new InputError('its apiVersion and kind lead out of the plugin home');
  return path;
}

/** Runs the executable with its config's file, and `items` on standard input. Throws InputError. */
export function runLegacyPlugin(
  outside: Outside,
  { config, items, folder, files }: { config: Mapping; items: Mapping[]; folder: string; files: Files },
): Printed {
  const programs = requirePlugins(outside);
  const command = legacyPathOf(outside, config);
  if (!outside.host.stat(command)) {
    const message = outside.host.stat(`${command}.so`)
      ? `${command}.so is a Go plugin, which only the kustomize that it was compiled for can load`
      : `there is no plugin at ${command}; install it, or give the config a config.kubernetes.io/function annotation`;
    throw new InputError(message, undefined, [], 'missing-file');
  }
  const { argsOneLiner, argsFromFile } = config;
  const text = printAsKustomize(config);
  const lines = isText(argsFromFile) ? files.text(argsFromFile).split(/\r?\n/) : [];
  const fits = new TextEncoder().encode(`${CONFIG_VARIABLE}=${text}`).length <= MAX_VARIABLE_BYTES;
  return outside.resourcesFrom(programs, command, {
    command,
    args: [
      outside.fileWith(programs, text),
      ...(isText(argsOneLiner) ? splitWords(argsOneLiner) : []),
      ...lines.map((line) => line.replace(/^ +/, '')).filter(isText),
    ],
    cwd: folder,
    env: { [CONFIG_VARIABLE]: fits ? text : undefined, KUSTOMIZE_PLUGIN_CONFIG_ROOT: folder },
    input: items.map((item) => printAsKustomize(item)).join('---\n'),
  });
}

/** kustomize's own splitting, which is not quite a shell's: a `#` ends the line even within a word. */
function splitWords(line: string): string[] {
  const words = [''];
  for (const [token] of line.matchAll(/'[^']*'|"(?:\\.|[^"\\])*"|\\.?|./gs)) {
    if (token === '#') break;
    if (token === '"' || token === "'") throw new InputError('argsOneLiner has a quote that is not closed');
    const inner = /^["']/.test(token) ? token.slice(1, -1) : token;
    if (/^\s/.test(token)) words.push('');
    else words.push(words.pop() + (token.startsWith("'") ? inner : inner.replace(/\\(.?)/gs, '$1')));
  }
  return words.filter(isText);
}
