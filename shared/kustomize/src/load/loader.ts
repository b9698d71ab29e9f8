import {
  isKustomization,
  isResource,
  InputError,
  KUSTOMIZATION_FILES,
  isText,
  type Problem,
} from '@krm-fleet/kubernetes';
import { ResourceSet, Sources, parseFile, type ConfigContext, type Host } from '@krm-fleet/runtime';
import { loadConfiguration, type Configuration } from '@krm-fleet/transform';
import {
  describeType,
  equal,
  isMap,
  keysOf,
  newMap,
  type Mapping,
  type ParseOptions,
  type YamlDocument,
} from '@krm-fleet/yaml';
import { isAbsolute, join, resolve } from 'pathe';
import type { Engines } from '../engines.ts';
import { chartSteps } from '../outside/charts.ts';
import { isHttpUrl } from '../outside/git-url.ts';
import { Outside, type OutsideOptions } from '../outside/outside.ts';
import { Remote } from '../outside/remote.ts';
import { KustomizationFiles } from './files.ts';
import { basesOf, type Entry, type Kustomization } from './kustomization.ts';
import { loadPluginEntries } from './plugin-configs.ts';
import { KustomizationPreparer, Refusals, reportOurSpellings } from './refusals.ts';
import { ResourceFile } from './resource-file.ts';
import { COMPONENT, KUSTOMIZATION, type KustomizationConfig } from './schema.ts';

/** Each level takes some of the stack. */
export const MAX_DEPTH = 500;
const NOT_A_KUSTOMIZATION = 'not-a-kustomization';

export interface LoadOptions extends OutsideOptions {
  /** Lets a kustomization name files outside its folder. */
  unrestricted?: boolean | undefined;
}

/** A folder whose kustomization is changed in memory before it is checked, as Flux and Argo CD change it on disk. */
export interface Amended {
  folder: string;
  /** `config` is empty if the folder has none. May throw InputError. */
  amend: (config: Mapping, sources: Sources) => void;
}

type Place = Pick<Kustomization, 'root' | 'folder' | 'file' | 'context' | 'refusals'>;

/** Reads kustomizations, each once. Their faults are kept with them, to be reported by each build that meets them. */
export class Loader {
  readonly outside: Outside;
  private readonly remote: Remote;
  private readonly kustomizations = new Map<string, Kustomization>();
  private readonly resourceFiles = new Map<string, ResourceFile>();
  /** The folders that are being read, outermost first. */
  private readonly open = new Map<string, string>();
  private readonly run: ConstructorParameters<typeof KustomizationFiles>[2];

  constructor(
    readonly host: Host,
    readonly engines: Engines,
    readonly options: LoadOptions = {},
    readonly sources = new Sources(),
  ) {
    this.run = { host, sources, resources: new ResourceSet() };
    this.outside = new Outside(host, options);
    this.remote = new Remote(this.outside);
  }

  /** Takes over the files of resources that another loader has parsed, but for those at the changed paths. */
  reuseFiles(other: Loader, changed: ReadonlySet<string>): void {
    for (const [path, file] of other.resourceFiles)
      if (!changed.has(path)) this.resourceFiles.set(path, file);
  }

  /** For a folder or a git URL that the user has named. Throws InputError. */
  loadTop(name: string | Amended): Kustomization {
    if (typeof name !== 'string') return this.load(name.folder, name.folder, name.amend);
    const cloned = this.host.stat(name) ? undefined : this.remote.folderAt(name, false);
    return cloned ? this.load(cloned.shown, cloned.path) : this.load(name);
  }

  /** `folder` is how messages show the folder at `path`. Throws InputError if there is no kustomization to read. */
  load(folder: string, path = folder, amend?: Amended['amend']): Kustomization {
    const root = this.host.realpath(path);
    if (root === undefined) throw new InputError(`"${folder}" does not exist`, undefined, [], 'missing-file');
    if (this.open.has(root)) {
      const circle = [...this.open.values()].slice([...this.open.keys()].indexOf(root));
      const message = `the kustomizations use each other in a cycle: ${[...circle, circle[0]].join(' > ')}`;
      throw new InputError(message, undefined, [], 'cycle');
    }
    let kustomization = amend ? undefined : this.kustomizations.get(root);
    if (kustomization) return kustomization;
    if (this.open.size >= MAX_DEPTH)
      throw new InputError(
        `bases are nested past the limit of ${MAX_DEPTH} levels`,
        undefined,
        [],
        'over-limit',
      );
    this.open.set(root, folder);
    try {
      kustomization = this.read(root, folder, amend);
    } finally {
      this.open.delete(root);
    }
    if (!amend) this.kustomizations.set(root, kustomization);
    return kustomization;
  }

  /** For a kustomization that is a function's config, and has been checked as one. */
  adopt(config: KustomizationConfig, context: ConfigContext): Kustomization {
    this.outside.isInFunction = true;
    const { folder } = context.files;
    const root = this.host.realpath(folder) ?? folder;
    this.open.set(root, folder);
    return this.assemble(config, {
      root,
      folder,
      file: folder,
      context,
      refusals: new Refusals(this.sources),
    });
  }

  private read(root: string, folder: string, amend: Amended['amend'] | undefined): Kustomization {
    const files = new KustomizationFiles(folder, root, this.run, !this.options.unrestricted, this.remote);
    const [name, other] = KUSTOMIZATION_FILES.filter((each) => files.isFile(each));
    const isFolder = name !== undefined || this.host.stat(root)?.type === 'folder';
    if (name === undefined && !(amend && isFolder)) {
      const advice = isFolder ? 'has no kustomization.yaml' : 'is not a folder';
      throw new InputError(`"${folder}" ${advice}`, undefined, [], 'missing-file');
    }
    if (other !== undefined) throw new InputError(`"${folder}" has both ${name} and ${other}; remove one`);

    const refusals = new Refusals(this.sources);
    const context = new KustomizationPreparer(refusals, this.sources, files);
    const place = { root, folder, file: join(folder, name ?? '.'), context, refusals };
    const written = context.attempt(() => {
      const own = name === undefined ? newMap() : this.readConfig(files.text(name), place);
      amend?.(own, this.sources);
      return own;
    });
    const config =
      written && (context.attempt(() => this.checkConfig(written, place)) ?? this.salvage(written));
    context.ignoresUnknownFields = true;
    const isForeign = refusals.common.problems.some(({ code }) => code === NOT_A_KUSTOMIZATION);
    return Object.assign(this.assemble(config ?? {}, place, { schema: 'kustomize' }), { isForeign });
  }

  private readConfig(text: string, { file, refusals }: Place): Mapping {
    const repeated: Problem[] = [];
    const parse = (winner: 'first' | 'last'): YamlDocument[] =>
      parseFile(file, text, {
        schema: 'kustomization',
        onDuplicateKey(key, position) {
          const message = `the key "${key}" is given twice, and kustomize skips the first; join the two`;
          if (winner === 'last')
            repeated.push({ severity: 'error', code: 'invalid-yaml', message, file, ...position });
          return winner;
        },
      }).filter(({ value }) => value !== null);
    const [document, second] = parse('last');
    // Nothing is lost where both say the same.
    if (repeated.length > 0 && !equal(parse('first')[0]?.value, document?.value))
      for (const problem of repeated) refusals.ours.add(problem);
    const config = document?.value ?? newMap();
    if (!isMap(config))
      throw InputError.at(
        { file },
        'invalid-config',
        `a kustomization must be a map, but this is ${describeType(config)}`,
      );
    if (document) this.sources.register(config, { file, document, path: [] });
    if (second)
      refusals.common.add({
        severity: 'warning',
        code: 'invalid-config',
        message: 'only its first document is read',
        file,
      });
    return config;
  }

  private checkConfig(config: Mapping, { file, context, refusals }: Place): KustomizationConfig | undefined {
    if (isResource(config) && config.spec !== undefined && !isKustomization(config))
      throw new InputError(
        `this is a resource of ${config.apiVersion}, and no kustomization`,
        config,
        [],
        NOT_A_KUSTOMIZATION,
      );
    const { shape } = this.engines;
    reportOurSpellings(config, shape.schema, refusals.theirs);
    if (!context.check(config, shape)) return undefined;
    if (keysOf(config).every((key) => key === 'apiVersion' || key === 'kind' || config[key] === ''))
      throw InputError.at(
        { file },
        'invalid-config',
        'is empty; for one that builds nothing, write `resources: []`',
      );
    const { apiVersion, kind } = config.kind === COMPONENT.kind ? COMPONENT : KUSTOMIZATION;
    if (config.kind && config.kind !== kind)
      throw new InputError('must be Kustomization or Component', config, ['kind']);
    if (config.apiVersion && config.apiVersion !== apiVersion)
      throw new InputError(`must be ${apiVersion} for a ${kind}`, config, ['apiVersion']);
    return config as KustomizationConfig;
  }

  /** Whoever asks for partial builds also wants to know what a refused kustomization uses. */
  private salvage(refused: Mapping): KustomizationConfig {
    const config: KustomizationConfig = {};
    for (const field of this.options.partial ? (['resources', 'bases', 'components'] as const) : []) {
      const list = refused[field];
      if (Array.isArray(list) && list.every(isText)) config[field] = list;
    }
    this.sources.registerPart(config, refused);
    return config;
  }

  private assemble(config: KustomizationConfig, place: Place, parse?: ParseOptions): Kustomization {
    const { context } = place;
    const entries = (field: 'resources' | 'bases' | 'components'): Entry[] =>
      (config[field] ?? []).flatMap(
        (text, index) =>
          context.attempt(() => this.entry(text, [config, field, index], place), config, [field, index]) ??
          [],
      );
    const configurations = (field: 'configurations' | 'crds'): Configuration[] =>
      (config[field] ?? []).flatMap(
        (name, index, list) =>
          context.attempt(
            () => {
              // Here a file that cannot be had gets the entry's line.
              if (typeof name === 'string' && context instanceof KustomizationPreparer)
                context.files.pathOf(name);
              return loadConfiguration({ [field]: list.slice(index, index + 1) }, context);
            },
            config,
            [field, index],
          ) ?? [],
      );
    const plugins = (field: keyof Kustomization['plugins']) =>
      loadPluginEntries(config[field] ?? [], context, (text) => this.baseAt(text, place, true));
    const swaggerFile = config.openapi?.path;
    const readSwagger = (): Mapping | undefined => context.files.read(swaggerFile ?? '').find(isMap);

    const kustomization: Kustomization = {
      config,
      ...place,
      isComponent: config.kind === COMPONENT.kind,
      resources: [...entries('resources'), ...entries('bases')],
      components: entries('components'),
      configurations: configurations('configurations'),
      crds: configurations('crds'),
      swagger: isText(swaggerFile) ? context.attempt(readSwagger, config, ['openapi', 'path']) : undefined,
      ...this.engines.prepare(config, context, parse),
      plugins: {
        generators: plugins('generators'),
        transformers: plugins('transformers'),
        validators: plugins('validators'),
      },
      uses: 1,
      bytes: 0,
      dependsOnUser: isText(swaggerFile) || !!(config.helmCharts ?? config.helmChartInflationGenerator),
    };
    kustomization.generators.push(...chartSteps(config, place, this));
    for (const entry of kustomization.resources) if ('file' in entry) kustomization.bytes += entry.file.size;
    for (const { base } of basesOf(kustomization)) {
      kustomization.uses += base.uses;
      kustomization.bytes += base.bytes;
      kustomization.dependsOnUser ||= base.dependsOnUser;
    }
    return kustomization;
  }

  private entry(text: string, from: Entry['from'], place: Place): Entry {
    const wantsComponent = from[1] === 'components';
    const base = this.baseAt(text, place, !wantsComponent);
    if (base && base.isComponent !== wantsComponent && base.refusals.common.errorCount === 0) {
      const [kind, field] = base.isComponent ? ['Component', 'components'] : ['Kustomization', 'resources'];
      throw new InputError(`"${text}" is a ${kind}; list it under ${field}`);
    }
    if (base) return { from, text, base };
    const { files } = place.context;
    // Under a host the files come as items, and a container has none.
    const path = place.context instanceof KustomizationPreparer || wantsComponent ? files.pathOf(text) : text;
    if (wantsComponent) throw new InputError(`"${text}" is a file, but a Component is named by its folder`);
    let file = this.resourceFiles.get(path);
    if (!file) {
      file = new ResourceFile(
        files.shown(text),
        this.host.stat(path)?.size ?? 0,
        () => files.text(text),
        this.host,
      );
      this.resourceFiles.set(path, file);
    }
    return { from, text, file };
  }

  /** Undefined unless the text names a folder, here or in a git repository. */
  private baseAt(text: string, { root, folder }: Place, mayBeFile: boolean): Kustomization | undefined {
    const path = resolve(root, text);
    const type = this.host.stat(path)?.type;
    if (isHttpUrl(text)) this.outside.requireNetwork(text);
    const cloned = type === 'file' ? undefined : this.remote.folderAt(text, mayBeFile);
    if (cloned) return this.load(cloned.shown, cloned.path);
    if (type !== 'folder') return undefined;
    if (isAbsolute(text))
      throw new InputError(`"${text}" is absolute; name a base by its path from this folder`);
    const clone = this.remote.cloneHolding(root);
    if (clone) this.remote.assertWithin(clone, path, text);
    return this.load(join(folder, text), path);
  }
}
