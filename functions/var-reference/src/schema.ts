import { parseVarPath } from '@krm-fleet/kubernetes/field-path';
import { schema as s } from '@krm-fleet/sdk';

export const objref = s.object('The resource that holds the value.', {
  apiVersion: s.optional(s.string('Its apiVersion.')),
  group: s.optional(s.string('Its API group, in place of apiVersion.')),
  version: s.optional(s.string('Its API version, in place of apiVersion.')),
  kind: s.string('Its kind.', { minLength: 1 }),
  name: s.text('Its name, now or before a rename.', { minLength: 1 }),
  namespace: s.optional(s.text('Its namespace, if that matters.')),
});

export const fieldref = s.object('The field that holds the value.', {
  fieldPath: s.optional(
    s.string('Such as `spec.ports[0].port`; by default `metadata.name`.', {
      check(path) {
        if (path !== '') parseVarPath(path);
      },
    }),
  ),
});

export const declaration = s.object('', {
  name: s.string('Written as `$(NAME)` where it is used.', { minLength: 1 }),
  objref,
  fieldref: s.optional(fieldref),
});

export const vars = s.list('The vars to expand.', declaration, {
  check(entries, fault) {
    const seen = new Set<string | undefined>();
    for (const [index, entry] of entries.entries()) {
      if (entry?.name !== undefined && seen.has(entry.name))
        fault(`${entry.name} is declared twice`, [index, 'name']);
      seen.add(entry?.name);
    }
  },
});
