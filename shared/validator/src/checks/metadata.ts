import { isHostAnnotation, isQualifiedName } from '@krm-fleet/kubernetes';
import type { Cursor } from '../cursor.ts';
import { matches, needs } from './basics.ts';
import { DNS_LABEL, KIND, LABEL_VALUE, PATH_SEGMENT, QUALIFIED_NAME, asPrefix, type Form } from './forms.ts';

const PATH_START: Form = { ...PATH_SEGMENT, test: (text) => PATH_SEGMENT.test(`${text}x`) };
const MOST_ANNOTATION_BYTES = 256 * 1024;

export function checkLabels(labels: Cursor | undefined): void {
  for (const label of labels?.entries ?? []) {
    if (!isQualifiedName(label.key)) label.as('').invalid(`must be ${QUALIFIED_NAME.is}`, label.key);
    matches(label.as(''), LABEL_VALUE);
  }
}

export function checkAnnotations(annotations: Cursor): void {
  let bytes = 0;
  for (const annotation of annotations.entries) {
    const { key, text } = annotation;
    if (isHostAnnotation(key)) continue;
    if (!isQualifiedName(key.toLowerCase())) annotation.as('').invalid(`must be ${QUALIFIED_NAME.is}`, key);
    bytes += key.length + Buffer.byteLength(text);
  }
  if (bytes > MOST_ANNOTATION_BYTES) annotations.tooLong(MOST_ANNOTATION_BYTES);
}

/** The name that the resource will have. The server ends a generated one with five random characters. */
export function nameIn(metadata: Cursor): Cursor {
  const prefix = metadata.filled('generateName');
  const name = metadata.at('name');
  return name.text === '' && prefix ? name.holding(`${prefix.text.slice(0, 58)}xxxxx`) : name;
}

export interface MetadataRules {
  name: Form;
  /** The server drops the namespace of a cluster-scoped resource. */
  namespaced: boolean;
  /** Embedded in another resource, it needs no name. */
  embedded?: boolean;
  /** The server makes up a name if there is none. */
  nameless?: boolean;
}

export function checkMetadata(metadata: Cursor, rules: MetadataRules): void {
  const prefix = metadata.filled('generateName');
  if (prefix) matches(prefix, rules.name === PATH_SEGMENT ? PATH_START : asPrefix(rules.name));

  const name = rules.embedded ? metadata.at('name') : nameIn(metadata);
  if (name.text !== '') matches(name, rules.name);
  else if (!rules.embedded && !rules.nameless) name.required('name or generateName is required');
  if (rules.namespaced) matches(metadata.filled('namespace'), DNS_LABEL);

  checkLabels(metadata.optional('labels'));
  if (metadata.has('annotations')) checkAnnotations(metadata.at('annotations'));
  if (metadata.has('ownerReferences')) checkOwners(metadata);
  if (metadata.has('finalizers')) checkFinalizers(metadata.at('finalizers'));
}

function checkOwners(metadata: Cursor): void {
  const owners = metadata.at('ownerReferences');
  // `crossplane render` cannot know the composite's uid, which Crossplane fills in before it applies.
  const isRendered = metadata.at('annotations').has('crossplane.io/composition-resource-name');
  for (const owner of owners.items.map((item) => item.as(''))) {
    if (!/^(?:[^/]*\/)?[^/]+$/.test(owner.at('apiVersion').text))
      owner.at('apiVersion').invalid('version must not be empty');
    for (const key of isRendered ? ['kind', 'name'] : ['kind', 'name', 'uid'])
      if (!owner.filled(key)) owner.at(key).invalid('must not be empty');
    if (owner.at('apiVersion').text === 'v1' && owner.at('kind').text === 'Event')
      owner.invalid('an Event cannot be an owner');
  }
  const controllers = owners.items.filter((owner) => owner.at('controller').isTrue);
  if (new Set(controllers.map((owner) => owner.at('uid').text)).size > 1)
    owners.invalid('only one owner may be the controller');
}

function checkFinalizers(finalizers: Cursor): void {
  for (const finalizer of finalizers.items) matches(finalizer.as(''), QUALIFIED_NAME);
  const { texts } = finalizers;
  if (texts.includes('orphan') && texts.includes('foregroundDeletion'))
    finalizers.invalid('may not hold both orphan and foregroundDeletion');
}

/** The older built-in kinds demand a domain in each finalizer but their own. */
export function checkFinalizerDomains(finalizers: Cursor, { indexed = true } = {}): void {
  for (const finalizer of finalizers.items) {
    if (
      !finalizer.text.includes('/') &&
      !['kubernetes', 'orphan', 'foregroundDeletion'].includes(finalizer.text)
    )
      (indexed ? finalizer : finalizer.as('')).invalid(
        'must be a standard finalizer, or have a domain, as in example.com/cleanup',
      );
  }
}

/** A resource inside another: a field with `x-kubernetes-embedded-resource`. */
export function checkEmbeddedType(resource: Cursor): void {
  const [apiVersion, kind] = [resource.at('apiVersion'), resource.at('kind')];
  for (const field of [apiVersion, kind]) {
    if (field.value === undefined) needs(field);
    else if (field.text === '') field.invalid('must be a string that is not empty');
  }
  if (apiVersion.text.split('/').length > 2)
    apiVersion.invalid('must be a version, or a group and a version');
  matches(resource.filled('kind'), KIND);
}
