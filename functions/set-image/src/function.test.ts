import { join } from 'node:path';
import { keys, ours, refusal, resource, testExamples, transform } from '@krm-fleet/testing';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const pod = (image) => resource('v1 Pod cart', { spec: { containers: [{ name: 'app', image }] } });
const rule = (imageTag, fields = {}) => ours('ImageTagTransformer', { imageTag, ...fields });

test.each([
  ['nginx:1', { name: 'nginx', newTag: '2', digest: 'sha256:a' }, 'nginx:2@sha256:a'],
  ['nginx:1', { name: 'nginx', digest: 'sha256:a' }, 'nginx@sha256:a'],
  ['nginx:1@sha256:a', { name: 'nginx:1', newName: 'web' }, 'web:1@sha256:a'],
  ['nginx:2', { name: 'nginx:1', newName: 'web' }, 'nginx:2'],
  ['nginx:1', { name: 'nginx', newName: 'web:3' }, 'web:3'],
  ['docker.io/nginx', { name: 'nginx', newTag: '2' }, 'docker.io/nginx'],
  ['nginx', { name: 'nginx', tagSuffix: '-slim' }, 'nginx:latest-slim'],
  ['nginx:1-slim', { name: 'nginx', tagSuffix: '-slim' }, 'nginx:1-slim'],
  ['shop/cart:1', { name: '.*/cart', newTag: '2' }, 'shop/cart:2'],
  ['shop/cart-admin:1', { name: 'cart|shop/cart', newTag: '2' }, 'shop/cart-admin:1'],
  ['a.io:5000/x/y:1', { name: 'a.io:5000/*', newName: 'b.io/*' }, 'b.io/x/y:1'],
  ['a.io.evil/x', { name: 'a.io/*', newName: 'b.io/*' }, 'a.io.evil/x'],
  ['a.io/x:1', { name: 'a.io/*', newTag: '2' }, 'a.io/x:2'],
  ['a.io/cache/x', { name: 'a.io/*', newName: 'a.io/cache/*' }, 'a.io/cache/x'],
  ['a.io/x', { name: 'a.io/*', newName: 'a.io/cache/*' }, 'a.io/cache/x'],
  ['a.io/team/x', { name: 'a.io/team/*', newName: 'a.io/*' }, 'a.io/x'],
  ['a.io/team/x', { name: 'a.io/team/*', newName: 'a.io/teams/*' }, 'a.io/teams/x'],
  ['nginx:1', { name: 'nginx', newName: 'web$&' }, 'web$&:1'],
])('%s with %j gives %s', async (image, imageTag, expected) => {
  expect(await transform(fn, rule(imageTag), [pod(image)])).toEqual([pod(expected)]);
});

test('containers are found in any kind, and fieldSpecs reach other fields', async () => {
  const crew = (image) =>
    resource('zoo/v1 Crew a', {
      spec: { roles: [{ ephemeralContainers: [{ image }] }], images: [image], image: 'nginx:1' },
    });
  const config = rule(
    { name: 'nginx', newTag: '2' },
    { fieldSpecs: [{ kind: 'Crew', path: 'spec/images' }] },
  );
  expect(await transform(fn, config, [crew('nginx:1')])).toEqual([crew('nginx:2')]);
});

test('a path exclusion spares one container list', async () => {
  const input = resource('v1 Pod a', {
    spec: { initContainers: [{ image: 'nginx:1' }], containers: [{ image: 'nginx:1' }] },
  });
  const [{ spec }] = await transform(
    fn,
    rule({ name: 'nginx', newTag: '2' }, { exclude: [{ path: 'spec/initContainers' }] }),
    [input],
  );
  expect(spec).toEqual({ initContainers: [{ image: 'nginx:1' }], containers: [{ image: 'nginx:2' }] });
});

test("with a kpt config, a digest takes the new tag's place", async () => {
  expect(
    await transform(fn, keys({ name: 'nginx', newTag: '2', digest: 'sha256:a' }), [pod('nginx:1')]),
  ).toEqual([pod('nginx@sha256:a')]);
});

test.each([
  [keys({ name: 'nginx' }), 'needs newName, newTag or digest'],
  [rule({ name: 'nginx(' }), 'imageTag.name: is not a valid RE2 pattern'],
  [rule({ name: 'a.io/*', newName: 'b.io' }), 'imageTag.newName: must end in /*'],
])('a bad config is refused: %#', async (config, message) => {
  expect(await refusal(fn, config, [])).toContain(message);
});
