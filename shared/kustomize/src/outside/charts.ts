import { InputError } from '@krm-fleet/kubernetes';
import type { ConfigContext, Files, Invocation, Part, Programs } from '@krm-fleet/runtime';
import { clone, keysOf, printAsKustomize } from '@krm-fleet/yaml';
import { join, relative, resolve } from 'pathe';
import type { Step } from '../engines.ts';
import type { Loader } from '../load/loader.ts';
import type { KustomizationConfig } from '../load/schema.ts';
import type { Chart, HelmGlobals } from './chart-schema.ts';
import { mergeValues, type OnRefusal } from './chart-values.ts';
import { succeed, type Outside, type Printed } from './outside.ts';

interface Owner {
  root: string;
  context: ConfigContext;
}

/** A step for each chart of a kustomization. */
export function chartSteps(config: KustomizationConfig, owner: Owner, loader: Loader): Step[] {
  const older = config.helmChartInflationGenerator ?? [];
  const globals = config.helmGlobals ?? {
    chartHome: older.findLast((entry) => entry.chartHome)?.chartHome,
    configHome: older.findLast((entry) => entry.helmHome)?.helmHome,
  };
  for (const entry of older)
    for (const key of ['chartRepoName', 'helmBin', 'releaseNamespace', 'extraArgs'] as const)
      if (entry[key]?.length)
        owner.context.report.warning('is ignored, as in kustomize; use helmCharts', entry, [key], {
          code: 'unknown-field',
        });

  const step = (chart: Chart, from: Part): Step => ({
    name: `helmCharts: ${chart.name}`,
    plugins: ['HelmChartInflationGenerator'],
    from,
    run(context, layer) {
      const refuse: OnRefusal = (message) => {
        if (layer.refusals === 'theirs') throw new InputError(message);
      };
      const namespace = chart.namespace || layer.namespace;
      const { resources } = new Helm(loader.outside, globals, owner).render({ ...chart, namespace }, refuse);
      for (const printed of resources) {
        const how = { behavior: undefined, needsHash: false, from };
        const added = loader.engines.absorb(clone(printed.value), how, context);
        context.resources.itemOf(added).fromChart = true;
      }
    },
  });
  return [
    ...(config.helmCharts ?? []).map((chart) => step(chart, [chart])),
    ...older.map((entry) => {
      const { chartName: name, chartVersion: version, chartRepoUrl: repo, valuesMerge, releaseName } = entry;
      const values = { valuesFile: entry.values, valuesInline: entry.valuesLocal, valuesMerge };
      return step({ name, version, repo, releaseName, ...values }, [entry]);
    }),
  ];
}

const option = (name: string, value: string | undefined): string[] => (value ? [name, value] : []);
const flag = (name: string, isOn: boolean | undefined): string[] => (isOn ? [name] : []);

/** Calls helm as kustomize does. The constructor and the methods throw InputError. */
class Helm {
  private readonly programs: Programs;
  private readonly files: Files;

  constructor(
    private readonly outside: Outside,
    private readonly globals: HelmGlobals,
    private readonly owner: Owner,
  ) {
    const { enableHelm, enablePlugins } = outside.options;
    this.programs = outside.require('needs-helm', enableHelm || enablePlugins, [
      'this chart needs helm',
      'allow that with --enable-helm',
    ]);
    this.files = owner.context.files;
  }

  render(chart: Chart, refuse: OnRefusal): Printed {
    const { outside, programs } = this;
    const { helmKubeVersion, helmApiVersions = [], helmDebug } = outside.options;
    this.checkVersion();
    const folder = this.fetch(chart);
    const values = [
      this.values(chart, folder, refuse),
      ...(chart.additionalValuesFiles ?? []).map((name) => this.files.text(name)),
    ];
    const apiVersions = chart.apiVersions?.length ? chart.apiVersions : helmApiVersions;
    const invocation = this.invocation([
      'template',
      chart.releaseName || '--generate-name',
      folder,
      ...option('--namespace', chart.namespace),
      ...option('--name-template', chart.nameTemplate),
      // Copies, since helm splits a path at its commas.
      ...values.flatMap((text) => ['-f', outside.fileWith(programs, text)]),
      ...apiVersions.flatMap((version) => option('--api-versions', version)),
      ...option('--kube-version', chart.kubeVersion || helmKubeVersion),
      ...flag('--include-crds', chart.includeCRDs),
      ...flag('--skip-tests', chart.skipTests),
      ...flag('--no-hooks', chart.skipHooks),
      ...flag('--debug', chart.debug || helmDebug),
      ...flag('--devel', chart.devel),
    ]);
    return outside.resourcesFrom(programs, 'helm template', invocation);
  }

  private checkVersion(): void {
    this.outside.once(['helm version'], () => {
      const invocation = this.invocation(['version', '--short']);
      const { stdout } = succeed(this.programs, invocation.command, invocation);
      const [version = 'none', major = ''] = /(\d+)(?:\.\d+)+/.exec(stdout) ?? [];
      if (!['3', '4'].includes(major))
        throw new InputError(`charts need helm 3 or 4, but ${invocation.command} has the version ${version}`);
    });
  }

  /** The chart's folder. One that is pulled stays in the chart home, as under kustomize. */
  private fetch({ name, version, repo, devel }: Chart): string {
    const charts = resolve(this.owner.root, this.globals.chartHome || 'charts');
    const home = repo && version ? join(charts, `${name}-${version}`) : charts;
    const folder = join(home, name);
    if (this.outside.host.stat(folder)?.type === 'folder') return folder;
    if (!repo) {
      const message = `there is no chart at ${relative(this.owner.root, folder)}; put it there, or give a repo`;
      throw new InputError(message, undefined, [], 'missing-file');
    }
    this.outside.requireNetwork(repo);
    const invocation = this.invocation([
      'pull',
      '--untar',
      '--untardir',
      home,
      ...(repo.startsWith('oci://') ? [`${repo.replace(/\/$/, '')}/${name}`] : ['--repo', repo, name]),
      ...option('--version', version),
      ...flag('--devel', devel),
    ]);
    this.outside.once(['helm pull', invocation], () => succeed(this.programs, 'helm pull', invocation));
    return folder;
  }

  private values(
    { valuesFile, valuesInline = {}, valuesMerge }: Chart,
    folder: string,
    refuse: OnRefusal,
  ): string {
    const hasInline = keysOf(valuesInline).length > 0;
    if (hasInline && valuesMerge === 'replace') return printAsKustomize(valuesInline);
    const name = valuesFile || relative(this.owner.root, join(folder, 'values.yaml'));
    const isThere = !!valuesFile || this.files.isFile(name);
    if (!isThere) refuse(`kustomize needs ${name}`);
    const text = isThere ? this.files.text(name) : '';
    if (!hasInline) return text;
    return mergeValues({ name: this.files.shown(name), text }, valuesInline, valuesMerge !== 'merge', refuse);
  }

  private invocation(args: string[]): Invocation {
    const home =
      this.globals.configHome || this.outside.once(['helm home'], () => this.programs.temporaryFolder());
    return {
      command: this.outside.options.helmCommand || 'helm',
      args,
      env: { HELM_CONFIG_HOME: home, HELM_CACHE_HOME: `${home}/.cache`, HELM_DATA_HOME: `${home}/.data` },
    };
  }
}
