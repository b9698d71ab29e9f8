import { join, relative } from 'node:path';
import { unlessFailing } from '@krm-fleet/kustomize';
import { escapes, type Host } from '@krm-fleet/runtime';
import { findFiles, type FoundFile } from '../files/find.ts';
import type { FolderHost } from '../files/folder-host.ts';
import { remotesOf } from '../files/repository.ts';
import type { Deployment, Repository } from './index.ts';

/** All that lies under `roots`. The folders among `named` are searched even if they are hidden or ignored. */
export function repositoryAround(
  roots: readonly string[],
  named: readonly string[],
  inner: FolderHost,
): Repository {
  // A broken link or a closed folder elsewhere in the tree is not this run's affair.
  const list: FolderHost['list'] = (folder) =>
    (unlessFailing(() => inner.list(folder)) ?? []).filter(
      ({ name, type }) => type !== 'link' || inner.stat(join(folder, name)),
    );
  const host = Object.assign(Object.create(inner) as FolderHost, { list });
  const folders = named.flatMap((path) =>
    host.stat(path)?.type === 'folder' ? relative('.', host.realpath(path) ?? path) || '.' : [],
  );
  const files = findFiles([...roots, ...folders], host);

  return { host, files, roots: possibleRoots(roots, folders), remotes: roots.flatMap(remotesOf) };
}

/** Where a deployer's path may start. With no checkout to go by, that may lie above what is named. */
export function possibleRoots(checkouts: readonly string[], folders: readonly string[]): string[] {
  return [...checkouts, '.', ...folders, ...(checkouts.length > 0 ? [] : folders.flatMap(ancestorsOf))];
}

function ancestorsOf(folder: string): string[] {
  const parent = join(folder, '..');
  return relative(parent, folder) === '' ? [] : [parent, ...ancestorsOf(parent)];
}

/** Tells the files that the user has named, and the builds that read one or are declared in one. */
export function selectionOf(named: readonly FoundFile[], folders: readonly string[], host: Host) {
  const paths = new Set(named.map(({ path }) => path));
  const isNamed = (file: string | undefined): boolean =>
    file !== undefined && paths.has(host.realpath(file) ?? '');
  const isDeclaredHere = (declaration: Deployment['declaration']): boolean =>
    declaration !== undefined &&
    (isNamed(declaration.item.origin?.file) || isDeclaredHere(declaration.parent?.declaration));
  const takesPart = ({ files, declaration, folder, top }: Deployment): boolean =>
    [...files].some((path) => paths.has(path)) ||
    (!top && folders.some((each) => !escapes(each, folder))) ||
    isDeclaredHere(declaration);
  return { isNamed, takesPart };
}
