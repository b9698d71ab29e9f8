import { relative, resolve } from 'node:path';
import { decode, nodeHost } from '@krm-fleet/host-node';
import { InputError, isError, type FieldSpec } from '@krm-fleet/kubernetes';
import {
  BUILD_DIALECTS,
  Builder,
  type BuildItem,
  type Gap,
  type Kustomization,
  type Stage,
} from '@krm-fleet/kustomize';
import { engines } from '@krm-fleet/pipeline';
import { parseFile, type Host, type Text } from '@krm-fleet/runtime';
import type { YamlDocument } from '@krm-fleet/yaml';
import { overlayHost } from '../files/overlay-host.ts';
import { withoutSecrets } from '../report/without-secrets.ts';

/** The migrated files are for stock kustomize. */
export const DIALECT = BUILD_DIALECTS.kustomize.engines;

/** A resource has one index in the last three of them. */
export type Stages = Record<Stage, BuildItem[]>;

export type Outcome = { gaps: Gap[] } & (
  | { stages: Stages; varReference: FieldSpec[]; failure?: undefined }
  | { stages?: undefined; varReference?: undefined; failure: InputError }
);

/** A path as messages show it. */
export function shown(path: string): string {
  return relative(process.cwd(), path) || '.';
}

/** The files on disk, each read once, and the edits that are planned for them. Keys are real paths. */
export class Workspace {
  readonly edits = new Map<string, string>();
  /** Each path that went through a symbolic link, with where it led. */
  readonly links = new Map<string, string>();
  readonly contents = new Map<string, Buffer>();
  private readonly paths = new Map<string, string>();
  private readonly parsed = new Map<string, YamlDocument[]>();
  private readonly asItIs = this.newBuilder(nodeHost, (path, name) => this.bytes(path, name));

  /** Undefined if nothing is there. */
  find(path: string): string | undefined {
    return this.asItIs.loader.host.realpath(path);
  }

  /** The real path of a file that a build has read under this name. */
  pathOf(name: string): string {
    return this.paths.get(name) ?? resolve(name);
  }

  /** Throws InputError. */
  load(folder: string): Kustomization {
    return this.asItIs.loader.load(shown(folder), folder);
  }

  /** Throws InputError. */
  original(file: string): Text {
    return decode(this.bytes(file, shown(file)), shown(file));
  }

  /** Of a file's original text, or of a text in that. Throws InputError. */
  documents(file: string, text = this.original(file).text): YamlDocument[] {
    let documents = this.parsed.get(text);
    if (!documents) this.parsed.set(text, (documents = parseFile(shown(file), text)));
    return documents;
  }

  build({ root }: Kustomization): Promise<Outcome> {
    return buildWith(this.asItIs, root);
  }

  /** Throws InputError. */
  async buildWithEdits({ root }: Kustomization): Promise<Stages> {
    const overlay = overlayHost(
      new Map([...this.edits].map(([path, text]) => [path, { type: 'file', bytes: Buffer.from(text) }])),
    );
    const builder = this.newBuilder(overlay, (path, name) =>
      this.edits.has(path) ? Buffer.from(overlay.readBytes(path, name)) : this.bytes(path, name),
    );
    builder.loader.reuseFiles(this.asItIs.loader, new Set(this.edits.keys()));
    const { stages, failure } = await buildWith(builder, root);
    if (failure) throw failure;
    return stages;
  }

  private bytes(file: string, name: string): Buffer {
    let bytes = this.contents.get(file);
    if (!bytes) this.contents.set(file, (bytes = Buffer.from(nodeHost.readBytes(file, name))));
    return bytes;
  }

  /** Its host notes the names and links that a build goes through, and can start no program. */
  private newBuilder(tree: Host, readBytes: (path: string, name: string) => Buffer): Builder {
    const read = (path: string, name = path): Buffer => {
      this.paths.set(name, path);
      return readBytes(path, name);
    };
    const host: Host = {
      readBytes: read,
      readText: (path, name = path) => decode(read(path, name), name),
      stat: (path) => tree.stat(path),
      realpath: (path) => {
        const [named, real] = [resolve(path), tree.realpath(path)];
        if (real !== undefined && real !== named) this.links.set(named, real);
        return real;
      },
      workingFolder: () => process.cwd(),
      hasPipedInput: () => false,
      log: nodeHost.log,
    };
    return new Builder(host, engines, { dialect: 'kustomize', trace: true, stages: true, partial: true });
  }
}

async function buildWith(builder: Builder, folder: string): Promise<Outcome> {
  const { failed, stages, fields, gaps = [], problems, secrets } = await builder.build(shown(folder));
  if (!failed) return { gaps, stages: stages as Stages, varReference: fields?.specs('varReference') ?? [] };
  const relevant = problems
    .filter((problem) => isError(problem) || problem.code === 'used-here')
    // This command has no such flag.
    .map((problem) => ({
      ...problem,
      message: problem.message.replace(/, or give --load-restrictor.*/, ''),
    }));
  return { gaps, failure: InputError.of([...withoutSecrets(relevant, [...secrets])]) };
}
