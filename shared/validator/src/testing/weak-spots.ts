// Inputs aimed at the places where a validator is most likely to differ from the server.
import type { Resource } from '@krm-fleet/kubernetes';
import { parseValues, type Mapping } from '@krm-fleet/yaml';
import { show } from '../cursor.ts';
import { crdWith, fixtureText } from './seeds.ts';

type Case = [description: string, resource: Resource];

const lines = (name: string): string[] =>
  fixtureText(`weak-spots/${name}`)
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'));

const lists = (name: string): Record<string, Mapping[]> =>
  parseValues(fixtureText(`weak-spots/${name}`))[0] as Record<string, Mapping[]>;

const [integer, name] = [{ type: 'integer' }, { type: 'string', maxLength: 63 }];
const listOf = (items: Mapping, maxItems?: number): Mapping => ({
  type: 'array',
  items,
  ...(maxItems && { maxItems }),
});
const open = { 'x-kubernetes-preserve-unknown-fields': true };
const identified = { type: 'object', properties: { id: name } };

const SPEC = {
  type: 'object',
  properties: {
    replicas: integer,
    max: integer,
    'max-surge': integer,
    ratio: { type: 'number' },
    name,
    namespace: name,
    text: { type: 'string' },
    wait: { type: 'string', format: 'duration' },
    when: { type: 'string', format: 'date-time' },
    port: { 'x-kubernetes-int-or-string': true },
    names: listOf(name, 20),
    texts: listOf({ type: 'string' }),
    numbers: listOf(integer),
    labels: { type: 'object', maxProperties: 50, additionalProperties: { type: 'string' } },
    inner: identified,
    other: identified,
    raw: open,
    raws: listOf(open),
    open: { type: 'object', ...open },
    pod: { type: 'object', 'x-kubernetes-embedded-resource': true, ...open },
    groups: listOf({ type: 'object', properties: { few: listOf(integer, 2), many: listOf(integer) } }, 50),
  },
};

function resource(type: string, fields: Mapping): Resource {
  const [apiVersion = '', kind = ''] = type.split(' ');
  return { apiVersion, kind, metadata: { name: 'sample' }, ...fields };
}

function admissionCases(expression: string): Case[] {
  const rules = [
    { apiGroups: ['apps'], apiVersions: ['v1'], operations: ['CREATE'], resources: ['deployments'] },
  ];
  const variables = [
    { name: 'count', expression: 'size(object.spec.containers)' },
    { name: 'names', expression: 'object.spec.containers.map(c, string(c.name))' },
    { name: 'user', expression: 'request.userInfo' },
  ];
  const paramKind = { apiVersion: 'v1', kind: 'ConfigMap' };
  const matchConditions = [{ name: 'a', expression }];
  const places: Record<string, Mapping> = {
    validation: { validations: [{ expression }] },
    message: { paramKind, validations: [{ expression: 'true', messageExpression: expression }] },
    audit: { auditAnnotations: [{ key: 'a', valueExpression: expression }] },
    condition: { paramKind, matchConditions },
    variable: { variables: [{ name: 'first', expression }, ...variables] },
  };
  const base = {
    matchConstraints: { resourceRules: rules },
    variables,
    validations: [{ expression: 'true' }],
  };
  const webhook = {
    name: 'a.example.com',
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
    clientConfig: { service: { name: 'a', namespace: 'a' } },
    matchConditions,
  };
  const group = 'admissionregistration.k8s.io/v1';
  return [
    ...Object.entries(places).map(([place, fields]): Case => [
      `${place} ${expression}`,
      resource(`${group} ValidatingAdmissionPolicy`, { spec: { ...base, ...fields } }),
    ]),
    [`webhook ${expression}`, resource(`${group} MutatingWebhookConfiguration`, { webhooks: [webhook] })],
  ];
}

export function weakSpots(): Case[] {
  const { specs = [], roots = [], versions = [] } = lists('schemas.yaml');
  return [
    ...lines('rules.txt').map((rule): Case => [
      `rule ${rule}`,
      crdWith({ spec: { ...SPEC, 'x-kubernetes-validations': [{ rule }] } }),
    ]),
    ...specs.map((spec): Case => [`spec ${show(spec)}`, crdWith({ spec })]),
    ...roots.map((root): Case => [`root ${show(root)}`, crdWith({ spec: SPEC }, root)]),
    ...versions.map((version): Case => [`version ${show(version)}`, crdWith({ spec: SPEC }, {}, version)]),
    ...lines('policies.txt').flatMap(admissionCases),
    ...lines('selectors.txt').map((expression): Case => [
      `selector ${expression}`,
      resource('resource.k8s.io/v1 DeviceClass', { spec: { selectors: [{ cel: { expression } }] } }),
    ]),
    ...Object.entries(lists('kinds.yaml')).flatMap(([type, all]) =>
      all.map((fields): Case => [`${type} ${show(fields)}`, resource(type, fields)]),
    ),
  ];
}
