import { ours, refusal, resource, transform } from '@krm-fleet/testing';
import fn from './function.ts';

const long = (length) => 'a'.repeat(length);
const affixes = (prefix, suffix = '') => ours('PrefixSuffixTransformer', { prefix, suffix });

test.each([
  ['v1 Service', 63],
  ['apps/v1 StatefulSet', 63],
  ['batch/v1 Job', 63],
  ['batch/v1 CronJob', 52],
  ['v1 ConfigMap', 253],
  ['serving.example.com/v1 Service', 253],
])('a %s may have %i characters, and no more', async (kind, most) => {
  expect(await transform(fn, affixes('eu-'), [resource(`${kind} ${long(most - 3)}`)])).toEqual([
    resource(`${kind} eu-${long(most - 3)}`),
  ]);
  expect(await refusal(fn, affixes('eu-'), [resource(`${kind} ${long(most - 2)}`)])).toMatch(
    new RegExp(`/eu-a+.*metadata.name.*must be.*${most}`),
  );
});

test.each([
  ['v1 ConfigMap db', affixes('EU_'), 'RFC 1123 subdomain'],
  ['v1 ConfigMap db', affixes('', '-'), 'RFC 1123 subdomain'],
  ['v1 Service db', affixes('1-'), 'starting with a letter'],
  ['rbac.authorization.k8s.io/v1 Role db', affixes('eu/'), "no '/'"],
])('%s is refused %j', async (id, config, rule) => {
  expect(await refusal(fn, config, [resource(id)])).toContain(rule);
});

test.each([
  ['a kind with a laxer rule', 'rbac.authorization.k8s.io/v1 Role db', 'EU:'],
  ['a name that was wrong before', 'v1 ConfigMap DB', 'eu-'],
  ['a var', 'v1 ConfigMap db', '$(REGION)-'],
  ["Flux's substitution", 'v1 ConfigMap db', '${REGION}-'],
])('%s passes', async (_, id, prefix) => {
  const [{ metadata }] = await transform(fn, affixes(prefix), [resource(id)]);
  expect(metadata.name).toBe(prefix + id.split(' ').at(-1));
});
