import { toYaml } from '@krm-fleet/yaml';
import { devDependencies, engines, version } from '../../../package.json';
import type { Names } from './names.ts';

/** Texts by their paths in the project. */
export type Files = Record<string, string>;

export const GROUP = 'example.com';
export const VERSION = 'v1alpha1';

/** The first lines of a config. A kind such as `No` needs quotes. */
export function envelope(kind: string): string {
  return toYaml({ apiVersion: `${GROUP}/${VERSION}`, kind });
}

export function commandsFor({ name }: Names): string {
  return `npm install PATH/TO/krm-fleet-${version}.tgz
npm test
npm run build
dist/bin/${name} examples/basic/config.yaml examples/basic/input.yaml
`;
}

/** What a transformer and a generator have in common. */
export function projectFiles(names: Names): Files {
  return {
    'package.json': json(manifestOf(names)),
    'tsconfig.json': json({ compilerOptions: COMPILER_OPTIONS, include: ['src'] }),
    '.gitignore': 'node_modules/\ndist/\n',
    '.dockerignore': '*\n!dist\n!image-passwd\n',
    Dockerfile: dockerfileOf(names),
    'image-passwd': 'nobody:x:65534:65534::/nonexistent:/sbin/nologin\n',
    'README.md': readmeOf(names),
    'src/index.test.ts': TEST,
  };
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** krm-fleet is left for the author to install, so that npm never looks its name up in a registry. */
function manifestOf({ name }: Names): object {
  const { '@types/node': nodeTypes, tsx, typescript } = devDependencies;
  return {
    name,
    version: '0.1.0',
    private: true,
    type: 'module',
    engines,
    scripts: {
      test: 'tsx --test --test-reporter=spec src/*.test.ts',
      typecheck: 'tsc',
      build: 'krm-fleet-bundle',
      'build:static': 'krm-fleet-bundle --static',
    },
    devDependencies: { '@types/node': nodeTypes, tsx, typescript },
  };
}

const COMPILER_OPTIONS = {
  target: 'es2023',
  module: 'nodenext',
  types: ['node'],
  strict: true,
  allowImportingTsExtensions: true,
  noEmit: true,
};

const TEST = `import { test } from 'node:test';
import { testExamples } from 'krm-fleet/sdk/testing';
import fn from './index.ts';

// Each folder under examples/ is a test. UPDATE_EXAMPLES=1 rewrites their expected.yaml.
testExamples(fn, 'examples', test);
`;

function dockerfileOf({ name }: Names): string {
  return `ARG NODE_IMAGE=node:26-slim

# After \`npm run build:static\`: docker build --target static --tag ${name} .
FROM scratch AS static
# kpt and kustomize ask for the user \`nobody\` by name.
COPY --chmod=644 image-passwd /etc/passwd
COPY --chmod=755 dist/static/${name} /function
USER 65534:65534
WORKDIR /work
ENTRYPOINT ["/function"]

# After \`npm run build\`: docker build --tag ${name} .
FROM \${NODE_IMAGE}
COPY --chmod=755 dist/bin/${name} /function.cjs
USER 65534:65534
WORKDIR /work
ENTRYPOINT ["node", "/function.cjs"]
`;
}

function readmeOf(names: Names): string {
  return `# ${names.name}

A KRM function for kpt and kustomize. Its code is in \`src/index.ts\`, and each folder under \`examples\` is a test.

\`\`\`sh
${commandsFor(names)}\`\`\`

- \`UPDATE_EXAMPLES=1 npm test\` rewrites each \`expected.yaml\`.
- \`npm run typecheck\` checks the types.
- \`npm run build:static\` writes \`dist/static/${names.name}\`, a Linux executable that needs no Node.
- The \`Dockerfile\` puts either executable in an image.

The tutorial and the API reference are \`writing-a-function.md\` and \`sdk.md\`, in \`node_modules/krm-fleet/docs\`.
`;
}
