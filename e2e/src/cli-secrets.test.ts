import { exec, folderWith } from '@krm-fleet/testing';
import { KRM_FLEET, PREFIX } from './support/cli.ts';

const base64 = (text) => Buffer.from(text).toString('base64');
const LEAK = new RegExp(`hunter|${base64('hunter')}`);
const SECRET = `apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\ndata:\n  key: ${base64('hunter2')}\n`;
const POD = `apiVersion: v1
kind: Pod
metadata:
  name: cart
spec:
  containers:
  - name: cart
    image: cart
    env:
    - {name: KEY, value: hunter1}
`;
const copyTo = (kind, field) => `apiVersion: fn.krm-fleet.dev/v1alpha1
kind: ReplacementTransformer
metadata: {name: copy}
explain: true
replacements:
- source: {kind: Secret, name: db, fieldPath: data.key}
  targets: [{select: {kind: ${kind}}, fieldPaths: [${field}], options: {create: true}}]
`;

const SCENES = {
  'beside a change': { 'c.yaml': PREFIX, 'app/a.yaml': SECRET },
  'on the line of a change': {
    'c.yaml': PREFIX,
    'app/a.json': JSON.stringify({
      apiVersion: 'v1',
      kind: 'List',
      items: [{ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, stringData: { key: 'hunter2' } }],
    }),
  },
  'copied over its former value in another file': {
    'c.yaml': copyTo('Pod', 'spec.containers.0.env.0.value'),
    'app/a.yaml': SECRET,
    'app/pod.yaml': POD,
  },
  'copied into a name': {
    'c.yaml': copyTo('Pod', 'metadata.name'),
    'app/a.yaml': SECRET,
    'app/pod.yaml': POD,
  },
  'shared through an anchor': {
    'c.yaml': PREFIX,
    'app/a.yaml': `apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {key: &k hunter2}}
- {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {volumes: [{secret: {secretName: db}, name: *k}]}}
`,
  },
  'in a broken file': { 'c.yaml': PREFIX, 'app/a.yaml': `${SECRET}  other: "hunter2\n` },
  'in a field that validation refuses': {
    'c.yaml': 'apiVersion: fn.krm-fleet.dev/v1alpha1\nkind: Validate\n',
    'app/a.yaml': `${SECRET}  other: hunter2!\n`,
  },
  'in a config': {
    'c.yaml':
      'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nsecretGenerator: [{literals: [a=hunter2]}]\n',
    'app/a.yaml': SECRET,
  },
};

describe.each(Object.entries(SCENES))('a secret %s', (_, files) => {
  test.each(['text', 'json'])('is in no diff, explanation, log or %s report', (format) => {
    const env = { ...process.env, KRM_FLEET_LOG_LEVEL: 'trace' };
    const args = ['run', 'c.yaml', 'app', '--check', '--explain', '-o', format];
    for (const extra of format === 'text' ? [[], ['--diff']] : [[]]) {
      const { status, stdout, stderr } = exec(KRM_FLEET, [...args, ...extra], {
        cwd: folderWith(files),
        env,
      });
      expect(stdout + stderr).toMatch(/\.(?:yaml|json)(?::\d|")/);
      expect(stdout + stderr).not.toMatch(LEAK);
      expect(status).toBe(1);
    }
  });
});
