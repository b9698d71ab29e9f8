import { dirname, join, relative, resolve, sep } from 'node:path';
import { nodeHost } from '@krm-fleet/host-node';

import { STDIN, escapes } from '@krm-fleet/runtime';
import { portablePath } from './portable-path.ts';

const roots = new Map<string, string | undefined>();

/** The top folder of the git checkout that holds a path, if one does. */
export function repositoryRootOf(path: string): string | undefined {
  const at = resolve(path);
  if (!roots.has(at)) {
    const isRoot = nodeHost.stat(join(at, '.git')) !== undefined;
    roots.set(at, isRoot ? at : dirname(at) === at ? undefined : repositoryRootOf(dirname(at)));
  }
  return roots.get(at);
}

/** From the root of the checkout that the command runs in, or else of the file's own. */
export function repositoryPath(name: string): string {
  const root = [repositoryRootOf('.'), repositoryRootOf(name)].find((each) => each && !escapes(each, name));
  return root === undefined || name === STDIN
    ? portablePath(name)
    : relative(root, name).replaceAll(sep, '/') || '.';
}

/** The URLs of a checkout's remotes. */
export function remotesOf(root: string): string[] {
  const config = join(root, '.git', 'config');
  if (nodeHost.stat(config)?.type !== 'file') return [];
  const sections = nodeHost.readText(config).text.split(/^\s*\[/m);
  return sections.flatMap((section) => /^remote [^]*?^\s*url\s*=\s*(\S+)/m.exec(section)?.[1] ?? []);
}
