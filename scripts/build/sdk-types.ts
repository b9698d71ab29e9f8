import { execFile } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { rollup, type Plugin } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { ROOT } from '../functions.ts';

/** Writes one file of declarations for each entry, with what it reaches, less what is tagged as internal. */
export async function writeTypes(entries: Record<string, string>, folder: string): Promise<void> {
  const emitted = mkdtempSync(join(folder, '.types-'));
  const declarationOf = (source: string): string =>
    join(emitted, relative(ROOT, source)).replace(/\.ts$/, '.d.ts');
  // Each import leads where it does from the source.
  const asInSources: Plugin = {
    name: 'as-in-sources',
    resolveId(path, importer) {
      if (importer === undefined) return undefined;
      if (!/^(?:\.|@krm-fleet\/)/.test(path)) return false;
      return declarationOf(
        realpathSync(createRequire(join(ROOT, relative(emitted, importer))).resolve(path)),
      );
    },
  };
  try {
    await emit(emitted);
    for (const [name, source] of Object.entries(entries)) {
      const plugins = [asInSources, dts()];
      const bundle = await rollup({ input: declarationOf(source), plugins, treeshake: 'smallest' });
      await bundle.write({ file: join(folder, `${name}.d.ts`) });
    }
  } finally {
    rmSync(emitted, { recursive: true });
  }
}

/** The plugin could do this too, but tsc takes a tenth of its time. */
async function emit(folder: string): Promise<void> {
  const compilerOptions = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: ROOT,
    outDir: folder,
  };
  const project = {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions,
    include: [join(ROOT, 'shared/*/src')],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
  const tsc = join(dirname(require.resolve('typescript/package.json')), 'bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '--project', folder]);
}
