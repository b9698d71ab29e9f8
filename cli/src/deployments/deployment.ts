import { isError, refOf, type Location, type Problem } from '@krm-fleet/kubernetes';
import {
  inputsOf,
  isNeed,
  type Builder,
  type DialectName,
  type KustomizeFault,
  type Kustomization,
  type Target,
} from '@krm-fleet/kustomize';
import { positionIn, traceAt, type Item } from '@krm-fleet/runtime';
import { formatPath, type Path } from '@krm-fleet/yaml';
import type { Cluster } from './cluster.ts';
import { isFluxKustomization } from './deployer.ts';
import { addCommonMetadata } from './flux/options.ts';
import { substitute, type Use } from './flux/substitute.ts';
import { variablesOf } from './flux/variables.ts';

export interface Rendering {
  /** In the order of gathering, which is the same each time. None after a failure. */
  items: Item[];
  problems: Problem[];
  failed: boolean;
  /** Something that needs the network or another program is left out. An info among the problems says what. */
  isPartial: boolean;
  /** Whether a `${...}` that is left in it may yet be given a value. */
  hasOpenVariables: boolean;
  /** Texts that were copied out of Secrets. */
  secrets: Set<string>;
  /** What kustomize's dialect said of itself, if traced. */
  faults: readonly KustomizeFault[];
  uses: Map<Item, Use[]>;
}

/** The Flux Kustomization or Argo CD Application that names a folder. */
export interface Declaration {
  item: Item;
  /** The deployment that applies it. */
  parent: Deployment | undefined;
  /** False if it was taken from its file, though a build may change it. */
  isFinal: boolean;
}

interface DeclaredFolder extends Declaration {
  pathField: Path;
  /** For the resources that state none. */
  namespace: string | undefined;
}

/** One set of resources that is applied as a whole. */
export class Deployment {
  /** Undefined if there is no kustomization to read. */
  readonly top: Kustomization | undefined;
  private isPartial = false;

  constructor(
    /** Its folder and, for a declared one, by what. It is the same in each revision. */
    public name: string,
    readonly builder: Builder,
    readonly target: Target,
    readonly dialect: DialectName,
    readonly cluster: Cluster,
    readonly declaration?: DeclaredFolder,
  ) {
    this.top = builder.topOf(target);
  }

  get folder(): string {
    return typeof this.target === 'string' ? this.target : this.target.folder;
  }

  /** The real paths of the files that its build reads. */
  get files(): ReadonlySet<string> {
    return this.top ? inputsOf(this.top).files : new Set();
  }

  /** Builds it anew, and does what its deployer does after that. With `trace`, each field knows its source. */
  async render({ trace = false, dialect = this.dialect } = {}): Promise<Rendering> {
    const build = () => this.builder.buildIn(dialect, this.target, { trace, partial: this.isPartial });
    let pass = await build();
    // A partial build shares no base with others, so it is the second try.
    if (!this.isPartial && pass.problems.some(({ code }) => isNeed(code))) {
      this.isPartial = true;
      pass = await build();
    }
    const { gathered, problems, failed, secrets, faults } = pass;
    const rendering: Rendering = {
      items: failed ? [] : gathered,
      problems: problems.map((problem) => (problem.file ? problem : { ...problem, ...this.place() })),
      failed,
      isPartial: problems.some(({ code }) => isNeed(code)),
      hasOpenVariables: true,
      secrets: new Set(secrets),
      faults,
      uses: new Map(),
    };
    if (this.declaration && isFluxKustomization(this.declaration.item.value))
      this.finishAsFlux(rendering, this.declaration);
    return rendering;
  }

  /** For what has no place of its own. */
  place(): Pick<Problem, 'file' | 'line' | 'column'> {
    const { declaration, top, folder } = this;
    if (!declaration) return { file: top?.file ?? folder };
    return positionIn(traceAt(declaration.item, declaration.pathField).origin);
  }

  /** The place of a resource as a whole. */
  locate(item: Item | undefined): Location {
    return item ? { resource: refOf(item.value), ...positionIn(item.origin) } : this.place();
  }

  private finishAsFlux(rendering: Rendering, { item: kustomization, isFinal }: Declaration): void {
    const variables = variablesOf(kustomization, this.cluster);
    rendering.hasOpenVariables =
      !isFinal ||
      (!!variables &&
        (!variables.isComplete || [...variables.known.values()].some(({ text }) => text === undefined)));
    if (variables) {
      const settings = { ...variables, isComplete: variables.isComplete && isFinal };
      rendering.items = rendering.items.map((built) => {
        const { item, uses, faults } = substitute(built, settings, rendering.secrets);
        if (uses.length > 0) rendering.uses.set(item, uses);
        for (const { path, ...fault } of faults) {
          const place = positionIn(traceAt(item, path).origin);
          rendering.problems.push({
            ...fault,
            ...place,
            resource: refOf(item.value),
            field: formatPath(path) || undefined,
          });
        }
        return item;
      });
    }
    for (const item of rendering.items) addCommonMetadata(item, kustomization);
    rendering.failed ||= rendering.problems.some(isError);
    if (rendering.failed) rendering.items = [];
  }
}
