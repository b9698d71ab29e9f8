// Trees of kustomizations for the comparison with kustomize. Scalars are YAML as it is written, and names are few,
// so that patches, references and generators meet what they name.
import fc from 'fast-check';
import { Dice } from '../../../shared/yaml/src/properties/dice.ts';

const LONG =
  'a line that goes on past the eightieth column, so that the printer has to decide where to fold it';
// prettier-ignore
const SCALARS = [
  'plain', '"8080"', '8080', '1.10', '0644', '1e3', 'yes', '"true"', 'true', 'null', '""', "' padded '", '2001-01-02',
  '"a: b"', '"#hash"', '"tab\\there"', '"two\\nlines\\n"', '"é😀"', '12:30', '"$(PORT)"', '"x$(PORT)$$"', LONG,
  `"${LONG}: ${LONG}"`, `"${LONG}  \\t${LONG}"`,
];
const TEXTS = ['plain', '"8080"', '"yes"', '"1.10"', '"2001-01-02"', 'a.b-c'];
const NAMES = ['web', 'db', 'web-s'];
const NAMESPACES = ['shop', 'prod', 'default'];
const IMAGES = ['app', 'app:1', 'example.com:5000/app:1', 'app@sha256:abc', 'example.com/db:2'];

type Files = Record<string, string>;

class RandomTree {
  readonly files: Files = {};
  private hasVar = false;

  constructor(private readonly dice: Dice) {
    const { pick, oneIn } = { pick: dice.pick.bind(dice), oneIn: dice.oneIn.bind(dice) };
    this.layer('base', [], this.resources('web'));
    this.layer('component', [], oneIn(3) ? [this.configMap('extra', '')] : [], 'Component');
    this.layer('middle', ['../base'], oneIn(2) ? this.resources('db') : []);
    this.layer(
      'copy',
      ['../base'],
      [],
      'Kustomization',
      pick(['namePrefix: c-', 'nameSuffix: -s', 'namespace: copy']),
    );
    const bases = pick([['../base'], ['../middle'], ['../middle'], ['../middle', '../copy']]);
    this.layer('top', bases, [], 'Kustomization', oneIn(3) ? 'components: [../component]' : '');
  }

  private maybe(odds: number, make: () => string): string {
    return this.dice.oneIn(odds) ? make() : '';
  }

  private configMap(name: string, namespace: string): string {
    const { dice } = this;
    const data = `  PORT: "80"\n  a10: ${dice.pick(SCALARS)}\n  a2: ${dice.pick(SCALARS)}\n  app.json: '{"b": 1, "a": "<x>"}'\n`;
    return `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${namespace}data:\n${data}`;
  }

  private resources(name: string): string[] {
    const { dice } = this;
    const own = dice.oneIn(2) ? dice.pick(NAMESPACES) : undefined;
    const namespace = own ? `  namespace: ${own}\n` : '';
    const head = (apiVersion: string, kind: string): string =>
      `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${namespace}` +
      this.maybe(4, () => `  annotations:\n    note: ${dice.pick(SCALARS)}\n`);
    const pod = `{serviceAccountName: ${dice.pick(NAMES)}, containers: [{name: app, image: "${dice.pick(IMAGES)}"}]}`;
    const optional = [
      `${head('v1', 'ServiceAccount')}imagePullSecrets: [{name: login}]\n`,
      `${head('rbac.authorization.k8s.io/v1', 'Role')}rules: [{apiGroups: [""], resources: [configmaps], resourceNames: [${name}, settings]}]\n`,
      `${head('rbac.authorization.k8s.io/v1', dice.pick(['RoleBinding', 'ClusterRoleBinding']))}roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ${name}}
subjects:
- {kind: ServiceAccount, name: ${name}${this.maybe(2, () => `, namespace: ${own ?? 'default'}`)}}
- {kind: ${dice.pick(['User', 'ServiceAccount'])}, name: default}\n`,
      `${head('batch/v1', 'CronJob')}spec: {jobTemplate: {spec: {template: {spec: ${pod}}}}}\n`,
      `${head('networking.k8s.io/v1', 'Ingress')}spec: {tls: [{secretName: login}], defaultBackend: {service: {name: ${name}}}}\n`,
      `${head('autoscaling/v2', 'HorizontalPodAutoscaler')}spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ${name}}}\n`,
      `${head('cert-manager.io/v1', 'ClusterIssuer')}spec: {ca: {secretName: login}}\n`,
      `${head('zoo.example.com/v1', 'Pool')}spec:\n  ref: {name: ${name}}\n  size: ${dice.pick(SCALARS)}\n  text: >\n    folded\n      deeper\n    ${LONG}\n`,
    ];
    return [
      this.configMap(name, namespace),
      `${head('v1', 'Service')}spec:\n  selector: {app: ${name}}\n  ports: [{port: 80, targetPort: ${dice.pick(['8080', 'http', '"$(PORT)"'])}}]\n`,
      `${head('apps/v1', dice.pick(['Deployment', 'Deployment', 'StatefulSet']))}spec:
  replicas: ${dice.pick(['1', '"1"', ''])}
  selector: {matchLabels: {app: ${name}}}
  template:
    metadata: {labels: {app: ${name}}}
    spec:
      serviceAccountName: ${name}
      volumes: ${dice.pick(['', `[{name: v, configMap: {name: ${name}}}, {name: s, secret: {secretName: login}}]`])}
      containers:
      - name: app
        image: ${dice.pick(IMAGES)}
        args: ["--port=$(PORT)", "$$HOME"]
        envFrom: [{configMapRef: {name: settings}}]
        env:
        - name: A
          value: ${dice.pick(SCALARS)}
        - {name: AB, value: $(A)}
      - {name: app-side, image: "${dice.pick(IMAGES)}"}\n`,
      ...optional.filter(() => dice.oneIn(3)),
    ];
  }

  private patch(): string {
    const { dice } = this;
    const target = dice.pick([
      '{kind: Deployment}',
      '{kind: "Deployment|StatefulSet", name: web.*}',
      '{kind: StatefulSet, namespace: default}',
    ]);
    const containers = (body: string): string => `spec: {template: {spec: {containers: [${body}]}}}`;
    const merge = dice.pick([
      'spec: {replicas: 2}',
      containers('{name: app-side, args: [quiet]}'),
      containers(
        `{name: app, env: [{name: AB, value: ${dice.pick(TEXTS)}}, {name: C, valueFrom: {configMapKeyRef: {name: web, key: PORT}}}]}`,
      ),
      containers('{name: app-side, $patch: delete}'),
    ]);
    const json = dice.pick([
      `[{"op": "add", "path": "/spec/minReadySeconds", "value": ${dice.pick(['5', '1000000', '1.5'])}}]`,
      '[{"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": "app:3"}]',
      '[{"op": "add", "path": "/metadata/annotations/patched", "value": "yes"}]',
    ]);
    const text = dice.oneIn(2)
      ? json
      : `{apiVersion: apps/v1, kind: Deployment, metadata: {name: any}, ${merge}}`;
    return `- target: ${target}\n  patch: '${text}'\n`;
  }

  private replacement(): string {
    const { dice } = this;
    const source = dice.oneIn(3)
      ? `sourceValue: ${dice.pick(TEXTS)}`
      : `source: {kind: ${dice.pick(['ConfigMap, fieldPath: data.PORT', 'ConfigMap, fieldPath: data.a2', 'Service', 'Service, fieldPath: spec.ports.0.port'])}, name: web}`;
    const container = 'spec.template.spec.containers';
    const [kind, path, options] = dice.pick([
      ['Deployment', `${container}.[name=app].image`, 'delimiter: ":", index: 1'],
      ['Deployment', `${container}.0.env.[name=A].value`, ''],
      ['Deployment', `${container}.*.env.[name=NEW].value`, 'create: true'],
      ['Deployment|StatefulSet', 'metadata.annotations.[example.com/copy]', 'create: true'],
      ['Service', 'spec.ports.0.targetPort', ''],
      ['Pool', 'spec.made.here', 'create: true'],
      ['ConfigMap', 'data.app\\.json.a', ''],
    ] as const);
    const reject =
      kind === 'ConfigMap'
        ? '{name: "settings|extra"}'
        : dice.pick(['{name: db}', '{name: db, labelSelector: "team"}']);
    return `- ${source}\n  targets:\n  - {select: {kind: "${kind}"}, reject: [${reject}], fieldPaths: ['${path}'], options: {${options}}}\n`;
  }

  private generators(folder: string): string {
    const { dice } = this;
    const isFirst = folder === 'base';
    if (!isFirst && (folder !== 'top' || !dice.oneIn(3))) return '';
    this.files[`${folder}/app.env`] =
      `# comment\n  LEVEL=${dice.pick(['info', '"quoted" ', '0644', LONG])}\r\nEMPTY\n`;
    this.files[`${folder}/notes.txt`] = dice.pick([
      LONG,
      `${LONG}\n\n`,
      ' indented\nlast',
      'a\r\nb\r\n',
      '<&>',
    ]);
    const behavior = isFirst ? '' : `  behavior: ${dice.pick(['merge', 'replace'])}\n`;
    const options = this.maybe(
      3,
      () =>
        `generatorOptions: {labels: {made: ${dice.pick(TEXTS)}}, disableNameSuffixHash: ${dice.oneIn(2)}}\n`,
    );
    return `${options}configMapGenerator:
- name: settings\n${behavior}  envs: [app.env]\n  files: [${folder}.txt=notes.txt]
secretGenerator:
- name: login\n${behavior}  literals: ["${folder}='${dice.pick(['short', LONG])}'"]\n${this.maybe(3, () => '  type: example.com/key\n')}`;
  }

  private layer(
    folder: string,
    bases: string[],
    resources: string[],
    kind = 'Kustomization',
    given = '',
  ): void {
    const { dice, files } = this;
    if (resources.length > 0) files[`${folder}/all.yaml`] = resources.join('---\n');
    files[`${folder}/config.yaml`] = dice.pick([
      'nameReference: [{kind: ConfigMap, fieldSpecs: [{kind: Pool, path: spec/ref/name}]}]',
      'commonLabels: [{kind: Pool, path: spec/labels, create: true}]',
      'namespace: [{kind: Pool, path: spec/ref/namespace, create: true}]',
      'namePrefix: [{kind: Pool, path: spec/ref/name}]',
    ]);
    const image = `{name: ${dice.pick(['app', 'example.com/db', '".*app"'])}, ${dice.pick(['newTag: "2"', 'newName: mirror/app', 'tagSuffix: -x', 'digest: "sha256:def"'])}}`;
    const builtin = dice.pick([
      'kind: LabelTransformer, labels: {built: in}, fieldSpecs: [{path: metadata/labels, create: true}]',
      'kind: SuffixTransformer, suffix: -b, fieldSpecs: [{kind: ConfigMap, path: metadata/name}]',
      'kind: ValueAddTransformer, value: "7", targets: [{selector: {kind: Service}, fieldPath: metadata/labels/added}]',
      'kind: ImageTagTransformer, imageTag: {name: app, newTag: built}',
    ]);
    const declaresVar = folder === 'top' && !this.hasVar && (this.hasVar = dice.oneIn(3));
    const fields: [odds: number, key: string, make: () => string][] = [
      [3, 'namespace', () => dice.pick(NAMESPACES)],
      [3, 'namePrefix', () => `${folder[0]}-`],
      [5, 'nameSuffix', () => '-s'],
      [5, 'commonLabels', () => `{team: ${dice.pick(TEXTS)}}`],
      [
        4,
        'labels',
        () =>
          `[{pairs: {${folder}: ${dice.pick(TEXTS)}}, ${dice.pick(['includeSelectors', 'includeTemplates'])}: ${dice.oneIn(2)}}]`,
      ],
      [5, 'commonAnnotations', () => `{${folder}: "${dice.pick([LONG, 'true', ''])}"}`],
      [4, 'images', () => `[${image}]`],
      [6, 'replicas', () => '[{name: web, count: 3}]'],
      [3, 'patches', () => `\n${this.patch()}${this.maybe(2, () => this.patch())}`],
      [4, 'replacements', () => `\n${this.replacement()}`],
      [6, 'configurations', () => '[config.yaml]'],
      [6, 'transformers', () => `['{apiVersion: builtin, metadata: {name: b}, ${builtin}}']`],
      [8, 'sortOptions', () => '{order: fifo}'],
    ];
    files[`${folder}/kustomization.yaml`] = [
      `kind: ${kind}`,
      `resources: [${[...bases, ...(resources.length > 0 ? ['all.yaml'] : [])].join(', ')}]`,
      given,
      this.generators(folder),
      ...fields.map(([odds, key, make]) =>
        given.startsWith(`${key}:`) ? '' : this.maybe(odds, () => `${key}: ${make()}`),
      ),
      declaresVar
        ? 'vars: [{name: PORT, objref: {apiVersion: v1, kind: Service, name: web}, fieldref: {fieldPath: "spec.ports[0].port"}}]'
        : '',
    ].join('\n');
  }
}

/** The files of `count` trees. The one to build is `N/top`. */
export function randomTrees(count: number, seed: number): Files {
  const rolls = fc.sample(fc.noBias(fc.array(fc.nat(), { minLength: 600, maxLength: 600 })), {
    numRuns: count,
    seed,
  });
  return Object.fromEntries(
    rolls.flatMap((each, n) =>
      Object.entries(new RandomTree(new Dice(each)).files).map(([name, text]) => [`${n}/${name}`, text]),
    ),
  );
}
