import { readText } from '@krm-fleet/host-node';
import { hasKustomizationName, nameOf, type Problem } from '@krm-fleet/kubernetes';
import { positionAt } from '@krm-fleet/yaml';
import { helperFilesOf, readKustomization } from '../files/kustomizations.ts';
import type { Execution } from './execute.ts';

const NAME_FIELD = /\bname["']?: *["']?([\w.:/-]+)/g;

/** Kustomizations and their patches are left alone, so a rename can leave them without a target. */
export function stalePatches({ session, found }: Execution): Problem[] {
  const { resources } = session;
  const oldNames = new Set(
    resources.all.flatMap((resource) => resources.previousIds(resource).map(({ name }) => name)),
  );
  for (const resource of resources.all) oldNames.delete(nameOf(resource));
  if (oldNames.size === 0) return [];

  const helpers = helperFilesOf(found);
  const leftAlone = found.filter(
    ({ name, path, named }) =>
      !named && (helpers.has(path) || (hasKustomizationName(name) && readKustomization(name) !== undefined)),
  );
  return leftAlone.flatMap(({ name: file, path }): Problem[] => {
    const text = session.reporter.attempt(() => readText(path, file).text) ?? '';
    const mention = [...text.matchAll(NAME_FIELD)].find(([, name = '']) => oldNames.has(name));
    if (!mention) return [];
    const message = `is left as it is, but names "${mention[1]}", which this run renames; update it to match`;
    return [{ severity: 'warning', code: 'stale-patch', message, file, ...positionAt(text, mention.index) }];
  });
}
