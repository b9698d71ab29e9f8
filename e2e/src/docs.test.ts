import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { allFunctions } from '@krm-fleet/pipeline';
import { REPOSITORY, describeWith, run } from '@krm-fleet/testing';
import { testPages } from './support/pages.ts';

// The pages that run images are in hosts-image.test.ts.
testPages(
  [
    'docs/build.md',
    'docs/cli.md',
    'docs/ci.md',
    'docs/overlays.md',
    'docs/repositories.md',
    'docs/validate.md',
  ],
  () => process.env,
);
describeWith(['kustomize'], 'with kustomize', () =>
  testPages(['docs/moving.md', 'docs/migrate-vars.md'], () => process.env),
);

const read = (page) => readFileSync(join(REPOSITORY, page), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(join(REPOSITORY, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
  ...allFunctions().map(({ name }) => `functions/${name}/README.md`),
];
const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(REPOSITORY, target))) return true;
    return (
      anchor !== undefined &&
      !anchorsIn(target.endsWith('.md') ? target : `${target}/README.md`).includes(anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(allFunctions().map((fn) => [fn.name, fn]))(
  "the first config in %s's README is valid",
  async (name, fn) => {
    const [, config] = /^```yaml\n([^]*?)^```$/m.exec(read(`functions/${name}/README.md`));
    const { messages } = await run(fn, config, '');
    expect(
      messages.filter((message) => /unknown field|must be|is required|does not know/.test(message)),
    ).toEqual([]);
  },
);
