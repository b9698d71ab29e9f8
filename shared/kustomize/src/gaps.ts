import { InputError, type Location, type Problem } from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import type { Step } from './engines.ts';
import type { Kustomization } from './load/kustomization.ts';
import { PROGRAM_FAILED, isNeed } from './outside/outside.ts';
import type { PluginList } from './outside/plugin-step.ts';

/** What a partial build leaves out, since it needs the network or another program. */
export interface Gap {
  kustomization: Kustomization;
  location: Location;
  what: string;
}

/** The gaps that one partial build has met. Each is reported as an info, with the code of what it needs. */
export class Gaps {
  readonly found: Gap[] = [];

  /** Notes the gaps among the problems of a kustomization, which are then no errors. */
  meet(kustomization: Kustomization, problems: readonly Problem[]): Problem[] {
    return problems.map((problem) => {
      const { code, file, line, column } = problem;
      if (!isNeed(code)) return problem;
      this.found.push({ kustomization, location: { file, line, column }, what: 'a remote resource' });
      return { ...problem, severity: 'info' };
    });
  }

  /** With resources out of sight, a patch or a replacement that finds nothing is no fault. */
  tolerant(step: Step, kustomization: Kustomization, list: PluginList): Step['run'] {
    return async (context, layer) => {
      const hasGaps = this.found.length > 0;
      const rule = (...args: Parameters<Context['rule']>) => unlessFailing(() => context.rule(...args));
      try {
        await step.run(
          hasGaps ? (Object.create(context, { rule: { value: rule } }) as Context) : context,
          layer,
        );
      } catch (error) {
        if (!(error instanceof InputError) || error.code === PROGRAM_FAILED) throw error;
        if (isNeed(error.code)) {
          const [where, ...path] = step.from;
          const { file, line, column } = kustomization.context.files.sources.locate(where, path);
          const what = step.plugin ? `a ${list.replace(/s$/, '')} plugin` : '`helmCharts`';
          this.found.push({ kustomization, location: { file, line, column }, what });
          context.report.info(error.message, where, path, { code: error.code });
        } else if (!hasGaps) throw error;
      }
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
