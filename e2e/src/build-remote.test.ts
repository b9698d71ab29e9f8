import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describeWith, folderWith, output } from '@krm-fleet/testing';
import { build, expectSameBuild, kustomize, treeWith, useFileServer } from './support/builds.ts';
import { KRM_FLEET } from './support/cli.ts';

const service = (name) => `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\n`;
const METADATA = 'buildMetadata: [originAnnotations, transformerAnnotations]\n';
const using = (entry) => treeWith({ 'kustomization.yaml': `resources:\n- ${entry}\n` });

async function until(isDone) {
  while (!isDone()) await setTimeout(20);
}

describeWith(['git', 'kustomize'], 'remote parts of a build', () => {
  const served = folderWith({
    'web.yaml': service('web'),
    'private/hidden.yaml': service('hidden'),
    'patch.yaml': `${service('web')}spec: {type: NodePort}`,
    'a.env': 'A=1',
    'suffix.yaml':
      '{apiVersion: builtin, kind: SuffixTransformer, metadata: {name: s}, suffix: -s, fieldSpecs: [{path: metadata/name}]}',
  });
  const server = useFileServer(served);
  const repository = folderWith({
    'base/kustomization.yaml': 'resources: [s.yaml]\nconfigMapGenerator: [{name: c}]',
    'base/s.yaml': service('cloned'),
    'overlay/kustomization.yaml': `${METADATA}resources: [../base]\nnamePrefix: o-`,
    'part/kustomization.yaml': 'kind: Component\ncommonAnnotations: {part: here}',
    'up/kustomization.yaml': 'resources: [link]',
    'loose/kustomization.yaml': 'resources: [../base/s.yaml]',
  });
  const url = `file://${repository}`;
  beforeAll(() => {
    symlinkSync(using('x.yaml'), join(repository, 'up/link'));
    for (const words of ['init', 'add .', '-c user.name=a -c user.email=a@example.com commit -m a', 'tag v1'])
      output('git', words.split(' '), { cwd: repository });
  });

  test('bases, components and files give the same bytes, and leave nothing behind', () => {
    const folder = treeWith({
      'kustomization.yaml': `${METADATA}resources: ["${url}//overlay?ref=v1", "${server.url}/web.yaml"]
components: ["${url}//part/"]
patches: [{path: "${server.url}/patch.yaml"}]
configMapGenerator: [{name: e, envs: ["${server.url}/a.env"], files: ["${server.url}/a.env"]}]
transformers: ["${server.url}/suffix.yaml"]
`,
    });
    const TMPDIR = folderWith();
    // As in a git hook.
    expect(build(folder, [], { TMPDIR, GIT_DIR: join(folder, 'own.git') }).status).toBe(0);
    expect([readdirSync(TMPDIR), readdirSync(folder)]).toEqual([[], ['kustomization.yaml']]);
    expect(expectSameBuild(folder)).toContain('name: o-cloned-s');
  });

  test('a git URL may be the argument', () => {
    expect(expectSameBuild(served, [`${url}//overlay?ref=v1`])).toContain('path: ../base/s.yaml');
  });

  test('credentials reach the server, and no message or annotation', () => {
    const at = (password, name) => server.url.replace('//', `//me:${password}@`) + `/private/${name}`;
    const folder = treeWith({
      'kustomization.yaml': `${METADATA}resources: ["${at('hunter2', 'hidden.yaml')}"]`,
    });
    const results = [
      build(folder),
      build(folder, ['--explain']),
      build(using(at('hunter2', 'none.yaml?token=hunter2'))),
      build(folder, [at('hunter2', 'repo.git//base')]),
    ];
    expect(results.map(({ status }) => status)).toEqual([0, 0, 1, 1]);
    expect(JSON.stringify(results)).not.toContain('hunter2');
    expect(build(folder, ['--dialect', 'kustomize']).stdout).toBe(kustomize(folder).stdout);
  });

  test.each([
    ['//base?ref=--quiet', /kustomization.yaml:2.*a ref cannot start with "-"/],
    ['//base?ref=v9', /kustomization.yaml:2.*git fetch of .* failed.*v9/],
    ['//../other', /leads out of the remote repository/],
    ['//up', /@HEAD\/up\/kustomization.yaml:1.*leads out of the remote repository/],
    ['//loose', /outside the kustomization's folder/],
  ])('refuses %s', (rest, message) => {
    expect(build(using(url + rest), ['--load-restrictor', 'LoadRestrictionsNone'])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('a signal ends the build, and the clone goes', async () => {
    const [cwd, TMPDIR] = [using(`${url}//base`), folderWith()];
    const bin = treeWith({ git: `#!/bin/sh\ntouch ${cwd}/started\nsleep 2\n` });
    const env = { ...process.env, TMPDIR, PATH: bin + delimiter + process.env.PATH };
    const child = spawn(KRM_FLEET, ['build'], { cwd, env, stdio: 'ignore' });
    await until(() => existsSync(join(cwd, 'started')));
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
    await until(() => readdirSync(TMPDIR).length === 0);
  });
});
