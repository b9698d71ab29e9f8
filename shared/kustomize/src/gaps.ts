import { InputError, type Location, type Problem } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import type { Mapping } from '@krm-fleet/yaml';
import type { Step } from './engines.ts';
import type { Kustomization } from './load/kustomization.ts';

/** What a partial build leaves out, since it needs the network or another program. */
export interface Gap {
  kustomization: Kustomization;
  location: Location;
  what: string;
}

/** A kustomization's plugins are prepared only once. */
const pluginGaps = new WeakMap<Kustomization, Gap[]>();

function gapAt(kustomization: Kustomization, what: string, where: object, field?: string): Gap {
  const { file, line, column } = kustomization.context.files.sources.locate(where, field ? [field] : []);
  return { kustomization, location: { file, line, column }, what };
}

/** The gaps that one partial build has met. */
export class Gaps {
  readonly found: Gap[] = [];

  /** Gives the configs that need no other program. */
  builtinsAmong(configs: readonly Mapping[], owner: Kustomization, list: string): Mapping[] {
    const plugins = configs.filter(({ apiVersion }) => apiVersion !== 'builtin');
    const gaps = plugins.map((config) => gapAt(owner, `a ${list.replace(/s$/, '')} plugin`, config));
    pluginGaps.set(owner, [...(pluginGaps.get(owner) ?? []), ...gaps]);
    return configs.filter((config) => !plugins.includes(config));
  }

  /** Notes the gaps of a kustomization whose plugins are prepared, and gives its other problems. */
  meet(kustomization: Kustomization, problems: readonly Problem[]): Problem[] {
    const { config } = kustomization;
    for (const { code, file, line, column } of problems)
      if (code === 'remote')
        this.found.push({ kustomization, location: { file, line, column }, what: 'a remote resource' });
    for (const field of ['helmCharts', 'helmChartInflationGenerator'] as const)
      if (config[field]?.length) this.found.push(gapAt(kustomization, `\`${field}\``, config, field));
    this.found.push(...(pluginGaps.get(kustomization) ?? []));
    return problems.filter(({ code }) => code !== 'remote');
  }

  /** With resources out of sight, a patch or a replacement that finds nothing is no fault. */
  tolerant({ run }: Step): Step['run'] {
    if (this.found.length === 0) return run;
    return (context, layer) => {
      const rule = (...args: Parameters<Context['rule']>) => unlessFailing(() => context.rule(...args));
      return unlessFailing(() => run(Object.create(context, { rule: { value: rule } }) as Context, layer));
    };
  }
}

/** Undefined if the work throws InputError. */
export function unlessFailing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
