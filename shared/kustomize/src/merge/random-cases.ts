// Resources and patches for the comparison with kustomize. Scalars are YAML as it is written, and few, so that
// keys repeat and patches meet what they name.
import fc from 'fast-check';

type Written = string | Written[] | { [key: string]: Written | undefined };
type Generator = fc.Arbitrary<Written>;

export interface RandomPatch {
  text: string;
  isJson: boolean;
  targeted: boolean;
}

export interface RandomCase {
  name: string;
  resource: string;
  patches: RandomPatch[];
}

const pick = (...values: Written[]): Generator => fc.constantFrom(...values);
const rarely = (usual: Generator, odd: Generator, odds = 12): Generator =>
  fc.oneof({ arbitrary: usual, weight: odds }, { arbitrary: odd, weight: 1 });
const some = (fields: Record<string, Generator>, required: string[] = []): Generator =>
  fc
    .record(
      Object.fromEntries(
        Object.entries(fields).map(([key, value]) => [
          key,
          required.includes(key) ? value : fc.option(value, { freq: 2, nil: undefined }),
        ]),
      ),
    )
    .map((map) => Object.fromEntries(Object.entries(map).filter(([, value]) => value !== undefined)));

const word = pick('a', 'b', '"c"', '"1"', '2', 'true', 'yes', '1.10', '"50%"');
const nullable = (value: Generator): Generator => rarely(value, pick('null', '', '~'), 6);
const SEQUENCE = { maxLength: 3 };

function generators(isPatch: boolean) {
  const directed = (map: Generator, odds = 8): Generator =>
    isPatch
      ? fc
          .tuple(
            map,
            rarely(
              pick({}),
              pick(...['delete', 'delete', 'replace', 'merge'].map(($patch) => ({ $patch }))),
              odds,
            ),
          )
          .map(([fields, directive]) => Object.assign({}, directive, fields))
      : map;
  const strange = isPatch
    ? pick({}, { $patch: 'replace' }, { $patch: 'replace' }, { $patch: 'delete' }, { x: 'a' })
    : pick({}, 'null', { x: 'a' });
  const keyed = (keys: Record<string, Generator>, rest: Record<string, Generator>): Generator => {
    const [key = ''] = Object.keys(keys);
    const item = rarely(directed(some({ ...keys, ...rest }, [key])), strange, 30);
    const unique = fc.uniqueArray(item, {
      ...SEQUENCE,
      selector: (value) => JSON.stringify(Object.entries(value).find(([name]) => name === key)),
    });
    return nullable(rarely(unique, fc.array(item, SEQUENCE), 4));
  };
  const map = nullable(directed(some({ a: nullable(word), b: nullable(word) })));
  const name = pick('a', 'b', 'c');
  const protocol = pick('TCP', 'UDP');
  const container = {
    image: nullable(word),
    args: nullable(fc.array(nullable(word), SEQUENCE)),
    env: keyed({ name }, { value: nullable(rarely(word, pick('$(a)', '$(b)x$(c)', '$$(a)'), 2)) }),
    ports: keyed({ containerPort: pick('53', '80'), protocol }, { name }),
    resources: some({ limits: map }),
  };
  const unkeyed = nullable(fc.array(rarely(some({ name, value: nullable(word) }), strange), SEQUENCE));
  const pod = some({
    containers: keyed({ name }, container),
    initContainers: keyed({ name }, { image: word }),
    hostAliases: keyed({ ip: name }, { hostnames: fc.array(name, SEQUENCE) }),
    schedulingGates: keyed({ name }, {}),
    topologySpreadConstraints: keyed(
      { topologyKey: name, whenUnsatisfiable: pick('a', 'b') },
      { maxSkew: pick('1', '2') },
    ),
    tolerations: unkeyed,
    nodeSelector: map,
  });
  const workload = some(
    { replicas: pick('1', '"2"'), template: directed(some({ spec: pod }, ['spec']), 30) },
    ['template'],
  );
  const embedded = workload.map((spec) => ({ apiVersion: 'apps/v1', kind: 'Deployment', spec }));
  const metadata = some({ labels: map, annotations: map, finalizers: nullable(fc.array(name, SEQUENCE)) });
  const specs = {
    'apps/v1 Deployment': workload,
    'batch/v1beta1 CronJob': workload.map((spec) => ({ jobTemplate: { spec } })),
    'v1 Pod': pod,
    'v1 Service': some(
      {
        ports: keyed(
          { port: pick('53', '80', '443'), protocol },
          { name, targetPort: pick('"web"', '8080') },
        ),
      },
      ['ports'],
    ),
    'policy/v1 PodDisruptionBudget': some({
      minAvailable: pick('"50%"', '2'),
      selector: some({ matchLabels: map }),
    }),
    'autoscaling/v2 HorizontalPodAutoscaler': some({ metrics: unkeyed }),
    'zoo/v1 Pool': some({ size: nullable(word), env: unkeyed, settings: map, manifest: embedded }),
  };
  return { metadata, specs };
}

const path = fc.constantFrom(
  ...'a b c~1d'
    .split(' ')
    .flatMap((key) => [`/metadata/labels/${key}`, `/metadata/annotations/${key}`, `/spec/${key}`]),
  ...'0 1 - -1'
    .split(' ')
    .flatMap((index) => [
      `/metadata/finalizers/${index}`,
      `/spec/ports/${index}`,
      `/spec/tolerations/${index}`,
    ]),
  '#/spec/a',
  'spec/a',
);
const operation = fc
  .tuple(
    fc.constantFrom('add', 'add', 'replace', 'remove', 'copy', 'move', 'test'),
    path,
    path,
    pick('a', '"1"', 'null', '"yes"'),
  )
  .map(([op, to, from, value]): Written => ({ op, path: `"${to}"`, from: `"${from}"`, value }));

function print(value: Written | undefined, indent: string): string {
  if (typeof value !== 'object') return value ? ` ${value}\n` : '\n';
  const entries = Object.entries(value);
  if (entries.length === 0) return Array.isArray(value) ? ' []\n' : ' {}\n';
  const lines = entries.map(
    ([key, inner]) => `${indent}${Array.isArray(value) ? '-' : `${key}:`}${print(inner, `${indent}  `)}`,
  );
  return `\n${lines.join('')}`;
}

export function randomCases(count: number, seed: number): RandomCase[] {
  const [resources, patches] = [generators(false), generators(true)];
  const kinds = Object.keys(resources.specs) as (keyof typeof resources.specs)[];
  const cases = kinds.map((kind) => {
    const document = ({ metadata, specs }: typeof resources) => fc.record({ metadata, spec: specs[kind] });
    const patch = fc.oneof(
      { weight: 5, arbitrary: fc.record({ body: document(patches), targeted: fc.boolean() }) },
      {
        weight: 1,
        arbitrary: fc.record({
          body: fc.array(operation, { minLength: 1, maxLength: 2 }),
          targeted: fc.constant(true),
        }),
      },
    );
    return fc.record({
      kind: fc.constant(kind),
      resource: document(resources),
      patches: fc.array(patch, { minLength: 1, maxLength: 2 }),
    });
  });
  return fc.sample(fc.oneof(...cases), { numRuns: count, seed }).map((sample, index) => {
    const name = `case-${index}`;
    const [apiVersion, kind] = sample.kind.split(' ');
    const text = ({ metadata, spec }: { metadata: Written; spec: Written }) =>
      print({ apiVersion, kind, metadata: Object.assign({ name }, metadata), spec }, '');
    return {
      name,
      resource: text(sample.resource),
      patches: sample.patches.map(({ body, targeted }) =>
        Array.isArray(body)
          ? { text: print(body, ''), isJson: true, targeted }
          : { text: text(body), isJson: false, targeted },
      ),
    };
  });
}
