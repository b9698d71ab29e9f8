import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describeWith } from '@krm-fleet/testing';
import { build, expectSameBuild, kustomize, treeWith } from './support/builds.ts';
import { fleet } from './support/cli.ts';

const [PLUGINS, EXEC] = [['--enable-alpha-plugins'], ['--enable-alpha-plugins', '--enable-exec']];
const BASE = {
  'base/kustomization.yaml':
    'namePrefix: p-\nresources: [app.yaml]\nconfigMapGenerator: [{name: c, literals: [a=b]}]',
  'base/app.yaml': `apiVersion: v1
kind: Pod
metadata: {name: pod}
spec:
  serviceAccountName: account
  containers: [{name: main, image: old, envFrom: [{configMapRef: {name: c}}]}]
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: account}}
`,
};
const config = (spec, head = 'apiVersion: x.io/v1\nkind: Fn') =>
  `${head}\nmetadata:\n  name: f\n  annotations:\n    config.kubernetes.io/function: '${spec}'\n`;
const withFunction = (script, { list = 'transformers', spec = 'exec: {path: ./fn}', head, more } = {}) =>
  treeWith({
    ...BASE,
    'kustomization.yaml': `resources: [base]\n${list}: [f.yaml]\n`,
    'f.yaml': config(spec, head),
    fn: `#!/bin/sh\n${script}\n`,
    ...more,
  });
const read = (folder, name) => readFileSync(join(folder, name), 'utf8');
const OUR_PREFIX = 'apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: PrefixTransformer\nprefix: eu-';

// No test here may reach the machine's own docker, even if a refusal fails.
process.env.PATH = treeWith({ docker: '#!/bin/sh\nexit 99\n' }) + delimiter + process.env.PATH;

describeWith(['kustomize'], 'plugins in a build', () => {
  test('functions and legacy executables generate and transform, with build metadata', () => {
    const folder = treeWith({
      ...BASE,
      'kustomization.yaml': `resources: [base]
buildMetadata: [originAnnotations, transformerAnnotations]
sortOptions: {order: fifo}
generators:
- make.yaml
- '{apiVersion: builtin, kind: IAMPolicyGenerator, metadata: {name: i}, cloud: gke, kubernetesService: {name: k, namespace: ns}, serviceAccount: {name: s, projectId: p}}'
transformers: [configs, legacy.yaml]
`,
      'make.yaml': config('exec: {path: ./make, args: [one], envs: [WORD=two]}'),
      make: `#!/bin/sh
cat <<END
{apiVersion: v1, kind: Secret, metadata: {name: $1, annotations: {kustomize.config.k8s.io/needs-hash: "true"}}, stringData: {w: $WORD-$MORE}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: c, annotations: {kustomize.config.k8s.io/behavior: merge, kustomize.config.k8s.io/needs-hash: "true"}}, data: {b: c}}
END
`,
      'configs/kustomization.yaml': 'resources: [edit.yaml]',
      'configs/edit.yaml': config('exec: {path: sed, args: [-e, s/old/new/, -e, "s/name: one/name: uno/"]}'),
      'legacy.yaml': `apiVersion: x.io/v1\nkind: Sed\nmetadata: {name: l}\nargsOneLiner: -e 's/main/a b/' # no\nargsFromFile: args`,
      args: '-e\n  s/two/deux/\n',
      'home/x.io/v1/sed/Sed': `#!/bin/sh
grep -q 'kind: Sed' "$1" && shift && sed "$@"
echo "---\n{apiVersion: v1, kind: Service, metadata: {name: added}}"
`,
    });
    const text = expectSameBuild(folder, [...EXEC, '-e', 'MORE=3'], {
      KUSTOMIZE_PLUGIN_HOME: join(folder, 'home'),
    });
    expect(text).toMatch(/w: deux-3[^]*name: added|name: added[^]*w: deux-3/);
  });

  test('docker gets the arguments that kustomize gives it, once', () => {
    const folder = withFunction('', {
      spec: 'container: {image: some/fn, network: true, envs: [B=1, HOME], mounts: [{type: bind, src: base, dst: /b}]}',
      more: { 'bin/docker': '#!/bin/sh\necho "$@" >> calls\ncat\n' },
    });
    const flags = '--network --as-current-user -e A=2 --mount type=bind,source=x,target=/x,rw=true'.split(
      ' ',
    );
    expectSameBuild(folder, [...PLUGINS, ...flags], {
      PATH: join(folder, 'bin') + delimiter + process.env.PATH,
    });
    const [ours, ...theirs] = read(folder, 'calls').trim().split('\n');
    expect(theirs).toEqual([ours]);
    expect(build(folder, PLUGINS).stderr).toContain('allow that with --network');
  });

  test('references follow a rename that a function makes, with a notice', () => {
    const { stdout, stderr } = build(withFunction('sed "s/^    name: p-account/    name: other/"'), EXEC);
    expect(stdout).toContain('serviceAccountName: other');
    expect(stderr).not.toContain('error');
  });

  test('a validator that is a function passes, where kustomize fails', () => {
    const folder = withFunction('cat', { list: 'validators' });
    expect(kustomize(folder, EXEC).status).toBe(1);
    expect(build(folder, EXEC)).toMatchObject({ status: 0, stderr: expect.stringContaining('fails here') });
    expect(build(withFunction('sed s/old/new/', { list: 'validators' }), EXEC).stderr).toContain(
      'a validator may change nothing',
    );
  });

  test('without --enable-exec, kustomize skips a function and we refuse', () => {
    const folder = withFunction('touch ran');
    expect(build(folder, PLUGINS)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--enable-exec'),
    });
    expect(build(folder, [...PLUGINS, '--dialect', 'kustomize']).stdout).toBe(
      kustomize(folder, PLUGINS).stdout,
    );
    expect(fleet(folder, 'run kustomization.yaml').stderr).toContain(
      'allow that with --enable-alpha-plugins',
    );
    expect(() => read(folder, 'ran')).toThrow('ENOENT');
  });

  test('a config of ours needs no flag, and goes to another program only when that is allowed', () => {
    const folder = withFunction('sed s/old/theirs/', { head: OUR_PREFIX });
    expect(build(folder)).toEqual({
      status: 0,
      stdout: expect.stringContaining('name: eu-p-pod'),
      stderr: expect.stringMatching(/kustomize fails here: .*--enable-alpha-plugins/),
    });
    expect(expectSameBuild(folder, EXEC)).toContain('image: theirs');
    const own = withFunction('', {
      head: OUR_PREFIX,
      spec: 'container: {image: localhost/krm-fleet/pipeline}',
    });
    expect(build(own, PLUGINS)).toMatchObject({
      stdout: expect.stringContaining('name: eu-p-pod'),
      stderr: '',
    });
  });

  test.each([
    [
      'echo "no luck\\n\\ntry again" >&2; exit 3',
      undefined,
      /f.yaml:1.*exit code 3: no luck \| try again\n.*top\/kustomization.yaml:1/,
    ],
    ['echo "{kind: ResourceList, results: [{message: too big}]}"; exit 1', undefined, /exit code 1: too big/],
    ['echo "a: ["', undefined, /what .\/fn printed is wrong/],
    ['true', undefined, /printed nothing/],
    ['echo "{} # done"', undefined, /printed nothing/],
    ['', 'exec: {path: ./missing}', /missing cannot be started/],
    ['', 'container: {image: --help}', /cannot start with "-"/],
    ['', 'container: {image: a, mounts: [{src: ../up}]}', /within the folder that the function runs in/],
  ])('reports the failure of %s %s', (script, spec, message) => {
    const folder = treeWith({
      'top/kustomization.yaml': 'resources: [../own]',
      'own/kustomization.yaml': 'resources: [../base]\ntransformers: [f.yaml]',
      'own/f.yaml': config(spec ?? 'exec: {path: ./fn}'),
      'own/fn': `#!/bin/sh\n${script}\n`,
      ...BASE,
    });
    expect(build(folder, [...EXEC, 'top'])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
