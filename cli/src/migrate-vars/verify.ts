import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { errorCode } from '@krm-fleet/host-node';
import { isResource, isText, refOf, type Problem } from '@krm-fleet/kubernetes';
import { differingFields, inputsOf } from '@krm-fleet/kustomize';
import { InputError } from '@krm-fleet/runtime';
import { formatPath, parseValues, valueAt, type Value } from '@krm-fleet/yaml';
import type { Progress } from '../progress.ts';
import type { Member } from './family.ts';
import type { Occurrence } from './placeholders.ts';
import { shown, type Workspace } from './workspace.ts';

const NOT_INSTALLED = Symbol('not installed');
const MOST_DIFFERENCES = 10;

export interface Verdict {
  /** How many builds kustomize compared. Undefined if it is not on PATH. */
  compared: number | undefined;
  warnings: Problem[];
}

/** Builds each member with kustomize as it is and, in a scratch copy, with the edits. Throws InputError if they differ. */
export async function verify(
  workspace: Workspace,
  members: readonly Member[],
  filled: readonly Occurrence[],
  progress?: Progress,
): Promise<Verdict> {
  const scratch = mkdtempSync(join(tmpdir(), 'krm-fleet-migrate-'));
  try {
    copyWithEdits(workspace, members, scratch);
    const warnings: Problem[] = [];
    let compared = 0;
    // kustomize would fetch a remote base, and refuses plugins.
    const buildable = members.filter(({ gaps }) => gaps.length === 0);
    for (const [index, member] of buildable.entries()) {
      progress?.update('comparing', index, buildable.length);
      const folder = member.kustomization.root;
      const [before, after] = await Promise.all([build(folder), build(join(scratch, folder))]);
      if (before === NOT_INSTALLED || after === NOT_INSTALLED) return { compared: undefined, warnings };
      const file = shown(folder);
      if (before === undefined) {
        const message = `kustomize cannot build this as it is; run kustomize build ${file} to see why`;
        if (member.isNamed) throw refusal([{ severity: 'error', code: 'migrate-vars', file, message }]);
        if (!member.isBase) warnings.push({ severity: 'warning', code: 'migrate-vars', file, message });
        continue;
      }
      if (after === undefined)
        throw refusal([
          {
            severity: 'error',
            code: 'migrate-vars',
            file,
            message: 'kustomize cannot build the migrated files',
          },
        ]);
      const problems =
        before === after
          ? []
          : compare(
              before,
              after,
              filled.filter((each) => each.member === member),
            );
      if (problems.length > 0)
        throw refusal(problems.slice(0, MOST_DIFFERENCES).map((problem) => ({ ...problem, file })));
      compared++;
    }
    return { compared, warnings };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function refusal(problems: Problem[]): InputError {
  return InputError.of([
    ...problems,
    { severity: 'error', code: 'migrate-vars', message: 'nothing was written: every file is as it was' },
  ]);
}

function copyWithEdits(
  { contents, edits, links }: Workspace,
  members: readonly Member[],
  scratch: string,
): void {
  const files = new Set(members.flatMap(({ kustomization }) => [...inputsOf(kustomization).files]));
  const inputs = [...contents].filter(([file]) => files.has(file));
  for (const [file, content] of new Map<string, Buffer | string>([...inputs, ...edits])) {
    mkdirSync(dirname(join(scratch, file)), { recursive: true });
    writeFileSync(join(scratch, file), content);
  }
  for (const [link, target] of links) {
    if (existsSync(join(scratch, link)) || !existsSync(join(scratch, target))) continue;
    mkdirSync(dirname(join(scratch, link)), { recursive: true });
    symlinkSync(join(scratch, target), join(scratch, link));
  }
}

/** Undefined if the build fails. kustomize's own message is not passed on, since it can quote a Secret. */
async function build(folder: string): Promise<string | undefined | typeof NOT_INSTALLED> {
  try {
    return (
      await promisify(execFile)('kustomize', ['build', folder], { maxBuffer: Infinity, env: process.env })
    ).stdout;
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? NOT_INSTALLED : undefined;
  }
}

function compare(before: string, after: string, filled: readonly Occurrence[]): Problem[] {
  // A new name can move a resource, so the ones that are unchanged are set aside before the rest are paired.
  const [old, now] = [resourcesOnlyIn(before, after), resourcesOnlyIn(after, before)];
  const message = "kustomize's output would change here";
  if (old.length !== now.length)
    return [{ severity: 'error', code: 'migrate-vars', message: 'kustomize would print other resources' }];
  const expected = new Set(filled.map(({ template }) => formatPath(template.path)));
  const mentionsVar = (value: Value | undefined): boolean => isText(value) && value.includes('$(');
  return old.flatMap((resource, index) =>
    differingFields(resource, now[index])
      .filter(({ path }) => !expected.has(formatPath(path)) || !mentionsVar(valueAt(resource, path)))
      .map(({ path }): Problem => ({
        severity: 'error',
        code: 'migrate-vars',
        resource: isResource(resource) ? refOf(resource) : undefined,
        field: formatPath(path),
        message,
      })),
  );
}

function resourcesOnlyIn(output: string, other: string): Value[] {
  const shared = new Set(other.split(/^---\n/m));
  return output
    .split(/^---\n/m)
    .filter((document) => !shared.has(document))
    .flatMap((text) => parseValues(text));
}
