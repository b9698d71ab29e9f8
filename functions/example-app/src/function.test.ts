import { join } from 'node:path';
import { refusal, testExamples, transform } from '@krm-fleet/testing';
import { app, job, web } from './fixtures/apps.ts';
import fn from './function.ts';

testExamples(fn, join(__dirname, '../examples'));

const withJob = (fields) => app({ workloads: { jobWorkers: [job('mailer', fields)] } });
const withWeb = (fields) => app({ workloads: { webWorkers: [web('front', fields)] } });
const specOf = async (config) => (await transform(fn, config, []))[0].spec;
const containerOf = async (config) => (await specOf(config)).template.spec.containers[0];

describe('defaults', () => {
  test.each([
    [withWeb({}), 3],
    [withJob({}), 1],
    [withJob({ replicas: null }), 1],
    [withWeb({ replicas: 0 }), 0],
    [withJob({ replicas: 0 }), 0],
  ])('replicas, case %#', async (config, replicas) => {
    expect((await specOf(config)).replicas).toBe(replicas);
  });

  test.each([
    [undefined, { cpu: '100m', memory: '128Mi' }, { cpu: '500m', memory: '512Mi' }],
    ['medium', { cpu: '1', memory: '1Gi' }, { cpu: '2', memory: '2Gi' }],
    ['large', { cpu: '8', memory: '8Gi' }, { cpu: '8', memory: '8Gi' }],
  ])('the size %s', async (resources, requests, limits) => {
    expect((await containerOf(withJob({ resources }))).resources).toEqual({ requests, limits });
  });

  test('the image is named after the app', async () => {
    expect((await containerOf(app())).image).toBe('registry.example.com/path/to/shop');
  });
});

describe("users' text", () => {
  test('stays text', async () => {
    const queues = ['a"]\nkind: Secret', '{{ .Env }}', '# x', '__proto__'];
    const { args } = await containerOf(withJob({ queues }));
    expect(args).toEqual(['job-worker', '--queues', queues.join(','), '--workers', '8']);
  });

  test('that looks like a number or a boolean keeps its type and spelling', async () => {
    const config = JSON.stringify(withJob({ name: 'no', queues: 'Q' })).replace('"Q"', '[1.10, on]');
    const [{ metadata, spec }] = await transform(fn, config, []);
    expect([metadata.labels.name, spec.template.spec.containers[0].args[2]]).toEqual(['no', '1.10,on']);
  });
});

test.each([
  [app({ metadata: undefined }), 'metadata: is required'],
  [app({ metadata: { name: 'Shop' } }), 'metadata.name: must be a lowercase RFC 1123 subdomain'],
  [
    app({ metadata: { name: 'shop', namespace: 'a.b' } }),
    'metadata.namespace: must be a lowercase RFC 1123 label',
  ],
  [app({ appImage: 'two words' }), 'appImage: must be an image reference'],
  [app({ workloads: undefined }), 'workloads: is required'],
  [app({ workloads: {} }), 'workloads: must not be empty'],
  [app({ workloads: { webWorkers: [], jobWorkers: [] } }), 'workloads: needs at least one worker'],
  [app({ workloads: { webWorkers: 'front' } }), 'workloads.webWorkers: must be a list'],
  [app({ workloads: { webWorkers: [null] } }), 'workloads.webWorkers[0]: must be a map'],
  [withWeb({ name: '3d' }), 'name: must be a DNS label that starts with a letter'],
  [withWeb({ domains: ['https://a.example'] }), 'domains[0]: must be a DNS name'],
  [withWeb({ domains: ['192.0.2.1'] }), 'domains[0]: must be a DNS name, not an IP address'],
  [withWeb({ domains: ['a.example', 'a.example'] }), 'domains: has the same value at [0] and [1]'],
  [withJob({ name: 'x'.repeat(64) }), 'name: must have at most 63 characters'],
  [withJob({ replicas: 1.5 }), 'replicas: must be a whole number'],
  [withJob({ replicas: 2 ** 31 }), 'replicas: must be at most 2147483647'],
  [withJob({ resources: 'huge' }), 'resources: must be one of small, medium, large'],
  [withJob({ queues: ['a', 'a'] }), 'queues: has the same value at [0] and [1]'],
  [withJob({ queues: ['a,b'] }), 'queues[0]: must be the name of one queue'],
  [withJob({ domains: ['a.example'] }), 'jobWorkers[0].domains: unknown field'],
])('fault %# is reported once', async (config, message) => {
  expect((await refusal(fn, config, [])).split('\n')).toEqual([expect.stringContaining(message)]);
});
