import { schema as s, type Infer } from '@krm-fleet/runtime';

const text = (description: string) => s.optional(s.text(description));
const flag = (description: string) => s.optional(s.boolean(description));
const texts = (description: string) => s.optional(s.list(description, s.string('')));

/** helm is given these by their place, so it would take a dash for the start of an option. */
const noOption = {
  check(value: string, refuse: (message: string) => void): void {
    if (value.startsWith('-')) refuse('cannot start with "-"');
  },
};
const name = s.text("The chart's name, or its folder under the chart home.", { ...noOption, minLength: 1 });
const releaseName = s.optional(s.text('The name of the release.', noOption));
const valuesMerge = s.optional(
  s.choice(
    'With `override` the inline values win, with `merge` the file does, and `replace` drops the file.',
    ['override', 'merge', 'replace', ''],
  ),
);

export const chart = s.object('', {
  name,
  version: text('The version to pull.'),
  repo: text('The repository to pull it from, unless it is in the chart home.'),
  releaseName,
  namespace: text('By default that of the nearest kustomization that has one.'),
  valuesFile: text("By default the chart's values.yaml."),
  valuesInline: s.optional(s.anyMap('More values.')),
  valuesMerge,
  additionalValuesFiles: texts('Files of values that win over the others.'),
  includeCRDs: flag("Also render the chart's crds folder."),
  skipHooks: flag('Leave out hooks.'),
  skipTests: flag('Leave out tests.'),
  apiVersions: texts('For Capabilities.APIVersions.'),
  kubeVersion: text('For Capabilities.KubeVersion.'),
  nameTemplate: text('A template for the name of the release.'),
  debug: flag('Give helm --debug.'),
  devel: flag('Allow development versions.'),
});

export const helmGlobals = s.object('Where helm keeps its charts and its config.', {
  chartHome: text('The folder of charts; by default `charts`.'),
  configHome: text('HELM_CONFIG_HOME; by default a temporary folder.'),
});

const IGNORED = 'Ignored, as in kustomize.';

export const olderChart = s.object('', {
  chartName: name,
  chartVersion: text(''),
  chartRepoUrl: text(''),
  chartHome: text(''),
  helmHome: text(''),
  values: text(''),
  valuesLocal: s.optional(s.anyMap('')),
  valuesMerge,
  releaseName,
  chartRepoName: text(IGNORED),
  helmBin: text(IGNORED),
  releaseNamespace: text(IGNORED),
  extraArgs: texts(IGNORED),
});

type Loose<T> = { [Key in keyof T]: T[Key] | undefined };
export type Chart = Loose<Omit<Infer<typeof chart>, 'name'>> & { name: string };
export type HelmGlobals = Loose<Infer<typeof helmGlobals>>;
