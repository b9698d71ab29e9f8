import { InputError, isKind, labelsOf, nameOf, type Resource } from '@krm-fleet/kubernetes';
import { child, clone, describeType, isMap, keysOf, newMap, setChild, type Mapping } from '@krm-fleet/yaml';
import { Missing, parseFieldPath, readField, writeField } from './field-path.ts';
import { ENVIRONMENT_INPUT, readInput, setting, within, type EnvironmentSource } from './inputs.ts';
import { environmentOf, saveEnvironment, type State } from './state.ts';

type Selector = NonNullable<EnvironmentSource['selector']>;

const ADVICE = 'give EnvironmentConfigs as required resources';

export function isEnvironmentConfig(resource: Resource): boolean {
  return isKind(resource, 'apiextensions.crossplane.io', 'EnvironmentConfig');
}

/** function-environment-configs. */
export function environmentConfigs(state: State, input: Mapping): void {
  const { spec } = readInput(input, ENVIRONMENT_INPUT);
  if (!spec?.environmentConfigs) return;
  const configs = state.required.filter(isEnvironmentConfig);
  const environment = overlay(clone(spec.defaultData ?? newMap()), environmentOf(state));
  for (const source of spec.environmentConfigs) {
    within(source, '', () => {
      const chosen =
        source.type === 'Selector'
          ? select(configs, setting(source, 'selector'), state.composite)
          : named(configs, setting(source, 'ref').name, spec.policy?.resolution === 'Optional');
      for (const { data } of chosen)
        if (isMap(data)) overlay(environment, placed(clone(data), source.toFieldPath));
    });
  }
  saveEnvironment(state, environment);
}

function placed(data: Mapping, toFieldPath: string | undefined): Mapping {
  if (!toFieldPath) return data;
  const root = newMap();
  writeField(root, parseFieldPath(toFieldPath), data);
  return root;
}

function overlay(under: Mapping, over: Mapping): Mapping {
  for (const key of keysOf(over)) {
    const [weak, strong = null] = [child(under, key), over[key]];
    setChild(under, key, isMap(weak) && isMap(strong) ? overlay(weak, strong) : strong);
  }
  return under;
}

function named(configs: Resource[], name: string, isOptional: boolean): Resource[] {
  const config = configs.find((each) => nameOf(each) === name);
  if (!config && !isOptional) throw new InputError(`no EnvironmentConfig is named "${name}"; ${ADVICE}`);
  return config ? [config] : [];
}

function select(configs: Resource[], selector: Selector, composite: Resource): Resource[] {
  const labels = wantedLabels(selector, composite);
  if (labels.size === 0) return [];
  const found = configs.filter((config) =>
    [...labels].every(([key, value]) => child(labelsOf(config), key) === value),
  );
  const { mode, minMatch = 0, maxMatch, sortByFieldPath = 'metadata.name' } = selector;
  const isMultiple = mode === 'Multiple';
  if (isMultiple ? found.length < minMatch : found.length !== 1) {
    const wanted = `${isMultiple ? `at least ${minMatch}` : 'exactly one'} EnvironmentConfig`;
    const shown = [...labels].map((label) => label.join('=')).join(',');
    throw new InputError(
      `needs ${wanted} with the labels ${shown}, and found ${found.length}${found.length === 0 ? `; ${ADVICE}` : ''}`,
    );
  }
  return isMultiple ? sorted(found, sortByFieldPath).slice(0, maxMatch) : found;
}

function wantedLabels({ matchLabels }: Selector, composite: Resource): Map<string, string> {
  const labels = new Map<string, string>();
  for (const label of matchLabels) {
    const value =
      label.type === 'Value'
        ? setting(label, 'value')
        : readField(composite, setting(label, 'valueFromFieldPath'));
    if (typeof value === 'string') labels.set(label.key, value);
    else if (label.fromFieldPathPolicy !== 'Optional') {
      const reason =
        value instanceof Missing ? value.reason : `${label.valueFromFieldPath} is ${describeType(value)}`;
      throw new InputError(`the label ${label.key} needs a string from the composite: ${reason}`, label);
    }
  }
  return labels;
}

/** A config that lacks the field sorts as the zero of the others' type. */
function sorted(configs: Resource[], path: string): Resource[] {
  const keyed = configs.map((config) => {
    const key = readField(config, path);
    if (key instanceof Missing || key === null) return { config, key: undefined };
    if (typeof key === 'string' || typeof key === 'number') return { config, key };
    throw new InputError(`cannot sort by ${path}, which is ${describeType(key)} in ${nameOf(config)}`);
  });
  const types = new Set(keyed.flatMap(({ key }) => (key === undefined ? [] : [typeof key])));
  if (types.size > 1) throw new InputError(`cannot sort by ${path}, which holds both strings and numbers`);
  const zero = types.has('number') ? 0 : '';
  return keyed
    .sort(({ key: a = zero }, { key: b = zero }) => (a < b ? -1 : Number(a > b)))
    .map(({ config }) => config);
}
