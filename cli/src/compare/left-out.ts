import { resolve } from 'node:path';
import { isText } from '@krm-fleet/kubernetes';
import { inputsOf } from '@krm-fleet/kustomize';
import { escapes } from '@krm-fleet/runtime';
import { child, toJson, type Value } from '@krm-fleet/yaml';
import type { Deployment } from '../deployments/index.ts';

function kustomizationsOf(deployment: Deployment | undefined) {
  return deployment?.top ? [...inputsOf(deployment.top).kustomizations] : [];
}

/** What its kustomizations say of charts, plugins and remote bases. */
export function outsideSettings(deployment: Deployment | undefined): string {
  const settings = kustomizationsOf(deployment).flatMap(({ config, resources, components, plugins }) => {
    const local = new Set([...resources, ...components].map(({ text }) => text));
    const { helmCharts, helmGlobals, helmChartInflationGenerator } = config;
    const remote = [config.resources, config.bases, config.components]
      .flat()
      .filter((text) => !local.has(text ?? ''));
    const configs = Object.values(plugins)
      .flat()
      .flatMap((entry) => ('configs' in entry ? entry.configs : []))
      .filter(({ apiVersion }) => apiVersion !== 'builtin');
    return [helmCharts, helmGlobals, helmChartInflationGenerator, ...remote, ...configs].filter(Boolean);
  });
  return toJson(settings as Value);
}

/** Whether a chart of its build, or a file of values, is among the changed files. */
export function hasChangedChart(deployment: Deployment | undefined, changed: ReadonlySet<string>): boolean {
  return kustomizationsOf(deployment).some(({ root, config }) => {
    const charts = [config.helmCharts ?? [], config.helmChartInflationGenerator ?? []].flat();
    const named = charts.flatMap((chart) =>
      ['valuesFile', 'additionalValuesFiles', 'values', 'chartHome'].flatMap(
        (key) => child(chart, key) ?? [],
      ),
    );
    const paths =
      charts.length > 0 ? [config.helmGlobals?.chartHome || 'charts', ...named.filter(isText)] : [];
    return paths.some((path) => [...changed].some((file) => !escapes(resolve(root, path), file)));
  });
}
