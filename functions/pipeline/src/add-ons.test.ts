import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { namespaceOf } from '@krm-fleet/kubernetes';
import { REPOSITORY, kustomization, refusal, resource, run, transform } from '@krm-fleet/testing';
import { parseValues } from '@krm-fleet/yaml';
import fn from './function.ts';

// Each row is a resource named `it` in the namespace `old`, a referrer's type, and the referrer's fields.
// In those, `<it>` and `<ns>` must follow; a plain `it` or `old` must not.
const SECRET = 'v1 Secret';
const CONFIG_MAP = 'v1 ConfigMap';
const SERVICE = ['v1 Service', 'spec: {ports: [{port: 80}]}'];
const ISTIO = 'networking.istio.io/v1';
const RELEASE = 'helm.toolkit.fluxcd.io/v2 HelmRelease';
const FLUX = 'kustomize.toolkit.fluxcd.io/v1 Kustomization';
const EXTERNAL = 'external-secrets.io/v1';
const POSTGRES = 'postgresql.cnpg.io/v1 Cluster';
const CUSTOM = 'zoo.example.com/v1 Pool';
const NETWORK = 'k8s.cni.cncf.io/v1 NetworkAttachmentDefinition';
const args = (...texts) => `spec: {containers: [{name: a, args: ${JSON.stringify(texts)}}]}`;
const mounting = (name) => `spec: {volumes: [{name: v, secret: {secretName: ${name}}}]}`;

// prettier-ignore
const ROWS = [
  // Typed references, with no table.
  [SECRET, CUSTOM, 'spec: {a: {kind: Secret, name: <it>}, b: [{c: {apiVersion: v1, kind: Secret, name: <it>, namespace: <ns>, key: k}}]}'],
  [SECRET, CUSTOM, 'spec: {a: {kind: ConfigMap, name: it}, b: {kind: Secret, name: it, namespace: far}, c: {group: x.io, kind: Secret, name: it}, d: {name: it}}'],
  [SECRET, CUSTOM, 'spec: {values: {a: {kind: Secret, name: it}}, edits: [{target: {kind: Secret, name: it}, patch: x}], target: {kind: Secret, name: <it>}}'],
  [SECRET, CUSTOM, '{spec: {manifest: {apiVersion: v1, kind: X, metadata: {}, ref: {kind: Secret, name: it}}}, status: {ref: {kind: Secret, name: it}}}'],
  [SECRET, FLUX, 'spec: {decryption: {secretRef: {name: <it>}}, postBuild: {substituteFrom: [{kind: Secret, name: <it>}]}, patches: [{target: {kind: Secret, name: it}}], targetNamespace: <ns>}'],
  [SECRET, 'argoproj.io/v1alpha1 Application', 'spec: {ignoreDifferences: [{kind: Secret, name: it}], destination: {namespace: old}}'],
  [SECRET, 'kyverno.io/v1 Policy', 'spec: {rules: [{generate: {kind: Secret, name: it, clone: {name: <it>, namespace: <ns>}}}]}'],
  [SECRET, 'fn.kpt.dev/v1alpha1 ApplyReplacements', 'replacements: [{source: {kind: Secret, name: it}}]'],

  // Addresses.
  [SERVICE, 'v1 Pod', args('<it>.<ns>.svc', '--to=<it>.<ns>.svc.corp.local:9', '<it>:80,<it>:80', 'http://<it>/it', 'pg://it:it@<it>:1/it', 'dns:///<it>:80', '<it>.<ns>:80', '<it>.$(NS).svc', '${A:-<it>:80}')],
  [SERVICE, 'v1 Pod', args('it', 'it:81', 'it:80a', 'it:80.1', 'x-it:80', 'x.it:80', 'a.io/it:80', 's3://it/x', 'it.far.svc', 'it.example.com:80', '$(P)-it:80', '${P}it.old.svc', 'pg://it:80@db')],
  [SERVICE, SECRET, 'stringData: {url: "http://<it>.<ns>.svc"}'],
  [SERVICE, 'v1 Service', 'spec: {type: ExternalName, externalName: <it>.<ns>.svc.cluster.local}'],
  [SERVICE, 'cert-manager.io/v1 Certificate', 'spec: {dnsNames: [<it>, <it>.<ns>, "*.<it>.<ns>.svc", it.example.com]}'],
  [SERVICE, `${ISTIO} DestinationRule`, 'spec: {host: <it>.<ns>.svc.cluster.local}'],
  [SERVICE, `${ISTIO} Sidecar`, 'spec: {egress: [{hosts: [<ns>/<it>.<ns>.svc.cluster.local, far/*]}]}'],
  ['apps/v1 StatefulSet', 'v1 Pod', args('<it>-0.peers.old.svc', 'it-x.peers.old.svc')],

  // Objects made at run time.
  [`${EXTERNAL} ExternalSecret`, 'v1 Pod', mounting('<it>')],
  [[`${EXTERNAL} ExternalSecret`, 'spec: {target: {name: it}}'], 'v1 Pod', mounting('it')],
  [['cert-manager.io/v1 Certificate', 'spec: {secretName: it}'], 'gateway.networking.k8s.io/v1 Gateway', 'spec: {listeners: [{tls: {certificateRefs: [{name: it, namespace: <ns>}]}}]}'],
  ['bitnami.com/v1alpha1 SealedSecret', 'v1 Pod', mounting('it')],
  [POSTGRES, 'v1 Pod', mounting('<it>-app')],
  [POSTGRES, 'v1 Pod', args('<it>-rw:5432', '<it>-ro.<ns>.svc', 'it-x:5432')],
  [POSTGRES, 'monitoring.coreos.com/v1 PodMonitor', 'spec: {selector: {matchLabels: {cnpg.io/cluster: <it>, role: primary}}}'],
  [['apps/v1 StatefulSet', 'spec: {volumeClaimTemplates: [{metadata: {name: data}}]}'], 'v1 Pod', 'spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: data-<it>-12}}]}'],
  ['apps/v1 StatefulSet', 'v1 Service', 'spec: {selector: {statefulset.kubernetes.io/pod-name: <it>-1}}'],
  ['monitoring.coreos.com/v1 Prometheus', 'v1 Service', 'spec: {selector: {prometheus: <it>}}'],
  ['monitoring.coreos.com/v1 Prometheus', 'v1 Service', 'spec: {selector: {app.kubernetes.io/instance: it, app.kubernetes.io/name: other}}'],

  // Add-ons.
  ['source.toolkit.fluxcd.io/v1 OCIRepository', RELEASE, 'spec: {chartRef: {kind: OCIRepository, name: <it>, namespace: <ns>}}'],
  [RELEASE, RELEASE, 'spec: {dependsOn: [{name: <it>}, {name: other, namespace: old}]}'],
  [CONFIG_MAP, 'argoproj.io/v1alpha1 CronWorkflow', 'spec: {workflowSpec: {volumes: [{configMap: {name: <it>}}], templates: [{script: {envFrom: [{configMapRef: {name: <it>}}]}}]}}'],
  ['argoproj.io/v1alpha1 WorkflowTemplate', 'argoproj.io/v1alpha1 Workflow', 'spec: {templates: [{steps: [[{templateRef: {name: <it>}}, {templateRef: {name: it, clusterScope: true}}]]}]}'],
  [`${ISTIO} Gateway`, `${ISTIO} VirtualService`, 'spec: {gateways: [mesh, <ns>/<it>, far/it]}'],
  ['v1 ServiceAccount', 'security.istio.io/v1 AuthorizationPolicy', 'spec: {rules: [{from: [{source: {principals: [cluster.local/ns/<ns>/sa/<it>]}}]}]}'],
  [SERVICE, 'traefik.io/v1alpha1 IngressRoute', 'spec: {routes: [{services: [{name: <it>}, {name: it, kind: TraefikService}], middlewares: [{name: it}]}]}'],
  ['traefik.io/v1alpha1 Middleware', 'networking.k8s.io/v1 Ingress', 'metadata: {annotations: {traefik.ingress.kubernetes.io/router.middlewares: "it@file, <ns>-<it>@kubernetescrd"}}'],
  [`${EXTERNAL} ClusterSecretStore`, `${EXTERNAL} ExternalSecret`, 'spec: {secretStoreRef: {kind: ClusterSecretStore, name: <it>}, data: [{sourceRef: {storeRef: {name: it}}}]}'],
  [SECRET, `${EXTERNAL} ClusterSecretStore`, 'spec: {provider: {x: {caProvider: {type: ConfigMap, name: it, key: k}, auth: {token: {name: <it>, namespace: <ns>, key: k}}}}}'],
  [NETWORK, 'v1 Pod', 'metadata: {annotations: {k8s.v1.cni.cncf.io/networks: "<it>, <ns>/<it>@net1, far/it"}}'],
  [NETWORK, 'v1 Pod', `metadata: {annotations: {k8s.v1.cni.cncf.io/networks: '[{"name": "<it>", "cni-args": {"name": "it"}, "namespace": "<ns>"}]'}}`],
  ['image.openshift.io/v1 ImageStream', 'build.openshift.io/v1 BuildConfig', 'spec: {output: {to: {kind: ImageStreamTag, name: "<it>:v1"}}, strategy: {x: {from: {kind: DockerImage, name: "it:v1"}}}}'],
  ['tekton.dev/v1 Task', 'tekton.dev/v1 Pipeline', 'spec: {tasks: [{name: it, taskRef: {name: <it>}}, {taskRef: {name: it, bundle: a.io/b}}], finally: [{taskRef: {name: <it>}}]}'],
  ['apiextensions.crossplane.io/v1 Composition', CUSTOM, 'spec: {crossplane: {compositionRef: {name: <it>}}}'],
  ['kyverno.io/v1 ClusterPolicy', 'kyverno.io/v2 PolicyException', 'spec: {exceptions: [{policyName: <it>}]}'],
  ['karpenter.k8s.aws/v1 EC2NodeClass', 'karpenter.sh/v1 NodePool', 'spec: {template: {spec: {nodeClassRef: {name: <it>}}}}'],
  ['karpenter.sh/v1 NodePool', 'v1 Pod', 'spec: {nodeSelector: {karpenter.sh/nodepool: <it>, other: it}}'],
  [SECRET, POSTGRES, 'spec: {bootstrap: {initdb: {secret: {name: <it>}}}, monitoring: {customQueriesConfigMap: [{name: it, key: k}], customQueriesSecret: [{name: <it>, key: k}]}}'],
];

const fieldsOf = (text = '{}') => parseValues(text)[0];
const preview = kustomization({ namespace: 'new', namePrefix: 'eu-' });

test.each(ROWS)('a %s, from a %s with %s', async (target, referrer, fields) => {
  const [type, own] = [target].flat();
  const fill = (prefix, namespace) =>
    fieldsOf(fields.replaceAll('<ns>', namespace).replaceAll('<it>', `${prefix}it`));
  const input = [
    resource(`${String(referrer)} old/referrer`, fill('', 'old')),
    resource(`${type} old/it`, fieldsOf(own)),
  ];
  const [result] = await transform(fn, preview, input);
  expect(result).toEqual(
    resource(`${String(referrer)} ${namespaceOf(result)}/eu-referrer`, fill('eu-', 'new')),
  );
});

const cart = resource('v1 Service shop/cart', { spec: { ports: [{ port: 80 }] } });
const pod = (path, ...texts) => resource(`v1 Pod ${path}`, fieldsOf(args(...texts)));
const argsOf = ({ spec }) => spec.containers[0].args;
const namesOf = (items) => items.map(({ metadata }) => metadata.name);

test('a short address is followed only from the namespace of its Service', async () => {
  const [, other] = await transform(fn, kustomization({ namePrefix: 'eu-' }), [
    cart,
    pod('far/a', 'cart:80', 'cart.shop:80'),
  ]);
  expect(argsOf(other)).toEqual(['cart:80', 'eu-cart.shop:80']);
});

test('a short address gains the namespace that its Service moves to without it', async () => {
  const config = kustomization({ namespace: 'new', exclude: [{ kind: 'Pod' }] });
  expect(argsOf((await transform(fn, config, [cart, pod('shop/a', 'cart:80')]))[1])).toEqual([
    'cart.new.svc:80',
  ]);
});

test("an address in a Secret's data is followed, and nothing of the Secret is shown", async () => {
  const secret = (url) => ({ data: { url: btoa(url), word: btoa('cart') } });
  const { items, messages } = await run(fn, preview, [
    cart,
    resource('v1 Secret shop/a', secret('http://cart')),
  ]);
  expect([items[1].data, messages]).toEqual([secret('http://eu-cart').data, []]);
});

test('a bare word is left, with a warning if the name has changed', async () => {
  const input = [cart, pod('shop/a', 'nc -z cart 80', 'cart/x my-cart', 'a:\n  kind: cart\n')];
  expect((await run(fn, preview, input)).messages).toEqual([
    expect.stringMatching(
      /args\[0\]: "cart" is left as it is, but it named what is now Service\/new\/eu-cart/,
    ),
  ]);
  expect((await run(fn, kustomization({ namespace: 'new' }), input)).messages).toEqual([]);
});

test('Helm values are left, with a warning for each that named something', async () => {
  const values = {
    url: 'http://cart.shop.svc',
    a: { secretName: '{{ .Release.Name }}-key' },
    b: { name: '{{ .Release.Name }}' },
  };
  const { items, messages } = await run(fn, preview, [
    resource(`${RELEASE} shop/till`, { spec: { values } }),
    resource(`${EXTERNAL} ExternalSecret shop/key`, { spec: { target: { name: 'till-key' } } }),
    resource('v1 ConfigMap shop/till'),
    cart,
  ]);
  expect(items[0].spec.values).toEqual(values);
  expect(messages.map((message) => /spec\.values\.\S+/.exec(message)[0])).toEqual([
    'spec.values.url:',
    'spec.values.a.secretName:',
  ]);
});

describe('a Secret that an Alertmanager finds by its name', () => {
  const input = (spec) => [
    resource('monitoring.coreos.com/v1 Alertmanager main', { spec }),
    resource('v1 Secret alertmanager-main'),
    resource('v1 Pod reader', fieldsOf(mounting('alertmanager-main'))),
  ];

  test('takes the name that will be looked for, and its users follow', async () => {
    const [, secret, { spec }] = await transform(fn, preview, input({}));
    expect([secret.metadata.name, spec.volumes[0].secret.secretName]).toEqual(
      Array(2).fill('alertmanager-eu-main'),
    );
  });

  test('is an ordinary Secret once a field names it', async () => {
    const [{ spec }, secret] = await transform(fn, preview, input({ configSecret: 'alertmanager-main' }));
    expect([spec.configSecret, secret.metadata.name]).toEqual(Array(2).fill('eu-alertmanager-main'));
  });

  test('keeps its name if it is excluded, which is reported', async () => {
    const { items, messages } = await run(
      fn,
      { ...preview, exclude: [{ kind: 'Secret' }] },
      input({}).slice(0, 2),
    );
    expect([namesOf(items)[1], messages]).toEqual([
      'alertmanager-main',
      [expect.stringContaining('will look for this as')],
    ]);
  });
});

test('a SealedSecret keeps the name that it is sealed for, and a move is reported', async () => {
  const sealed = (name, template) =>
    resource(`bitnami.com/v1alpha1 SealedSecret shop/${name}`, { spec: { template } });
  const input = [
    sealed('a', { metadata: { name: 'a', namespace: 'shop' } }),
    sealed('b', { metadata: { name: 'eu-b', namespace: 'new' } }),
  ];
  const { items, messages } = await run(fn, preview, input);
  expect([namesOf(items), messages]).toEqual([
    ['a', 'eu-b'],
    [expect.stringMatching(/new\/a: .*has left "shop"/)],
  ]);
});

test('a selector for renamed pods and others keeps both', async () => {
  const instance = { 'app.kubernetes.io/instance': 'main' };
  const [{ spec }] = await transform(fn, preview, [
    resource('policy/v1 PodDisruptionBudget all', { spec: { selector: { matchLabels: instance } } }),
    resource('monitoring.coreos.com/v1 Prometheus main'),
    resource('v1 Pod helper', { metadata: { labels: instance } }),
  ]);
  expect(spec.selector).toEqual({
    matchExpressions: [{ key: 'app.kubernetes.io/instance', operator: 'In', values: ['eu-main', 'main'] }],
  });
});

test("a DeploymentConfig's Service follows the label that OpenShift sets, and its template still matches its selector", async () => {
  const labels = { deploymentconfig: 'cart' };
  const spec = { selector: labels, template: { metadata: { labels } } };
  const [config, front] = await transform(fn, preview, [
    resource('apps.openshift.io/v1 DeploymentConfig cart', { spec }),
    resource('v1 Service cart', { spec: { selector: labels } }),
  ]);
  expect([config.spec, front.spec.selector]).toEqual([spec, { deploymentconfig: 'eu-cart' }]);
});

test('a move that parts a pod from the maker of its Secret is refused', async () => {
  const input = [
    resource('v1 Pod shop/a', fieldsOf(mounting('key'))),
    resource(`${EXTERNAL} ExternalSecret shop/key`),
  ];
  expect(
    await refusal(fn, kustomization({ namespace: 'new', exclude: [{ kind: 'ExternalSecret' }] }), input),
  ).toContain('Secret/shop/key is now in another namespace');
});

test("a Secret's users follow when the field that names it takes a prefix and a suffix", async () => {
  const specs = [{ kind: 'Certificate', path: 'spec/secretName' }];
  const config = {
    ...preview,
    nameSuffix: '-v2',
    configurations: [{ namePrefix: specs, nameSuffix: specs }],
  };
  const [{ spec }] = await transform(fn, config, [
    resource('v1 Pod a', fieldsOf(mounting('tls'))),
    resource('cert-manager.io/v1 Certificate web', { spec: { secretName: 'tls' } }),
  ]);
  expect(spec.volumes[0].secret.secretName).toBe('eu-tls-v2');
});

describe('kindFacts', () => {
  const folder = join(REPOSITORY, 'shared/kubernetes/facts');

  test("the shipped files are valid as a user's configurations", async () => {
    const { messages } = await run(fn, kustomization({ configurations: readdirSync(folder) }), [], folder);
    expect(messages).toEqual([]);
  });

  test('a project is added with no code', async () => {
    const kindFacts = fieldsOf(`
      - {groups: [zoo.example.com], kinds: [Park], clusterScoped: true, fixedNames: [{reason: it is listed}]}
      - groups: ['*.example.com']
        kinds: [Pool]
        images: [{path: spec/otter}]
        references: [{path: 'spec/**/*Key', to: Secret}]
        makes: [{kind: Secret, names: ['{name}-key']}]`);
    const config = { ...preview, images: [{ name: 'otter', newTag: 'v2' }], configurations: [{ kindFacts }] };
    const input = [
      resource('zoo.example.com/v1 Park north'),
      resource(`${CUSTOM} a`, { spec: { otter: 'otter', gate: { frontKey: 'a-key' } } }),
    ];
    const [park, { spec }] = await transform(fn, config, input);
    expect([park.metadata, spec]).toEqual([
      { name: 'north' },
      { otter: 'otter:v2', gate: { frontKey: 'eu-a-key' } },
    ]);
  });

  test.each([
    [{ refrences: [] }, 'did you mean "references"'],
    [{ references: [{ path: 'a', to: 'secrets' }] }, 'must be a kind with its group'],
    [{ references: [{ path: 'a', form: 'host', to: 'Secret' }] }, 'has no meaning with the form host'],
    [{ opaque: ['{a,b}'.repeat(40)] }, 'more than 1000 alternatives'],
  ])('%j is refused', async (entry, message) => {
    expect(await refusal(fn, kustomization({ configurations: [{ kindFacts: [entry] }] }), [])).toContain(
      message,
    );
  });
});
