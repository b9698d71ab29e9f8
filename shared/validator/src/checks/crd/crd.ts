import { schemaOfKey } from '@krm-fleet/kubernetes';
import { equal, type Mapping, type Value } from '@krm-fleet/yaml';
import { Constraints } from '../../custom/constraints.ts';
import type { Cursor } from '../../cursor.ts';
import { checkClient, checkReviewVersions } from '../admission.ts';
import { atMostBytes, matches, needs, needsOneOf, oneOf, unique } from '../basics.ts';
import { DNS_1035_LABEL, KIND, SUBDOMAIN } from '../forms.ts';
import { keysOfPath } from './rules.ts';
import { checkSchema } from './schema.ts';

const MOST_SELECTABLE_FIELDS = 8;
const constraints = new Constraints();

export function checkCrd(root: Cursor): void {
  const [spec, metadata] = [root.at('spec'), root.at('metadata')];
  const [group, names] = [spec.at('group'), spec.at('names')];
  if (metadata.at('name').text !== `${names.at('plural').text}.${group.text}`)
    metadata.at('name').invalid('must be `spec.names.plural`, a dot and `spec.group`');
  if (needs(group, SUBDOMAIN) && !group.text.includes('.'))
    group.invalid('must be a domain with at least one dot');
  const approval = metadata.at('annotations').entry('api-approved.kubernetes.io');
  if (
    /(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group.text) &&
    !/^(?:unapproved|[a-z][-+.a-z\d]*:\/\/[^/])/i.test(approval.text)
  )
    approval.required(
      'a group under k8s.io needs the URL of its approval, or a reason that starts with "unapproved"',
    );
  needsOneOf(spec.at('scope'), ['Cluster', 'Namespaced']);
  if (spec.at('preserveUnknownFields').isTrue)
    spec.at('preserveUnknownFields').invalid('use x-kubernetes-preserve-unknown-fields in the schema');
  checkNames(names);
  checkVersions(spec);
  checkConversion(spec.at('conversion'));
}

export function checkNames(names: Cursor): void {
  needs(names.at('plural'), DNS_1035_LABEL);
  needs(names.at('kind'), KIND);
  matches(names.filled('singular'), DNS_1035_LABEL);
  matches(names.filled('listKind'), KIND);
  if (names.at('kind').text === names.at('listKind').text)
    names.filled('listKind')?.invalid('must differ from kind');
  for (const name of [...names.at('shortNames').items, ...names.at('categories').items])
    matches(name, DNS_1035_LABEL);
}

/** An XRD has no shared names for what its versions have alike, and calls the stored one referenceable. */
export function checkVersions(spec: Cursor, { ofXrd = false } = {}): void {
  const list = spec.at('versions');
  const versions = list.items;
  if (versions.filter((version) => version.at('storage').isTrue).length !== 1)
    list.invalid(
      `must have exactly one version marked as ${ofXrd ? 'referenceable' : 'storage version'}`,
      '',
    );
  if (new Set(versions.map((version) => version.at('name').text)).size < versions.length)
    list.invalid('must contain unique version names', '');
  for (const version of versions) {
    matches(version.at('name'), DNS_1035_LABEL);
    if (!version.at('schema').has('openAPIV3Schema')) version.at('schema').at('openAPIV3Schema').required();
    const warning = version.optional('deprecationWarning');
    if (!version.at('deprecated').isTrue) warning?.invalid('is only for a deprecated version');
    else if (warning && !/^(?:[^\p{C}\p{Z}]| )+$/u.test(warning.text))
      warning.invalid('must be one line of printable text');
    atMostBytes(warning, 256);
  }

  /** What all versions have alike, the server checks once, under an older name. */
  const each = (key: string, sharedName = key): Cursor[] => {
    const fields = versions.map((version) => version.at(key));
    const isAlike = (value: Value | undefined): boolean => fields.every((field) => equal(field.value, value));
    return !ofXrd && fields[0] && isAlike(fields[0].value)
      ? [fields[0].named(`${spec.name}.${sharedName}`)]
      : fields;
  };
  const schemas = each('schema', 'validation');
  schemas.forEach((schema, index) => {
    const users = schemas.length === 1 ? versions : versions.slice(index, index + 1);
    const hasStatus = users.some((version) => version.at('subresources').has('status'));
    if (schema.has('openAPIV3Schema')) checkSchema(schema.at('openAPIV3Schema'), hasStatus, constraints);
  });
  each('selectableFields').forEach((fields, index) => {
    const schema = versions[index]?.at('schema').optional('openAPIV3Schema');
    if (schema) checkSelectableFields(fields, schema);
  });
  for (const column of each('additionalPrinterColumns').flatMap((columns) => columns.items)) {
    needs(column.at('name'));
    needsOneOf(column.at('type'), ['boolean', 'date', 'integer', 'number', 'string']);
    oneOf(column.filled('format'), [
      'byte',
      'date',
      'date-time',
      'double',
      'float',
      'int32',
      'int64',
      'password',
    ]);
    checkPath(column.at('jsonPath').as('JSONPath'), ['.']);
  }
  for (const scale of each('subresources').flatMap((subresources) => subresources.optional('scale') ?? [])) {
    checkPath(scale.at('specReplicasPath'), ['.spec.']);
    checkPath(scale.at('statusReplicasPath'), ['.status.']);
    checkPath(scale.filled('labelSelectorPath'), ['.spec.', '.status.']);
  }
}

function checkSelectableFields(fields: Cursor, schema: Cursor): void {
  const seen = new Set<Value>();
  for (const path of fields.items.map((field) => field.at('jsonPath'))) {
    const keys = needs(path) ? keysOfPath(path, schema) : undefined;
    if (!keys) continue;
    const type = keys.reduce(schemaOfKey, schema.value as Mapping | undefined)?.type;
    if (path.text.includes('[')) path.invalid('must not use brackets');
    else if (keys[0] === 'metadata') path.invalid('must not point to fields in metadata');
    else if (type !== 'string' && type !== 'boolean' && type !== 'integer')
      path.invalid('must point to a field of type string, boolean or integer');
    unique(path, seen);
  }
  if (seen.size > MOST_SELECTABLE_FIELDS) fields.tooMany(MOST_SELECTABLE_FIELDS);
}

function checkPath(path: Cursor | undefined, starts: readonly string[]): void {
  needs(path, {
    test: (text) => starts.some((start) => text.startsWith(start)),
    is: `a path that starts with ${starts.join(' or ')}`,
  });
}

function checkConversion(conversion: Cursor): void {
  if (!conversion.isSet) return;
  needsOneOf(conversion.at('strategy'), ['None', 'Webhook']);
  const webhook = conversion.at('webhook').as('');
  const [client, versions] = [
    webhook.at('clientConfig').as('webhookClientConfig'),
    webhook.at('conversionReviewVersions'),
  ];
  if (conversion.at('strategy').text === 'Webhook') {
    checkClient(client);
    checkReviewVersions(versions);
  } else
    for (const field of [client, versions])
      if (field.size > 0) field.forbidden('is only for the strategy Webhook');
}
