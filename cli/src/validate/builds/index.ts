import { dirname } from 'node:path';
import { Links, isKustomization, namespaceOf, type Resource } from '@krm-fleet/kubernetes';
import { findItem, setOf, type Item } from '@krm-fleet/runtime';
import type { Path } from '@krm-fleet/yaml';
import type { Validator } from '@krm-fleet/validator';
import type { Deployment, Rendering } from '../../deployments/index.ts';
import { hasKustomization } from '../../deployments/flux/folder.ts';
import { diskHost } from '../../files/folder-host.ts';
import type { Progress } from '../../progress.ts';
import { checkResource } from '../check.ts';
import { isExtension, type Found } from '../inputs.ts';
import type { BuildSummary, Outcome } from '../results.ts';
import type { Scope } from '../scope.ts';
import { overlaps } from '../unknown-values.ts';
import { Collector } from './collector.ts';
import { duplicatesIn } from './duplicates.ts';
import { compareWithRight, type KustomizeFault } from './kustomize-faults.ts';
import type { Observation } from './observation.ts';
import { missingPorts } from './ports.ts';
import { lacksOf, type Build, type Lack } from './references.ts';
import { Supply } from './supply.ts';
import { EntryUsers, isUnmatched } from './unmatched.ts';
import { Verdicts } from './verdicts.ts';

interface Setting {
  validator: Validator;
  /** The resources of the named files that no build uses. */
  loose: readonly Resource[];
  found: Found;
  progress: Progress;
}

/** Adds the builds of a scope to the outcome of the other files. Only a build with a finding is traced. */
export async function judgeBuilds(scope: Scope, setting: Setting, outcome: Outcome): Promise<Outcome> {
  const judge = new Judge(scope, setting, outcome.concealed);
  for (const [index, deployment] of scope.judged.entries()) {
    setting.progress.update('building', index, scope.judged.length);
    await judge.add(deployment);
  }
  judge.addUnbuilt();
  await judge.settleLacks();
  judge.dropEntriesInUse();
  const { results, findings } = judge.collector;
  const notes = new Map(scope.notes.map((note) => [JSON.stringify(note), note]));
  const read = setting.found.files.filter(({ path }) => scope.used.has(path)).map(({ name }) => name);
  return {
    ...outcome,
    results: [...outcome.results, ...results.values()],
    findings: [...outcome.findings, ...notes.values(), ...findings.values()],
    builds: judge.builds,
    files: [...new Set([...outcome.files, ...read])],
  };
}

function buildOf(items: readonly Item[], namespace?: string, isPartial = false): Build {
  const resources = setOf(items);
  return { items, resources, links: new Links(resources), namespace, isPartial };
}

class Judge {
  readonly collector = new Collector();
  readonly builds: BuildSummary[] = [];
  private readonly verdicts: Verdicts;
  private readonly supply: Supply;
  private readonly failed: Deployment[] = [];
  private readonly builtFiles = new Set<string>();
  private readonly lacks = new Map<Deployment, Lack[]>();

  constructor(
    private readonly scope: Scope,
    private readonly setting: Setting,
    private readonly concealed: Set<string>,
  ) {
    this.verdicts = new Verdicts(setting.validator);
    this.supply = new Supply(scope.all);
  }

  async add(deployment: Deployment): Promise<void> {
    const { collector } = this;
    const { name } = deployment;
    const [rendering, build] = await this.render(deployment);
    const { items, problems, failed, isPartial } = rendering;
    let known: Rendering | undefined;
    const traced = async (): Promise<Rendering> => (known ??= await deployment.render({ trace: true }));
    this.builds.push({ name, status: failed ? 'failed' : isPartial ? 'partial' : 'built' });
    const told = problems.some(({ resource }) => resource && !isKustomization({ ...resource }))
      ? (await traced()).problems
      : problems;
    // What an entry matches may be in the part that is not built.
    const isWhole = items.length > 0 && !isPartial;
    collector.addProblems(
      name,
      told.filter((problem) => problem.code !== 'unused-var' && (isWhole || !isUnmatched(problem))),
    );
    if (failed) return void this.failed.push(deployment);
    for (const path of deployment.files) this.builtFiles.add(path);

    const comparison =
      deployment.dialect === 'kustomize' ? await compareWithRight(deployment, rendering, traced) : undefined;
    const faultsAt = (index: number, path: Path): KustomizeFault[] =>
      (comparison?.faults.get(index) ?? []).filter((fault) => overlaps(fault.path, path));
    collector.addProblems(name, comparison?.problems ?? []);
    for (const { severity, ...fault } of [...(comparison?.faults.values() ?? [])].flat())
      if (severity) collector.addObservation(name, { severity, ...fault }, await traced());

    for (const [index, checks] of this.verdicts.of(rendering).entries()) {
      const item = items[index];
      if (!item || this.isOnlyLoaded(item)) continue;
      for (const check of checks) {
        const faults = check.verdict.faults.map((fault) => ({
          ...fault,
          notes: faultsAt(index, [...check.at, ...fault.path])
            .filter(({ severity }) => !severity)
            .map(({ message }) => message),
        }));
        collector.addCheck(name, item, check, faults, faults.length > 0 ? await traced() : undefined, index);
      }
    }
    for (const observation of [...duplicatesIn(build), ...missingPorts(build)])
      collector.addObservation(name, observation, await traced());

    const lacks = lacksOf(build).filter(
      ({ index, path }) => !faultsAt(index, path.slice(0, -1)).some(({ severity }) => severity),
    );
    if (lacks.length > 0) this.lacks.set(deployment, lacks);
  }

  /** Of the files that only failed builds read, only unknown fields are reported: a build might have mended the rest. */
  addUnbuilt(): void {
    const { sources } = this.scope;
    const byPath = new Map(sources.files.map((file) => [file.path, file]));
    for (const { name, files } of this.failed)
      for (const path of files) {
        const file = this.builtFiles.has(path) ? undefined : byPath.get(path);
        for (const item of file ? sources.resourcesIn(file) : [])
          for (const check of checkResource(item.value, item.origin, this.setting.validator, true)) {
            const faults = check.verdict.faults.filter(({ type }) => type === 'unknownField');
            if (faults.length > 0)
              this.collector.addCheck(name, item, check, faults, { items: [item], uses: new Map() }, 0);
          }
      }
  }

  /** What one build lacks, another build or a plain file may supply. */
  async settleLacks(): Promise<void> {
    if (this.lacks.size === 0) return;
    const { all, judged, sources, used } = this.scope;
    const { found, loose } = this.setting;
    const isJudged = new Set(judged);
    for (const deployment of all) if (!isJudged.has(deployment)) await this.render(deployment);
    const outside = sources.files.filter(
      ({ path }) => !used.has(path) && !found.inFirst.has(path) && !found.inOthers.has(path),
    );
    const plain = [
      ...loose.flatMap((resource) => findItem(resource) ?? []),
      ...outside.flatMap((file) => sources.resourcesIn(file)),
    ];
    // A file beside a kustomization that does not list it is applied by nothing.
    const applied = plain.filter(
      ({ origin }) => !origin || !hasKustomization(dirname(origin.file), diskHost),
    );
    this.supply.add(applied, buildOf(applied).links, (item) => item);

    for (const [deployment, lacks] of this.lacks) {
      const observations = lacks.flatMap(({ messageGiven, ...lack }): Observation[] => {
        const message = messageGiven(this.supply);
        return message === undefined ? [] : [{ ...lack, severity: 'warning', message }];
      });
      if (observations.length === 0) continue;
      const traced = await deployment.render({ trace: true });
      for (const observation of observations)
        this.collector.addObservation(deployment.name, observation, traced);
    }
  }

  dropEntriesInUse(): void {
    const { findings } = this.collector;
    const unmatched = [...findings].filter(([, finding]) => isUnmatched(finding));
    if (unmatched.length === 0) return;
    const users = new EntryUsers(this.scope.all);
    for (const [key, finding] of unmatched) {
      const idleIn = new Set(finding.builds);
      if (users.of(finding).some((name) => !idleIn.has(name))) findings.delete(key);
    }
  }

  private async render(deployment: Deployment): Promise<[Rendering, Build]> {
    const rendering = await deployment.render();
    const { items, secrets, isPartial, failed } = rendering;
    for (const secret of secrets) this.concealed.add(secret);
    const build = buildOf(items, deployment.declaration?.namespace, isPartial);
    this.supply.add(items, build.links, (item) => this.verdicts.representative(item));
    if (isPartial || failed)
      this.supply.addBroken([
        deployment.top?.config.namespace,
        ...items.map(({ value }) => namespaceOf(value)),
      ]);
    return [rendering, build];
  }

  /** As in Crossplane, the schemas and packages in the first of several arguments are not judged. */
  private isOnlyLoaded({ value, origin }: Item): boolean {
    const { inFirst, inOthers } = this.setting.found;
    const path =
      inFirst.size > 0 && origin && isExtension(value) ? diskHost.realpath(origin.file) : undefined;
    return path !== undefined && inFirst.has(path) && !inOthers.has(path);
  }
}
