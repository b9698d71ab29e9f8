import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Kit } from './kit.ts';

export interface Toolchain {
  /** The C compiler's command. */
  cc: string;
  /** The folder that QuickJS is installed in. */
  quickJs: string;
}

const INSTALLERS = ['micromamba', 'mamba', 'conda'];

/** Installs the pinned QuickJS into the user's cache if it is not there. Throws one line that says what is missing. */
export function findToolchain(kit: Kit): Toolchain {
  if (process.platform !== 'linux') throw new Error('static executables can be built only on Linux');
  const cc = process.env.CC || 'cc';
  const library = spawnSync('sh', ['-c', `${cc} -print-file-name=libc.a`], { encoding: 'utf8' });
  if (library.status !== 0 || !library.stdout.startsWith('/'))
    throw new Error(
      'static executables need a C compiler: install gcc and libc6-dev (on Fedora, gcc and glibc-static)',
    );
  return { cc, quickJs: process.env.QUICKJS || cachedQuickJs(kit) };
}

function cachedQuickJs(kit: Kit): string {
  const version = readFileSync(join(kit.native, 'quickjs-version'), 'utf8').trim();
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const folder = join(cache, 'krm-fleet', `quickjs-${version}`);
  if (existsSync(folder)) return folder;

  const installer = INSTALLERS.find((name) => spawnSync(name, ['--version']).status === 0);
  if (installer === undefined)
    throw new Error(
      `static executables need QuickJS ${version} from conda-forge: install micromamba to fetch it`,
    );
  // A draft, so that an install that was cut short is never taken for a whole one.
  const draft = `${folder}.${process.pid}`;
  mkdirSync(dirname(folder), { recursive: true });
  try {
    const from = ['--override-channels', '--channel', 'conda-forge', `quickjs=${version}`];
    const { status, stderr } = spawnSync(
      installer,
      ['create', '--yes', '--quiet', '--prefix', draft, ...from],
      {
        encoding: 'utf8',
      },
    );
    if (status !== 0) throw new Error(`${installer} could not install QuickJS ${version}:\n${stderr.trim()}`);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
