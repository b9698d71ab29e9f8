import { join } from 'node:path';
import { executable, kustomization, ours, resource } from '@krm-fleet/testing';
import { toYaml, type Mapping, type Value } from '@krm-fleet/yaml';
import { sideBySide, type Command } from './measure.ts';
import type { Results } from './results.ts';
import { apps, asStream, writeFolder } from './workload.ts';

/** The files of a job that is `scale` times its small size, and the command's arguments. */
type Shape = (scale: number) => [files: Record<string, Value>, args: string];

const times = <T>(count: number, make: (n: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n));

const run = (
  config: Mapping,
  resources: number,
  flags = '',
  more: ReturnType<typeof apps> = [],
): ReturnType<Shape> => [
  { 'config.yaml': config, 'input.yaml': asStream([...apps(resources), ...more]) },
  `run config.yaml input.yaml ${flags}`,
];

const replicasPatch = (n: number): Mapping => ({
  patch: `{apiVersion: apps/v1, kind: Deployment, metadata: {name: app-${n}}, spec: {replicas: 3}}`,
});

const SHAPES: Record<string, Shape> = {
  '300 `exclude` entries on 600 resources': (scale) =>
    run(
      ours('LabelTransformer', {
        labels: { team: 'shop' },
        exclude: times(300 * scale, (n) => ({ name: `runner-${n}` })),
      }),
      600 * scale,
    ),

  '400 `images` entries on 800 resources': (scale) => {
    const pods = times(800 * scale, (n) =>
      resource(`v1 Pod p-${n}`, { spec: { containers: [{ name: 'a', image: `example.com/app-${n}:1` }] } }),
    );
    return run(
      kustomization({ images: times(400 * scale, (n) => ({ name: `example.com/app-${n}`, newTag: 'v2' })) }),
      0,
      '',
      pods,
    );
  },

  '60 pipeline steps on 360 resources, with `--explain`': (scale) => {
    const steps = times(60 * scale, (n): Mapping[] => [
      { kind: 'ReplicaCountTransformer', replica: { name: `app-${n}`, count: 3 } },
      { kind: 'PatchTransformer', ...replicasPatch(n) },
      {
        kind: 'ReplacementTransformer',
        replacements: [
          {
            sourceValue: 'slow',
            targets: [{ select: { name: `settings-${n}` }, fieldPaths: ['data.MODE'] }],
          },
        ],
      },
      {
        kind: 'ValueAddTransformer',
        value: 'a',
        targets: [{ selector: { name: `front-${n}` }, fieldPath: 'metadata/labels/b' }],
      },
      { kind: 'ImageTagTransformer', imageTag: { name: `registry.example.com/app:1.${n}`, newTag: 'v2' } },
    ]).map((kinds, n): Mapping => kinds[n % kinds.length] ?? {});
    return run(ours('Pipeline', { steps }), 360 * scale, '--explain');
  },

  '300 copies out of Secrets, with `--diff --explain`': (scale) => {
    const secrets = times(300 * scale, (n) =>
      resource(`v1 Secret login-${n}`, { stringData: { word: `secret-${n}-word` } }),
    );
    const replacements = times(300 * scale, (n) => ({
      source: { kind: 'Secret', name: `login-${n}`, fieldPath: 'stringData.word' },
      targets: [{ select: { name: `copy-${n}` }, fieldPaths: ['data.word'] }],
    }));
    const copies = times(300 * scale, (n) =>
      resource(`v1 ConfigMap copy-${n}`, { data: { word: `former-${n}` } }),
    );
    return run(ours('ReplacementTransformer', { replacements }), 0, '--diff --explain', [
      ...secrets,
      ...copies,
    ]);
  },

  '100 replacements into one embedded YAML text of 500 lines': (scale) => {
    const text = times(500 * scale, (n) => `key${n}: old\n`).join('');
    const replacements = times(100 * scale, (n) => ({
      sourceValue: `new-${n}`,
      targets: [{ select: { name: 'big' }, fieldPaths: [`data.[app.yaml].key${n}`] }],
    }));
    return run(ours('ReplacementTransformer', { replacements }), 0, '', [
      resource('v1 ConfigMap big', { data: { 'app.yaml': text } }),
    ]);
  },

  '`build`, 200 patches on 800 resources': (scale) => [
    {
      'all.yaml': asStream(apps(800 * scale)),
      'kustomization.yaml': { resources: ['all.yaml'], patches: times(200 * scale, replicasPatch) },
    },
    'build',
  ],

  '`build`, 50 overlays on one base': (scale) => [
    {
      'base/all.yaml': asStream(apps(20)),
      'base/kustomization.yaml': { resources: ['all.yaml'] },
      ...Object.fromEntries(
        times(
          50 * scale,
          (n) => [`o${n}/kustomization.yaml`, { resources: ['../base'], namePrefix: `o${n}-` }] as const,
        ),
      ),
    },
    'build --recursive --output-dir out',
  ],

  '`build`, a chain of 40 bases, each with 8 resources and a patch': (scale) => {
    const all = apps(320 * scale);
    const files = times(40 * scale, (n): [string, Value][] => [
      [`l${n}/own.yaml`, asStream(all.slice(8 * n, 8 * n + 8))],
      [
        `l${n}/kustomization.yaml`,
        { resources: [...(n > 0 ? [`../l${n - 1}`] : []), 'own.yaml'], patches: [replicasPatch(n)] },
      ],
    ]);
    return [Object.fromEntries(files.flat()), `build l${40 * scale - 1}`];
  },

  '`build`, 100 components on 400 resources': (scale) => [
    {
      'all.yaml': asStream(apps(400 * scale)),
      'kustomization.yaml': { resources: ['all.yaml'], components: times(100 * scale, (n) => `c${n}`) },
      ...Object.fromEntries(
        times(100 * scale, (n): [string, Value][] => [
          [`c${n}/own.yaml`, resource(`v1 Secret extra-${n}`)],
          [
            `c${n}/kustomization.yaml`,
            { kind: 'Component', resources: ['own.yaml'], patches: [replicasPatch(n)] },
          ],
        ]).flat(),
      ),
    },
    'build',
  ],
};

/** Ten times the input may cost at most twelve times the CPU time. */
export function benchGrowth(scratch: string, results: Results): void {
  for (const [index, [name, shape]] of Object.entries(SHAPES).entries()) {
    const command = (scale: number): Command => {
      const [files, args] = shape(scale);
      const texts = Object.entries(files).map(
        ([file, content]) => [file, typeof content === 'string' ? content : toYaml(content)] as const,
      );
      const cwd = writeFolder(join(scratch, `growth-${index}-${scale}`), Object.fromEntries(texts));
      return { argv: [executable('krm-fleet'), ...args.split(' ').filter(Boolean)], cwd };
    };
    const { small, large } = sideBySide(3, { small: command(1), large: command(10) });
    results.atMost(`Ten times ${name}`, large, ['that size', small], 12);
  }
}
