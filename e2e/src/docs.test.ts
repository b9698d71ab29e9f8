import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { allFunctions } from '@krm-fleet/pipeline';
import { REPOSITORY, describeWith, run } from '@krm-fleet/testing';
import { readPage, testPages } from './support/pages.ts';

// The pages that run images are in hosts-image.test.ts.
testPages(
  [
    'docs/build.md',
    'docs/build-plugins.md',
    'docs/cel.md',
    'docs/ci.md',
    'docs/cli.md',
    'docs/configs.md',
    'docs/differences.md',
    'docs/guarantees.md',
    'docs/in-place.md',
    'docs/kind-facts.md',
    'docs/overlays.md',
    'docs/references.md',
    'docs/render.md',
    'docs/repositories.md',
    'docs/validate.md',
    ...allFunctions()
      .map(({ name }) => `functions/${name}/README.md`)
      .filter((page) => readPage(page).includes('<!-- output -->')),
  ],
  () => process.env,
);
describeWith(['git'], 'with git', () =>
  testPages(['docs/diff.md'], () => ({
    ...process.env,
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_AUTHOR_NAME: 'test',
    GIT_COMMITTER_NAME: 'test',
    EMAIL: 'test@example.com',
  })),
);
describeWith(['kustomize'], 'with kustomize', () =>
  testPages(['docs/moving.md', 'docs/migrate-vars.md'], () => process.env),
);

const pages = [
  'README.md',
  ...readdirSync(join(REPOSITORY, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
  ...allFunctions().map(({ name }) => `functions/${name}/README.md`),
];
const anchorsIn = (page) =>
  [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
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
    const [, config] = /^```yaml\n([^]*?)^```$/m.exec(readPage(`functions/${name}/README.md`));
    const { messages } = await run(fn, config, '');
    expect(
      messages.filter((message) => /unknown field|must be|is required|does not know/.test(message)),
    ).toEqual([]);
  },
);
