import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const page = readFileSync(join(__dirname, '../writing-a-function.md'), 'utf8');

test.each([
  'package.json',
  'src/index.ts',
  'src/index.test.ts',
  'examples/raises-replicas/config.yaml',
  'examples/raises-replicas/input.yaml',
])('the page shows %s as it is', (file) => {
  // The package has another name here, so that a reader's copy does not clash with it.
  const text = readFileSync(join(__dirname, file), 'utf8').replace('sample-function', 'min-replicas');
  expect(page).toContain(`\n${text}\`\`\`\n`);
});
