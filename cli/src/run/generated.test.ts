import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { nodeHost } from '@krm-fleet/host-node';
import { Session, newItem } from '@krm-fleet/runtime';
import { folderWith } from '@krm-fleet/testing';
import { placeGenerated } from './generated.ts';

const folder = folderWith();
symlinkSync(folderWith(), join(folder, 'out'));

function place(suggestion) {
  const session = new Session(nodeHost);
  session.resources.add(
    Object.assign(newItem({ apiVersion: 'v1', kind: 'Role', metadata: { name: '../system:Reader' } }), {
      isNew: true,
      suggestedFile: suggestion,
    }),
  );
  const names = placeGenerated(session, () => folder).map(({ name }) => relative(folder, name));
  return { names, problems: session.problems.map(({ message }) => message) };
}

test.each([
  ['new/a.yaml', 'new/a.yaml'],
  [undefined, 'role_..-system-reader.yaml'],
])('%s is saved as %s', (suggestion, name) => {
  expect(place(suggestion)).toEqual({ names: [name], problems: [] });
});

test.each([
  '../a.yaml',
  'a/../../a.yaml',
  join(folder, 'a.yaml'),
  'out/new/a.yaml',
  '.github/workflows/a.yaml',
  'kustomization.yaml',
  'a.sh',
  'a\0.yaml',
])('%j is refused', (suggestion) => {
  expect(place(suggestion)).toEqual({ names: [], problems: [expect.stringContaining('cannot be saved')] });
});
