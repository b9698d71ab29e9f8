import { statSync } from 'node:fs';
import type { Problem } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import type { FileChange } from '../files/write.ts';
import { loadFamily, type Family } from './family.ts';
import { Workspace, shown } from './model/workspace.ts';
import { planMigration, type Plan } from './plan.ts';
import { reasonAt } from './uses.ts';
import { verify } from './verify.ts';

export interface Migration {
  changes: FileChange[];
  problems: Problem[];
  vars: { replaced: number; unused: number; kept: number };
  /** How many builds kustomize compared. Undefined if it did not run. */
  compared: number | undefined;
}

export interface MigrateOptions {
  /** Where to look for other kustomizations that share files with this one. */
  root?: string | undefined;
  withKustomize: boolean;
}

/** Works out the edits, and writes nothing. Throws InputError. */
export async function migrate(
  directory: string,
  { root, withKustomize }: MigrateOptions,
): Promise<Migration> {
  const workspace = new Workspace();
  const folderAt = (name: string): string => {
    const folder = workspace.find('.', name);
    if (folder === undefined) throw InputError.at({ file: name }, 'invalid-config', 'no such folder');
    if (!statSync(folder).isDirectory())
      throw InputError.at({ file: name }, 'invalid-config', 'is not a folder; name the folder that holds it');
    return folder;
  };
  const family = loadFamily(workspace, folderAt(directory), root === undefined ? undefined : folderAt(root));
  const plan = planMigration(workspace, family);

  const changes = [...workspace.edits]
    .map(([path, after]): FileChange => {
      const { text, ...form } = workspace.contents.has(path) ? workspace.original(path) : { text: undefined };
      return { name: shown(path), path, before: text, after, ...form };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const needsCheck = withKustomize && changes.length > 0 && family.members.length > 0;
  const verdict = needsCheck ? await verify(workspace, family.members, plan.filled) : undefined;
  const [unused, kept] = [plan.unused.size, plan.kept.size];
  return {
    changes,
    problems: [...family.warnings, ...(verdict?.warnings ?? []), ...describe(family, plan)],
    vars: { replaced: family.candidates.size - unused - kept, unused, kept },
    compared: verdict?.compared,
  };
}

function describe({ candidates }: Family, { kept, unused, filled, notes }: Plan): Problem[] {
  const vars = [...candidates].flatMap(([key, entry]): Problem[] => {
    const [name, reason] = [entry.get('name').text, kept.get(key)];
    if (reason)
      return [
        {
          severity: 'warning',
          code: 'migrate-vars',
          ...reason,
          message: `var ${name} stays: ${reason.message}`,
        },
      ];
    return unused.has(key)
      ? [
          {
            severity: 'info',
            code: 'migrate-vars',
            ...entry.location,
            message: `var ${name} is unused, so it is only removed`,
          },
        ]
      : [];
  });
  const bases = filled.map((landing): Problem => {
    const base = shown(landing.member.kustomization.folder);
    return {
      severity: 'info',
      code: 'migrate-vars',
      ...reasonAt(
        landing.member,
        landing,
        `built alone, ${base} now prints a value here, not an unresolved $(NAME)`,
      ),
    };
  });
  return [...notes, ...bases, ...vars];
}
