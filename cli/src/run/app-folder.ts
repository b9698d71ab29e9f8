import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { nodeHost, readText } from '@krm-fleet/host-node';
import {
  FUNCTION_ANNOTATIONS,
  isFunctionConfig,
  isResource,
  isText,
  openLists,
  ownerOf,
  stampsOf,
  type Resource,
} from '@krm-fleet/kubernetes';
import { namesProgram } from '@krm-fleet/kustomize/outside';
import { allFunctions } from '@krm-fleet/pipeline';
import {
  InputError,
  assertWithinLimit,
  didYouMean,
  parseFile,
  warnIfLeftBehind,
  type Job,
  type Session,
} from '@krm-fleet/runtime';
import { addTo, isMap, type Mapping } from '@krm-fleet/yaml';
import { findFiles, type FoundFile } from '../files/find.ts';
import { isGeneratedName } from './generated.ts';
import type { GoneOwner } from './orphans.ts';

/** Spares the parsing of files that can hold no config of someone else's function, or of ours. */
const CONFIG_MARKS = [...FUNCTION_ANNOTATIONS, 'fn.krm-fleet.dev/'];

/** The custom resources of generators in and below a folder. Each runs as if its own file had been named. */
export class AppFolder {
  /** Each app, in the order of the files, with the folder of its file. */
  readonly apps = new Map<Mapping, string>();
  /** The real paths of the files that hold nothing else. */
  readonly ownFiles = new Set<string>();
  readonly generatedFiles: FoundFile[];
  /** The owners that are gone, by the real path of the folder that they were in. */
  private readonly goneOwners = new Map<string, string[]>();
  private earlierOwners = new Set<string | undefined>();
  private readonly foldersByStamp = new Map<string | undefined, string>();
  private readonly kinds = allFunctions().flatMap(({ crd, configs }) => (crd ? configs : []));

  /** Throws InputError if there is no app. */
  constructor(
    readonly name: string,
    private readonly session: Session,
  ) {
    const found = findFiles([name]);
    assertWithinLimit(found, nodeHost);
    this.generatedFiles = found.filter((file) => isGeneratedName(file.name));
    for (const file of found)
      if (!isGeneratedName(file.name)) session.reporter.attempt(() => this.read(file));
    if (this.apps.size > 0 || session.failed) return;
    const advice = 'name the file of any other config, or build a kustomization with krm-fleet build';
    throw InputError.at({ file: name }, 'invalid-config', `holds no app, such as an ExampleApp; ${advice}`);
  }

  /** The folder of the app that generated this. */
  folderOf(resource: Resource): string {
    return this.foldersByStamp.get(ownerOf(resource)) ?? this.name;
  }

  /** Warns at the end of the run of each owner whose resources no app has taken over. */
  noteGone(gone: readonly GoneOwner[]): void {
    const { resources, context } = this.session;
    this.earlierOwners = new Set(resources.all.map(ownerOf));
    for (const { owner, folder, resource } of gone) {
      addTo(this.goneOwners, folder, owner);
      warnIfLeftBehind(resource, context);
    }
  }

  /** The app's job. If it has no resources yet, it may take over those of an owner that is gone from its own folder. */
  confined(job: Job, folder: string, savesBeside: boolean): Job {
    const { workspace } = this.session;
    const stamps = isResource(job.config) ? stampsOf(job.config) : [];
    return {
      ...job,
      run: (context) => {
        if (savesBeside) workspace.folder = folder;
        const isNew = !stamps.some((stamp) => this.earlierOwners.has(stamp));
        const gone = isNew ? this.goneOwners.get(realpathSync.native(folder)) : undefined;
        workspace.goneOwners.clear();
        for (const owner of gone ?? []) workspace.goneOwners.add(owner);
        return job.run(context);
      },
    };
  }

  private read({ name, path }: FoundFile): void {
    const { sources, reporter, budget } = this.session;
    const { text } = readText(path, name);
    const marks = [...CONFIG_MARKS, ...this.kinds.flatMap(({ apiVersion, kind }) => [apiVersion, kind])];
    if (!marks.some((mark) => text.includes(mark))) return;

    let holdsMore = false;
    for (const document of parseFile(name, text, { budget })) {
      for (const { value, path: within } of openLists(document.value)) {
        const isApp = isMap(value) && this.isApp(value);
        holdsMore ||= !isApp;
        if (!isApp && !(isResource(value) && isFunctionConfig(value))) continue;
        sources.register(value, { file: name, document, path: within });
        if (!isApp) reporter.report.warning('is no app, so it is not run; name its file to run it', value);
        else this.apps.set(value, dirname(name));
        if (isApp && isResource(value)) this.foldersByStamp.set(stampsOf(value)[0], dirname(name));
      }
    }
    if (!holdsMore) this.ownFiles.add(path);
  }

  /** A misspelt app counts, so that it is refused and not left out. */
  private isApp(config: Mapping): boolean {
    const { apiVersion, kind } = config;
    if (isResource(config) && isFunctionConfig(config)) return false;
    const isOurs = this.kinds.some(
      (known) =>
        known.kind === kind ||
        (known.apiVersion === apiVersion && (!isText(kind) || didYouMean(kind, [known.kind]) !== '')),
    );
    return isOurs || (kind !== 'ConfigMap' && namesProgram(config));
  }
}
