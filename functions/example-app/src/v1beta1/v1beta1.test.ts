import { podsOf } from '@krm-fleet/sdk';
import { refusal, transform } from '@krm-fleet/testing';
import { app, idsOf, job, web } from '../fixtures/apps.ts';
import fn from '../function.ts';

const beta = (workloads, fields = {}) =>
  app({ apiVersion: 'platform.example.com/v1beta1', workloads, ...fields });
const named = (name) => ({ metadata: { name } });
const cron = (name, fields = {}) => ({ name, schedule: '0 3 * * *', ...fields });
const withWeb = (fields, more) => beta({ webWorkers: [web('web', fields)] }, more);
const withJob = (fields, more) => beta({ jobWorkers: [job('mailer', fields)] }, more);
const withCron = (fields, more) => beta({ cronJobs: [cron('tidy', fields)] }, more);
const EVERY_TYPE = { webWorkers: [web('web')], jobWorkers: [job('mailer')], cronJobs: [cron('tidy')] };
const POSTGRES = { datastores: { postgresInstance: 'db' } };

const byKind = async (config) =>
  Object.fromEntries((await transform(fn, config, [])).map((one) => [one.kind, one]));
const podOf = async (config) => podsOf((await transform(fn, config, []))[0])[0].spec;
const containerOf = async (config) => (await podOf(config)).containers[0];

describe('apps in one namespace', () => {
  const pair = [
    beta({ webWorkers: [web('c')] }, named('a-b')),
    beta({ webWorkers: [web('b-c')] }, named('a')),
  ];

  test('cannot ask for two databases, whose Secrets would have one name', async () => {
    const using = (name, postgresInstance, namespace) =>
      withWeb({}, { metadata: { name, namespace }, datastores: { postgresInstance } });
    const shop = await transform(fn, using('shop', 'orders', 'a'), []);
    expect(await refusal(fn, using('blog', 'posts', 'a'), shop)).toContain('a namespace can hold only one');
    for (const config of [using('blog', 'posts', 'b'), using('shop', 'posts', 'a')])
      expect(idsOf(await transform(fn, config, shop)).join()).toContain('posts');
  });

  test('select only their own pods, whichever their version and env', async () => {
    const configs = [
      beta(EVERY_TYPE),
      beta(EVERY_TYPE, named('blog')),
      app({ ...named('old'), workloads: { webWorkers: [web('web')] } }),
      ...pair,
    ];
    const all = (await Promise.all(configs.map((config) => transform(fn, config, [])))).flat();
    const pods = all.flatMap((owner) =>
      podsOf(owner).map(({ metadata }) => ({ owner, labels: metadata.labels })),
    );
    const idOf = ({ metadata }) => [metadata.annotations['krm-fleet.dev/owner'], metadata.name];
    const selecting = all.filter(({ spec }) => spec.selector);
    expect(selecting).toHaveLength(16);
    for (const resource of selecting) {
      const wanted = Object.entries(resource.spec.selector.matchLabels ?? resource.spec.selector);
      const matched = pods.filter(({ labels }) => wanted.every(([key, value]) => labels[key] === value));
      expect(matched.map(({ owner }) => idOf(owner))).toEqual([idOf(resource)]);
    }
  });

  test('clash if their joined names are the same', async () => {
    expect(await refusal(fn, pair[1], await transform(fn, pair[0], []))).toContain(
      'Deployment/a-b-c: ExampleApp/a would overwrite this, but it belongs to ExampleApp/a-b',
    );
  });
});

test('a change of env changes no selector', async () => {
  const selectors = async (env) =>
    (await transform(fn, beta(EVERY_TYPE, { env }), [])).map(({ spec }) => spec.selector);
  expect(await selectors('production')).toEqual(await selectors('staging'));
});

describe.each([withWeb, withJob, withCron])('any worker, case %#', (withWorker) => {
  test('takes a command, args and secrets', async () => {
    const fields = { command: ['run'], args: ['-n', 3] };
    expect(await containerOf(withWorker({ ...fields, secrets: ['keys'] }))).toMatchObject({
      command: ['run'],
      args: ['-n', '3'],
      envFrom: [{ secretRef: { name: 'keys' } }],
    });
  });

  test('with a command gets none of the usual args', async () => {
    expect((await containerOf(withWorker({ command: ['run'] }))).args).toBeUndefined();
  });

  test('keeps variables as they were written', async () => {
    const written = '{B: 1.10, A: yes, C: 0644, D: 1e3, E: 12345678901234567890, F: , __proto__: True}';
    const config = JSON.stringify(withWorker({ variables: 'V' })).replace('"V"', written);
    const { env } = await containerOf(config);
    expect(env.slice(-7).map(({ name, value }) => [name, value])).toEqual([
      ['B', '1.10'],
      ['A', 'yes'],
      ['C', '0644'],
      ['D', '1e3'],
      ['E', '12345678901234567890'],
      ['F', ''],
      ['__proto__', 'True'],
    ]);
  });

  test('can repeat a variable that it gets anyway, with the same value', async () => {
    const { env } = await containerOf(withWorker({ args: [] }));
    const variables = Object.fromEntries(env.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
    expect((await containerOf(withWorker({ args: [], variables }))).env).toEqual(env);
  });

  test('can change none of the variables that it gets anyway', async () => {
    const { env } = await containerOf(withWorker({ args: [] }, POSTGRES));
    expect(env.length).toBeGreaterThan(2);
    for (const { name } of env) {
      const config = withWorker({ args: [], variables: { [name]: 'x' } }, POSTGRES);
      expect(await refusal(fn, config, [])).toContain(`variables.${name}: is already set from`);
    }
  });

  test('gets container patches', async () => {
    const overrides = { containerPatches: [{ tty: true }] };
    expect((await containerOf(withWorker({}, { overrides }))).tty).toBe(true);
  });
});

test('a variable comes after those that it refers to', async () => {
  const variables = { A: '$(C):$(PORT)', B: '$(B)', C: '$(D)', D: 'd' };
  const { env } = await containerOf(withWeb({ variables }));
  expect(env.map(({ name }) => name).join(' ')).toBe('ENV PORT KUBE_NAMESPACE D C A B');
});

test('a worker may set a variable that only other workers get', async () => {
  const { env } = await containerOf(withJob({ variables: { PORT: 9, DATABASE_URL: 'x' } }));
  expect(env.map(({ name }) => name)).toEqual(['KUBE_NAMESPACE', 'ENV', 'PORT', 'DATABASE_URL']);
});

test('a job worker with its own command gets its queues as a variable, and no probe', async () => {
  const { env, readinessProbe } = await containerOf(withJob({ command: ['work'], queues: ['a', 'b'] }));
  expect([env.at(-1), readinessProbe]).toEqual([{ name: 'QUEUES', value: 'a,b' }, undefined]);
  expect((await containerOf(withJob({ command: ['work'], queues: undefined }))).env).toHaveLength(2);
});

describe('a web worker', () => {
  test('has its port and health check everywhere', async () => {
    expect(await podOf(withWeb({ port: 80, healthCheck: '/up' }))).toMatchObject({
      securityContext: { sysctls: [{ name: 'net.ipv4.ip_unprivileged_port_start', value: '80' }] },
      containers: [
        {
          ports: [{ name: 'http', containerPort: 80 }],
          env: expect.arrayContaining([{ name: 'PORT', value: '80' }]),
          readinessProbe: { httpGet: { path: '/up', port: 80 } },
        },
      ],
    });
  });

  test.each([
    [{}, 3, undefined, 1],
    [{ replicas: 0 }, 0, undefined, undefined],
    [{ replicas: 1 }, 1, undefined, undefined],
    [{ replicas: 2 }, 2, undefined, 1],
    [{ autoscaling: { max: 4 } }, undefined, [1, 4], 1],
    [{ autoscaling: { min: 2, max: 2 } }, undefined, [2, 2], 1],
    [{ autoscaling: { min: 1, max: 1 } }, undefined, [1, 1], undefined],
  ])('with %j has the right replicas, autoscaler and budget', async (fields, ...expected) => {
    const {
      Deployment,
      HorizontalPodAutoscaler: hpa,
      PodDisruptionBudget: pdb,
    } = await byKind(withWeb(fields));
    const range = hpa && [hpa.spec.minReplicas, hpa.spec.maxReplicas];
    expect([Deployment.spec.replicas, range, pdb?.spec.maxUnavailable]).toEqual(expected);
  });

  test.each([
    [true, 'shop-web-tls'],
    [{}, 'shop-web-tls'],
    ['wildcard', 'wildcard'],
    [{ secretName: 'wildcard' }, 'wildcard'],
    [false, undefined],
  ])('with tls: %j uses the Secret %s', async (tls, secretName) => {
    const { Ingress } = await byKind(withWeb({ tls }));
    expect(Ingress.spec.tls).toEqual(secretName && [{ hosts: ['web.example.com'], secretName }]);
  });
});

test('resource patches reach the new kinds', async () => {
  const patch = (apiVersion, kind, name, spec) => ({ apiVersion, kind, metadata: { name }, spec });
  const resourcePatches = [
    patch('autoscaling/v2', 'HorizontalPodAutoscaler', 'shop-web', { maxReplicas: 9 }),
    patch('policy/v1', 'PodDisruptionBudget', 'shop-web', { maxUnavailable: '25%' }),
    patch('batch/v1', 'CronJob', 'shop-tidy', { timeZone: 'Europe/Oslo' }),
  ];
  const workloads = { webWorkers: [web('web', { autoscaling: { max: 3 } })], cronJobs: [cron('tidy')] };
  const result = await transform(fn, beta(workloads, { overrides: { resourcePatches } }), []);
  expect(result.slice(3)).toMatchObject(resourcePatches);
});

test('names may be as long as Kubernetes allows', async () => {
  const workloads = { webWorkers: [web('w'.repeat(58), { replicas: 1 })], cronJobs: [cron('c'.repeat(47))] };
  const names = idsOf(await transform(fn, beta(workloads), [])).map((id) => id.split('/')[1].length);
  expect(names).toEqual([63, 63, 63, 52]);
});

test('a move from either version to the other leaves nothing stale', async () => {
  const configs = [app({ workloads: { webWorkers: [web('web')] } }), beta(EVERY_TYPE)];
  const [alone, other] = await Promise.all(configs.map((config) => transform(fn, config, [])));
  expect(await transform(fn, configs[1], alone)).toEqual(other);
  expect(await transform(fn, configs[0], other)).toEqual(alone);
});

test('in a package, a renamed app leaves nothing stale, though every name changes', async () => {
  const store = beta(EVERY_TYPE, named('store'));
  const before = await transform(fn, beta(EVERY_TYPE), []);
  expect(await transform(fn, store, [store, ...before])).toEqual(await transform(fn, store, [store]));
});

const oldPatch = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' } };

test.each([
  [withWeb({ name: 'w'.repeat(59) }), "at most 63 characters; shorten this name or the app's by 1"],
  [withJob({ name: 'w'.repeat(59) }), 'jobWorkers[0].name: gives the name "shop-www'],
  [withCron({ name: 'c'.repeat(48) }), 'which may have at most 52 characters'],
  [withJob({}, named('shop.eu')), 'metadata.name: must have no dot'],
  [withWeb({}, named('3d')), 'metadata.name: must start with a letter'],
  [beta({ ...EVERY_TYPE, cronJobs: [cron('web')] }), 'cronJobs[0].name: "web" is also in webWorkers[0].name'],
  [beta({ cronJobs: [] }), 'workloads: needs at least one worker'],
  [beta({ cronJobs: [null] }), 'cronJobs[0]: must be a map'],
  [withWeb({ autoscaling: { min: 3, max: 2 } }), 'autoscaling.min: must not be above max, which is 2'],
  [withWeb({ autoscaling: { min: 0, max: 2 } }), 'autoscaling.min: must be at least 1'],
  [withWeb({ autoscaling: { min: 2 } }), 'autoscaling.max: is required'],
  [withWeb({ autoscaling: { max: 2 }, replicas: 0 }), 'replicas: cannot go with autoscaling'],
  [withWeb({ port: 65536 }), 'port: must be at most 65535'],
  [withWeb({ healthCheck: 'up' }), 'healthCheck: must be a path that starts with "/"'],
  [withWeb({ tls: 1 }), 'tls: must be true or false or a string or a map'],
  [withWeb({ tls: 'My Secret' }), 'tls: must be a DNS name'],
  [withWeb({ tls: { secretname: 'a' } }), 'tls.secretname: unknown field; did you mean "secretName"?'],
  [withWeb({ command: 'node server.js' }), 'command: must be a list'],
  [withWeb({ variables: { 'A=B': 'c' } }), 'must be named with letters'],
  [withWeb({ variables: { A: { b: 'c' } } }), 'variables.A: must be a string, but is a map'],
  [withWeb({ secrets: ['Keys'] }), 'secrets[0]: must be a DNS name'],
  [withWeb({}, { overrides: { resourcePatches: [oldPatch] } }), 'did you mean v1 Service/shop-web?'],
  [withJob({ queues: undefined }), 'queues: is required, unless the worker has a command'],
  [withJob({ queues: 'mail' }), 'queues: must be a list'],
  [withJob({ port: 80 }), 'port: unknown field'],
  [withCron({ replicas: 2 }), 'replicas: a cron job runs one pod at a time'],
  [withCron({ schedule: undefined }), 'schedule: is required'],
  [withCron({ schedule: 'every day' }), 'schedule: must have 5 fields'],
  [withCron({ schedule: '0 24 * * *' }), 'schedule: the hour must be'],
  [withCron({ schedule: 'TZ=UTC 0 3 * * *' }), 'schedule: cannot hold TZ'],
])('fault %# is reported once', async (config, message) => {
  expect((await refusal(fn, config, [])).split('\n')).toEqual([expect.stringContaining(message)]);
});
