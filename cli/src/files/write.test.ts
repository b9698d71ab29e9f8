import * as fs from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@krm-fleet/testing';
import { Draft } from './draft.ts';
import { writeFiles } from './write.ts';

function threeFiles() {
  const root = folderWith({ a: 'old', b: 'old', c: 'old' });
  const changes = ['a', 'b', 'c'].map((name) => ({
    name,
    path: join(root, name),
    before: 'old',
    after: 'new',
  }));
  const read = (name) => fs.readFileSync(join(root, name), 'utf8');
  return { root, changes, read };
}

const NOTHING_WRITTEN = /c: .*another program changed it.*\n.*nothing was written/;

afterEach(() => jest.restoreAllMocks());

test('an edit made while the drafts are written stops the whole write, and no draft or folder is left', async () => {
  const { root, changes, read } = threeFiles();
  const created = { name: 'd', path: join(root, 'new/deep/d'), before: undefined, after: 'new' };
  const editor = { update: (_, staged) => staged === 3 && fs.writeFileSync(join(root, 'c'), 'edited') };
  await expect(writeFiles([...changes, created], editor)).rejects.toThrow(NOTHING_WRITTEN);
  expect(fs.readdirSync(root).map(read)).toEqual(['old', 'old', 'edited']);
});

/** Calls `work` just before the file with this name is replaced. */
function beforeReplacing(name, work) {
  const putInPlace = Reflect.get(Draft.prototype, 'putInPlace');
  jest.spyOn(Draft.prototype, 'putInPlace').mockImplementation(function () {
    if (this.change.name === name) work();
    putInPlace.call(this);
  });
}

test('an edit at the last moment puts back the files that were replaced, removed or created', async () => {
  const { root, changes, read } = threeFiles();
  changes[0].after = undefined;
  const created = { name: 'd', path: join(root, 'd'), before: undefined, after: 'new' };
  beforeReplacing('c', () => fs.writeFileSync(join(root, 'c'), 'edited'));
  await expect(writeFiles([created, ...changes])).rejects.toThrow(NOTHING_WRITTEN);
  expect(fs.readdirSync(root).map(read)).toEqual(['old', 'old', 'edited']);
});

test('a new file that somebody has edited is not taken back, and the error says so', async () => {
  const { root, changes, read } = threeFiles();
  beforeReplacing('c', () => ['a', 'c'].forEach((name) => fs.appendFileSync(join(root, name), '!')));
  await expect(writeFiles(changes)).rejects.toThrow(/a: is new.*\n.*b: is old.*\n.*c: is old/);
  expect(fs.readdirSync(root).map(read)).toEqual(['new!', 'old', 'old!']);
});

test('a new file replaces nothing, not even a broken link', async () => {
  const root = folderWith();
  fs.symlinkSync('gone', join(root, 'a'));
  const created = { name: 'a', path: join(root, 'a'), before: undefined, after: '' };
  await expect(writeFiles([created])).rejects.toThrow('already exists');
});

test("another machine's lock is waited for, until it counts as abandoned", async () => {
  const { root, changes, read } = threeFiles();
  const lock = join(root, '.krm-fleet-elsewhere-1-x.lock.tmp');
  const expiry = Date.now() + 200;
  fs.writeFileSync(lock, '');
  fs.utimesSync(lock, new Date(), new Date(expiry - 5000));
  await writeFiles(changes);
  expect(Date.now()).toBeGreaterThanOrEqual(expiry);
  expect(fs.readdirSync(root).map(read)).toEqual(['new', 'new', 'new']);
});
