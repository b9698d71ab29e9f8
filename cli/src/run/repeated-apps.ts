import { formatFile, isResource, stampsOf } from '@krm-fleet/kubernetes';
import { allFunctions } from '@krm-fleet/pipeline';
import type { Job, Session } from '@krm-fleet/runtime';

/** The second would take the first one's resources for those of an earlier run, and replace them. */
export function refuseRepeatedApps(
  { sources, reporter }: Session,
  jobs: readonly Job[],
  isFolder: boolean,
): void {
  const generating = jobs.filter((job) => job.generates || job.mayGenerate);
  const firstByStamp = new Map<string, object>();
  for (const { config, mayGenerate } of generating.length > 1 ? generating : []) {
    const isApp = allFunctions().some((fn) => fn.crd && fn.configs[0]?.kind === config.kind);
    // An outside function's config in a file may be a transformer's, whose name means nothing.
    if (!isResource(config) || !(isApp || (mayGenerate && isFolder))) continue;
    const [stamp] = stampsOf(config);
    const first = firstByStamp.get(stamp);
    if (!first) firstByStamp.set(stamp, config);
    else {
      const advice = 'give one another name or namespace, or run each on its own';
      reporter.report.error(`is also in ${formatFile(sources.locate(first))}; ${advice}`, config);
    }
  }
}
