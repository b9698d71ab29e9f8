import * as fs from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '@krm-fleet/testing';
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

test('a file that was edited meanwhile stops the whole write, and no draft or folder is left', () => {
  const { root, changes, read } = threeFiles();
  fs.writeFileSync(join(root, 'c'), 'edited');
  const created = { name: 'd', path: join(root, 'new/deep/d'), before: undefined, after: 'new' };
  expect(() => writeFiles([created, ...changes])).toThrow(
    /c: .*another program changed it.*\n.*nothing was written/,
  );
  expect(fs.readdirSync(root).map(read)).toEqual(['old', 'old', 'edited']);
});

test('a new file replaces nothing, not even a broken link', () => {
  const root = folderWith();
  fs.symlinkSync('gone', join(root, 'a'));
  expect(() => writeFiles([{ name: 'a', path: join(root, 'a'), before: undefined, after: '' }])).toThrow(
    'already exists',
  );
});

test('a rename that fails says which files are new', () => {
  const { root, changes, read } = threeFiles();
  const sabotage = {
    update(_, staged) {
      if (staged < 2) return;
      fs.rmSync(join(root, 'b'));
      fs.mkdirSync(join(root, 'b'));
    },
  };
  expect(() => writeFiles(changes, sabotage)).toThrow(
    /b: cannot be written.*\n.*a: is new.*\n.*b: is old.*\n.*c: is old/,
  );
  expect([read('a'), read('c')]).toEqual(['new', 'old']);
  expect(fs.readdirSync(root)).toEqual(['a', 'b', 'c']);
});
