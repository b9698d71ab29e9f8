import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from '@krm-fleet/host-node';
import type { Text } from '@krm-fleet/runtime';
import { scratchFile } from './lock.ts';

export interface FileChange extends Partial<Pick<Text, 'encoding' | 'bom'>> {
  /** For messages. */
  name: string;
  path: string;
  /** The text as it was read, or undefined for a new file. */
  before: string | undefined;
  /** Undefined removes the file. */
  after: string | undefined;
}

const ANY_WRITE_BIT = 0o222;
const PERMISSION_BITS = 0o7777;
const EDITED = 'another program changed it during this run; run again';

/** The new text of one of the user's files, beside it until it takes its place. It can be taken back. */
export class Draft {
  readonly folder: string;
  isInPlace = false;
  private readonly target: string;
  private readonly newFile: string;
  /** A second name for the file that is replaced. It shows a last-moment edit, and is the way back. */
  private readonly oldFile: string;

  constructor(readonly change: FileChange) {
    this.target = change.before === undefined ? change.path : fs.realpathSync.native(change.path);
    this.folder = dirname(this.target);
    this.newFile = scratchFile(this.folder, 'new');
    this.oldFile = scratchFile(this.folder, 'old');
  }

  write(): void {
    const { before, after } = this.change;
    const old = before === undefined ? undefined : fs.lstatSync(this.target);
    // A rename would replace a read-only file, and root may write to any.
    if (old && (old.mode & ANY_WRITE_BIT) === 0) throw new Error('it is read-only');
    if (old) fs.accessSync(this.target, fs.constants.W_OK);
    if (after === undefined) return fs.accessSync(this.folder, fs.constants.W_OK);

    const fd = fs.openSync(this.newFile, 'wx', old ? 0o600 : 0o666);
    try {
      fs.writeFileSync(fd, this.encode(after));
      if (old) copyAccess(old, fd);
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
  }

  /** Throws if the file is not as it was read, or was not when it was replaced. */
  assertUnedited(): void {
    const { before } = this.change;
    if (before !== undefined) {
      if (!this.holds(this.isInPlace ? this.oldFile : this.target, before)) throw new Error(EDITED);
    } else if (!this.isInPlace && !this.holds(this.target, undefined)) throw new Error('it already exists');
  }

  putInPlace(): void {
    const { before, after } = this.change;
    if (after === undefined) fs.renameSync(this.target, this.oldFile);
    else if (before === undefined) link(this.newFile, this.target);
    else {
      link(this.target, this.oldFile);
      fs.renameSync(this.newFile, this.target);
    }
    this.isInPlace = true;
  }

  /** Does nothing if somebody has edited the new file already. */
  takeBack(): void {
    if (!this.isInPlace || !this.holds(this.target, this.change.after)) return;
    if (this.change.before === undefined) fs.unlinkSync(this.target);
    else fs.renameSync(this.oldFile, this.target);
    this.isInPlace = false;
  }

  discard(): void {
    for (const file of [this.newFile, this.oldFile]) fs.rmSync(file, { force: true });
  }

  /** With no text: whether there is no such file. */
  private holds(file: string, text: string | undefined): boolean {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (text === undefined) return stats === undefined;
    return stats?.isFile() === true && fs.readFileSync(file).equals(this.encode(text));
  }

  private encode(text: string): Buffer {
    const { encoding = 'utf-8', bom = false } = this.change;
    const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }
}

/** Never replaces a file. */
function link(file: string, newName: string): void {
  try {
    fs.linkSync(file, newName);
  } catch {
    // FAT and the shared folders of virtual machines have no hard links.
    fs.copyFileSync(file, newName, fs.constants.COPYFILE_EXCL);
  }
}

function copyAccess({ uid, gid, mode }: fs.Stats, fd: number): void {
  try {
    fs.fchownSync(fd, uid, gid);
  } catch (error) {
    // Only root may give a file away.
    if (errorCode(error) !== 'EPERM' && errorCode(error) !== 'EINVAL') throw error;
  }
  fs.fchmodSync(fd, mode & PERMISSION_BITS);
}
