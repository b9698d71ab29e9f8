// kubeconform's `-schema-location`.
import type { Resource } from '@krm-fleet/kubernetes';
import { UsageError } from '../../command.ts';

const VARIABLE = /\{\{\s*\.(\w+)\s*\}\}/g;
const LAYOUT =
  '{{.NormalizedKubernetesVersion}}-standalone{{.StrictSuffix}}/{{.ResourceKind}}{{.KindSuffix}}.json';
/** Nothing else may become part of a path. */
const TYPE = /^(?:[a-z\d][a-z\d.-]*\/)?[a-z\d]+ [a-z][a-z\d-]*$/i;

type Type = Pick<Resource, 'apiVersion' | 'kind'>;

function variablesOf({ apiVersion, kind }: Type): Map<string, string> {
  const [group = '', version] = apiVersion.toLowerCase().split('/');
  return new Map([
    ['NormalizedKubernetesVersion', 'master'],
    ['ResourceKind', kind.toLowerCase()],
    ['ResourceAPIVersion', version ?? group],
    ['Group', group],
    ['KindSuffix', `-${group.split('.')[0]}${version ? `-${version}` : ''}`],
  ]);
}

export function isUrl(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

/** The templates that a location stands for. Throws UsageError. */
export function templatesOf(location: string): string[] {
  // kubeconform's name for the built-in kinds, which we have.
  if (location === 'default') return [];
  const whole =
    location.includes('{{') || location.endsWith('json')
      ? location
      : `${location.replace(/\/$/, '')}/${LAYOUT}`;
  const known = [...variablesOf({ apiVersion: '', kind: '' }).keys(), 'StrictSuffix'];
  const rest = whole.replace(VARIABLE, (all, name: string) => (known.includes(name) ? 'x' : all));
  if (rest.includes('{{'))
    throw new UsageError(`--schema-location knows only ${known.map((name) => `{{.${name}}}`).join(', ')}`);
  if (isUrl(rest) && !URL.canParse(rest)) throw new UsageError('--schema-location has a malformed URL');
  // The server refuses unknown fields, so a strict schema comes first.
  return [
    ...new Set(['-strict', ''].map((suffix) => whole.replace(/\{\{\s*\.StrictSuffix\s*\}\}/g, suffix))),
  ];
}

export function expand(templates: readonly string[], type: Type): string[] {
  if (!TYPE.test(`${type.apiVersion} ${type.kind}`)) return [];
  const variables = variablesOf(type);
  return templates.map((template) =>
    template.replace(VARIABLE, (_, name: string) => variables.get(name) ?? ''),
  );
}
