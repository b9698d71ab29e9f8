import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { crdsOfXrd, crossplaneCrds } from '../../shared/crossplane/src/index.ts';
import {
  API_SERVER_PROGRAMS,
  describeWith,
  exec,
  executable,
  folderWith,
  output,
  useApiServer,
} from '@krm-fleet/testing';
import { toJson } from '@krm-fleet/yaml';

const SIZE = {
  type: 'object',
  required: ['size'],
  properties: { size: { type: 'string', enum: ['s', 'm'], default: 's' } },
};

function crd(kind, spec) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.zoo.example.org` },
    spec: {
      group: 'zoo.example.org',
      names: { kind, plural },
      scope: 'Namespaced',
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  };
}
const list = (items) => toJson({ apiVersion: 'v1', kind: 'List', items });
const zebra = (spec) => ({ apiVersion: 'zoo.example.org/v1', kind: 'Zebra', metadata: { name: 'z' }, spec });

describeWith(API_SERVER_PROGRAMS, 'validate and a real API server', () => {
  const server = useApiServer();
  const kubectl = (args, input?) =>
    output('kubectl', ['--kubeconfig', server.kubeconfig, ...args], {
      input,
      env: { PATH: process.env.PATH, HOME: folderWith() },
    });
  const validate = (args, KUBECONFIG = server.kubeconfig, PATH = process.env.PATH) =>
    exec(executable('krm-fleet'), ['validate', ...args, '-'], {
      input: list([zebra({}), zebra({ size: 'xl' })]),
      env: { PATH, HOME: folderWith(), KUBECONFIG },
    });
  const fileWith = (text) => join(folderWith({ file: text }), 'file');
  const kubeconfigWith = (from, to) => fileWith(readFileSync(server.kubeconfig, 'utf8').replace(from, to));

  beforeAll(() => {
    // More than a page, and Zebra is listed last.
    const others = Array.from({ length: 55 }, (_, index) => crd(`Ant${index}`, { type: 'object' }));
    kubectl(['create', '-f', '-'], list([...others, crd('Zebra', SIZE)]));
  });

  test('CRDs come from every page, with their defaults and enums, and only when asked for', () => {
    const { status, stdout } = validate(['--from-cluster']);
    expect(stdout).toContain('spec.size: Unsupported value: "xl"');
    expect(stdout).toContain('0 missing schemas, 1 success cases, 1 failure cases');
    expect(status).toBe(1);
    expect(validate([]).stdout).toContain('2 missing schemas');
  });

  test("a CRD that is given wins over the cluster's, and the first kubeconfig over the second", () => {
    const newer = fileWith(
      toJson(crd('Zebra', { type: 'object', properties: { size: { type: 'string' } } })),
    );
    const files = [
      join(folderWith(), 'absent'),
      server.kubeconfig,
      kubeconfigWith('current-context: local', 'current-context: other'),
    ];
    expect(validate(['--from-cluster', newer], files.join(delimiter))).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  test.each([
    [
      () => ['--kubeconfig', kubeconfigWith(/token: ".*"/, 'token: hunter2')],
      "it does not accept the kubeconfig's login",
    ],
    [() => ['--kubeconfig', kubeconfigWith(/token: ".*"/, 'token: "hunter2')], 'is no valid kubeconfig'],
    [() => ['--context', 'other'], 'no cluster for the context "other"'],
  ])('bad access %# is explained, and the token is not shown', (args, reason) => {
    const { status, stdout, stderr } = validate(['--from-cluster', ...args()]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(reason);
    expect(stderr).not.toContain('hunter2');
  });

  test('a login plugin beside the kubeconfig may prompt, and a token may be in a file', () => {
    const text = readFileSync(server.kubeconfig, 'utf8');
    const [login, token] = /token: "(.*)"/.exec(text);
    const apiVersion = 'client.authentication.k8s.io/v1';
    const credential = JSON.stringify({ apiVersion, kind: 'ExecCredential', status: { token } });
    const folder = folderWith({
      token,
      'login.sh': `#!/bin/sh\n[ -n "$KUBERNETES_EXEC_INFO" ] && echo 'touch your key' >&2 && echo '${credential}'\n`,
      plugin: text.replace(
        login,
        `exec: {apiVersion: ${apiVersion}, command: ./login.sh, interactiveMode: IfAvailable}`,
      ),
      file: text.replace(login, 'tokenFile: token'),
    });
    chmodSync(join(folder, 'login.sh'), 0o755);
    const { stdout, stderr } = validate(['--from-cluster'], join(folder, 'plugin'));
    expect(stdout).toContain('0 missing schemas');
    expect(stderr).toContain('touch your key');
    expect(validate(['--from-cluster'], join(folder, 'file')).stdout).toContain('0 missing schemas');
  });

  test('with no kubectl, the cluster is read all the same', () => {
    const onlyNode = folderWith();
    symlinkSync(process.execPath, join(onlyNode, 'node'));
    const { stdout, stderr } = validate(['--from-cluster'], server.kubeconfig, onlyNode);
    expect(stdout).toContain('0 missing schemas');
    expect(stderr).not.toContain('OpenAPI');
  });

  test('with no kubeconfig, no cluster is guessed', () => {
    expect(validate(['--from-cluster'], join(folderWith(), 'absent')).stderr).toContain(
      'found no kubeconfig',
    );
  });

  test("the server accepts the CRDs that we make of XRDs and for Crossplane's own kinds", () => {
    const own = ['apiextensions', 'ops', 'pkg', 'protection', 'secrets'].flatMap((name) =>
      crossplaneCrds(`${name}.crossplane.io`),
    );
    const made = [{ claimNames: { kind: 'Yak', plural: 'yaks' } }, { scope: 'Namespaced' }].flatMap(
      (more) => {
        const { spec } = crd('XYak', SIZE);
        const versions = [{ ...spec.versions[0], referenceable: true }];
        return crdsOfXrd({
          apiVersion: 'apiextensions.crossplane.io/v1',
          kind: 'CompositeResourceDefinition',
          spec: { ...spec, scope: undefined, versions, ...more },
        });
      },
    );
    const accepted = kubectl(
      ['create', '--dry-run=server', '-o', 'name', '-f', '-'],
      list([...own, ...made]),
    );
    expect(accepted.trim().split('\n')).toHaveLength(own.length + 3);
  });
});
