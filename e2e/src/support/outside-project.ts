/// <reference types="jest" />
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY, describeWith, exec, folderWith, output } from '@krm-fleet/testing';
import { podmanEnvironment } from './hosts.ts';
import { commandsIn, readPage } from './pages.ts';

const TYPES =
  'Check ConfigContext ConfigKind Context CustomResource GeneratorDefinition GeneratorVersion Infer InferFields ' +
  'KrmFunction Mapping Path Refuse Report Resource Result Schema Selector Unchecked Value';

/** Uses what QuickJS does not have by itself. */
const COPIER = `import { configMap, defineFunction, schema as s } from 'krm-fleet/sdk';
export default defineFunction({
  name: 'copier', summary: '', example: '', idempotent: true,
  configs: [configMap({ name: 'copier', data: s.anyMap(''), toOptions: () => ({}) })],
  run(_, { resources }) {
    console.log('a note');
    for (const resource of resources.editable) resource.status = structuredClone(resource.spec);
  },
});`;

/** Misbehaves in the way that its config names. */
const UNRULY = `import { configMap, defineFunction, schema as s } from 'krm-fleet/sdk';
const ways = { HANG: () => new Promise(() => {}), WAYS };
export default defineFunction({
  name: 'unruly', summary: '', example: '', idempotent: true,
  configs: [configMap({ name: 'unruly', data: s.anyMap(''), toOptions: ({ way }) => way })],
  run: (way) => ways[way](),
});`;
const WAYS_OF_NODE = `PRINT() { console.table([1]); process.stdout.write(Buffer.from('a note')); },
  EXIT: () => process.exit(0),
  THROW: () => new Promise(() => setTimeout(() => { throw new Error('too late'); }))`;

/** Follows the tutorial, in order, with nothing but the environment's `TARBALL` and the command on its PATH. */
export function testOutsideProject(environment: () => NodeJS.ProcessEnv): void {
  const home = folderWith();
  const project = join(home, 'min-replicas');

  function shell(script: string, cwd = project, env = environment()): string {
    const { status, stdout, stderr } = exec('bash', ['-euxo', 'pipefail', '-c', script], {
      cwd,
      env: { ...env, UPDATE_EXAMPLES: '' },
    });
    expect(status === 0 ? '' : stdout + stderr).toBe('');
    return stdout;
  }

  function follow(title: string, cwd = project, env = environment()): string {
    const sections = readPage('docs/writing-a-function.md').split(/^## /m);
    const blocks = commandsIn(sections.find((section) => section.startsWith(title)) ?? '');
    expect(blocks).not.toEqual([]);
    return shell(blocks.join(''), cwd, env);
  }

  describe('an outside project', () => {
    test('starts with tests that pass', () => {
      expect(follow('2.', home)).toMatch(/pass 2\n.*fail 0/);
    });

    test("runs the reference's tests, and takes its code under either module resolution", () => {
      const blocks = [...readPage('docs/sdk.md').matchAll(/^```ts\n([^]*?)^```$/gm)];
      for (const [index, [, code = '']] of blocks.entries())
        writeFileSync(
          join(project, `src/page-${index}${code.includes('node:test') ? '.test' : ''}.ts`),
          code,
        );
      const tested = shell(`npx tsc
        npx tsc --module preserve --moduleResolution bundler
        npx tsx --test --test-reporter=spec src/page-*.test.ts
        rm src/page-*`);
      expect(tested).toMatch(/pass 4\n.*fail 0/);
    });

    test('gets one SDK by `import` and by `require`, and the reference names all of it', () => {
      const probe = `const { createRequire } = await import('node:module');
        for (const entry of ['krm-fleet/sdk', 'krm-fleet/sdk/testing']) {
          const imported = await import(entry);
          for (const [name, value] of Object.entries(createRequire(process.cwd() + '/')(entry)))
            console.log(imported[name] === value ? name : 'differs:' + name);
        }`;
      const values = output('node', ['--input-type=module', '-e', probe], { cwd: project })
        .trim()
        .split('\n');
      const declarations = ['index', 'testing']
        .map((entry) => readFileSync(join(project, `node_modules/krm-fleet/dist/sdk/${entry}.d.ts`), 'utf8'))
        .join('');
      const declared = (lines: RegExp): string[] =>
        [...declarations.matchAll(lines)].flatMap(([, names = '']) => names.split(', ')).sort();
      expect(
        declared(/^export \{ (.*) \}/gm)
          .map((name) => name.replace(/.* as /, ''))
          .sort(),
      ).toEqual(values.toSorted());
      expect(declared(/^export type \{ (.*) \}/gm).join(' ')).toBe(TYPES);
      expect(declarations).not.toMatch(/Dialect|Journal|Session|\bHost\b|ResourceSet|Workspace|^import /m);
      const reference = readPage('docs/sdk.md');
      const isUnnamed = (name: string): boolean => !new RegExp(`\`(?:new )?${name}\\b`).test(reference);
      expect([...values, ...TYPES.split(' ')].filter(isUnnamed)).toEqual([]);
    });

    test('shows how the output differs once the function has changed', () => {
      follow('3.');
      const stale = shell(`sed -i 's/team: shop/replicas: 3/' examples/basic/config.yaml; ! npm test`);
      expect(stale).toMatch(/UPDATE_EXAMPLES=1[^]*- +replicas: 1 .*\n +\+ +replicas: 3 /);
      expect(follow('4.')).toMatch(/pass 3\n.*fail 0/);
    });

    test('builds with no C compiler', () => {
      expect(follow('5.', project, { ...environment(), CC: 'false' })).toContain('replicas: 3 # This');
    });

    describeWith(['cc', 'micromamba'], 'on either engine', () => {
      test('has structuredClone, and a console that stays out of the output', () => {
        const input = 'apiVersion: a/v1\nkind: A\nmetadata: {name: a}\nspec:\n  version: 1.10\n';
        const cwd = folderWith({ config: '{apiVersion: v1, kind: ConfigMap}', input });
        writeFileSync(join(project, 'copier.ts'), COPIER);
        shell('npm run build -- copier.ts; npm run build:static -- copier.ts');
        for (const folder of ['bin', 'static'])
          expect(exec(join(project, 'dist', folder, 'copier'), ['config', 'input'], { cwd })).toEqual({
            status: 0,
            stdout: `${input}status:\n  version: 1.10\n`,
            stderr: 'a note\n',
          });
      });

      test('prints only resources, fails plainly if it never ends, and is not static with globals of Node', () => {
        const input = 'apiVersion: a/v1\nkind: A\nmetadata: {name: a}\n';
        const cwd = folderWith({ input });
        const run = (folder: string, way: string) =>
          exec(join(project, 'dist', folder, 'unruly'), ['-', 'input'], {
            cwd,
            input: `{apiVersion: v1, kind: ConfigMap, data: {way: ${way}}}`,
          });
        const failure = (reason: string) => ({
          status: 1,
          stdout: '',
          stderr: expect.stringMatching(`^error: .*${reason}\n$`) as unknown,
        });
        writeFileSync(join(project, 'unruly.ts'), UNRULY.replace('WAYS', WAYS_OF_NODE));
        expect(shell('npm run build -- unruly.ts; ! npm run build:static -- unruly.ts 2>&1')).toContain(
          'unruly.ts uses process, Buffer, setTimeout, which a static executable does not have',
        );
        expect(run('bin', 'PRINT')).toMatchObject({ status: 0, stdout: input });
        expect(run('bin', 'THROW')).toEqual(failure('too late'));
        for (const way of ['HANG', 'EXIT']) expect(run('bin', way)).toEqual(failure('never finished'));

        const guarded = 'A: () => typeof Buffer === "function" && Buffer.name, B: process.env.NODE_ENV';
        writeFileSync(join(project, 'unruly.ts'), UNRULY.replace('WAYS', guarded));
        shell('npm run build:static -- unruly.ts');
        expect(run('static', 'HANG')).toEqual(failure('never finished'));
      });
    });

    describeWith(['kustomize', 'kpt'], 'under the hosts', () => {
      test('runs as an executable', () => {
        expect(follow('6.')).toMatch(/^- +replicas: 1 .*\n\+ +replicas: 3 /m);
      });

      test('is a generator', () => {
        expect(follow('Write a generator', home)).toContain('name: webapps.example.com');
        const built = shell(
          `npm run --silent typecheck
          printf 'generators: [cart.yaml]' > shop/kustomization.yaml
          sed "/^metadata:/a\\  annotations: {config.kubernetes.io/function: 'exec: {path: ../dist/bin/web-app}'}" \\
            examples/basic/config.yaml > shop/cart.yaml
          kustomize build --enable-alpha-plugins --enable-exec shop`,
          join(home, 'web-app'),
        );
        expect(built.match(/^kind: .*/gm)).toEqual(['kind: Service', 'kind: Deployment']);
      });

      describeWith(['podman', 'cc', 'micromamba'], 'in an image', () => {
        test('runs as a static executable, and on Node', () => {
          const env = podmanEnvironment(folderWith());
          const reset = 'cp examples/basic/input.yaml shop/cart.yaml';
          shell(reset);
          follow('7.', project, env);
          expect(shell('cat shop/cart.yaml')).toContain('replicas: 3 # This');

          // No image can be pulled, so this machine's Node stands in for the base.
          const base = folderWith({ Dockerfile: 'FROM scratch\nCOPY node /\nENV PATH=/usr/bin\n' });
          output(join(REPOSITORY, 'scripts/image-roots.sh'), [base, process.execPath]);
          const printed = shell(
            `docker build --quiet --tag localhost/min-replicas:base ${base}
            docker build --quiet --build-arg NODE_IMAGE=localhost/min-replicas:base --tag localhost/min-replicas:node .
            docker run --rm --network=none localhost/min-replicas:node --help
            docker rmi localhost/min-replicas:{dev,node,base}`,
            project,
            env,
          );
          expect(printed).toContain('min-replicas: Raises');
        });
      });
    });
  });
}
