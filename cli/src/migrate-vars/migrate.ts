import { statSync } from 'node:fs';
import type { Problem } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import type { FileChange } from '../files/write.ts';
import type { Progress } from '../progress.ts';
import { loadFamily, type Family } from './family.ts';
import { planMigration, type MigrationPlan } from './plan.ts';
import { locationOf } from './trace.ts';
import { reasonAt } from './uses.ts';
import { verify } from './verify.ts';
import { Workspace, shown } from './workspace.ts';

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
  progress?: Progress;
}

/** Works out the edits, and writes nothing. Throws InputError. */
export async function migrate(
  directory: string,
  { root, withKustomize, progress }: MigrateOptions,
): Promise<Migration> {
  const workspace = new Workspace();
  const folderAt = (name: string): string => {
    const folder = workspace.find(name);
    if (folder === undefined) throw InputError.at({ file: name }, 'invalid-config', 'no such folder');
    if (!statSync(folder).isDirectory())
      throw InputError.at({ file: name }, 'invalid-config', 'is not a folder; name the folder that holds it');
    return folder;
  };
  const family = await loadFamily(
    workspace,
    folderAt(directory),
    root === undefined ? undefined : folderAt(root),
  );
  progress?.update('planning');
  const plan = await planMigration(workspace, family);

  const changes = [...workspace.edits]
    .map(([path, after]): FileChange => {
      const { text, ...form } = workspace.contents.has(path) ? workspace.original(path) : { text: undefined };
      return { name: shown(path), path, before: text, after, ...form };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const needsCheck = withKustomize && changes.length > 0 && family.members.length > 0;
  const verdict = needsCheck ? await verify(workspace, family.members, plan.filled, progress) : undefined;
  const [unused, kept] = [plan.unused.size, plan.kept.size];
  return {
    changes,
    problems: [...family.warnings, ...(verdict?.warnings ?? []), ...describe(family, plan)],
    vars: { replaced: family.candidates.size - unused - kept, unused, kept },
    compared: verdict?.compared,
  };
}

function describe({ candidates }: Family, { kept, unused, filled, notes }: MigrationPlan): Problem[] {
  const vars = [...candidates].flatMap(([declaration, owner]): Problem[] => {
    const [name, reason] = [declaration.name, kept.get(declaration)];
    if (reason)
      return [
        {
          severity: 'warning',
          code: 'migrate-vars',
          ...reason,
          message: `var ${name} stays: ${reason.message}`,
        },
      ];
    return unused.has(declaration)
      ? [
          {
            severity: 'info',
            code: 'migrate-vars',
            ...locationOf(declaration, owner),
            message: `var ${name} is unused, so it is only removed`,
          },
        ]
      : [];
  });
  const bases = filled.map(({ member, template }): Problem => {
    const base = shown(member.kustomization.root);
    return {
      severity: 'info',
      code: 'migrate-vars',
      ...reasonAt(
        member,
        template,
        `built alone, ${base} now prints a value here, not an unresolved $(NAME)`,
      ),
    };
  });
  return [...notes, ...bases, ...vars];
}
