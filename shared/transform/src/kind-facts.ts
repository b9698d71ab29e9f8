import {
  REFERENCE_FORMS,
  expandBraces,
  parseFieldSpecPath,
  type KindFactsEntry,
} from '@krm-fleet/kubernetes';
import { defineShape, schema as s, type Fields, type Schema, type Shape } from '@krm-fleet/runtime';

// docs/kind-facts.md describes each field.
const word = s.string('', { minLength: 1 });
const path = s.string('', { minLength: 1, check: (text) => expandBraces(text).forEach(parseFieldSpecPath) });
const flag = s.optional(s.boolean(''));
const kind = s.string('', {
  pattern: String.raw`^[A-Z]\w*(\.([a-z0-9.-]+|\*))?$`,
  hint: 'a kind with its group, such as `Secret` or `Issuer.cert-manager.io`',
});
const format = s.string('', {
  pattern: String.raw`^\*?([^*{}]*\{namespace\})?[^*{}]*\{name\}([^*{}]*\{namespace\})?[^*{}]*\*?$`,
  hint: 'text with {name}, perhaps {namespace}, and * only at either end',
});
const listOf = <T>(item: Schema<T>) => s.optional(s.list('', item));
const condition = s.optional(s.map('', s.list('', s.text(''))));
const conditional = <F extends Fields>(fields: F) => ({ ...fields, when: condition, unless: condition });

const reference = s.object(
  '',
  conditional({
    path,
    to: s.optional(kind),
    form: s.optional(s.choice('', REFERENCE_FORMS)),
    formats: listOf(format),
    separator: s.optional(word),
    namespaceKey: s.optional(word),
    kindKey: s.optional(word),
    groupKey: s.optional(word),
    anyNamespace: flag,
    movesWith: s.optional(word),
    optional: flag,
  }),
  {
    check({ form = 'name', ...fields }, refuse) {
      if (form === 'name' || form === 'json') return;
      const allowed = form.endsWith('Spec') ? ['path'] : ['path', 'when', 'unless'];
      for (const key of Object.keys(fields))
        if (!allowed.includes(key)) refuse(`has no meaning with the form ${form}`, [key]);
    },
  },
);

const selector = s.object('', {
  path,
  selects: s.optional({ ...kind, json: { ...kind.json, pattern: `^\\*$|${kind.json.pattern}` } }),
  flat: flag,
  namespacesKey: s.optional(word),
  namespaceSelectorKey: s.optional(word),
  anyNamespace: flag,
  optional: flag,
});

const made = s.object(
  '',
  conditional({
    kind,
    names: listOf(word),
    metadata: s.optional(word),
    labels: s.optional(s.map('', s.text(''))),
    ports: listOf(s.integer('')),
    adopts: flag,
  }),
);

const fixed = s.object('', conditional({ reason: word }));

const entry = s.object(
  '',
  {
    groups: listOf(word),
    kinds: listOf(word),
    inPods: flag,
    clusterScoped: flag,
    fixedNames: listOf(fixed),
    fixedNamespaces: listOf(fixed),
    podTemplates: listOf(word),
    containers: listOf(path),
    images: listOf(s.object('', conditional({ path }))),
    helmValues: listOf(path),
    opaque: listOf(path),
    references: listOf(reference),
    selectors: listOf(selector),
    makes: listOf(made),
  },
  {
    check({ inPods, references: _, selectors: __, ...others }, refuse) {
      for (const key of inPods ? Object.keys(others) : []) refuse('has no meaning with inPods', [key]);
    },
  },
);

/** A shape of its own, so that every config's schema and help need not repeat it. */
export const kindFactsEntry = defineShape('kind facts', entry) as Shape<KindFactsEntry>;
