import type { Names } from './names.ts';
import { GROUP, VERSION, envelope, type Files } from './project.ts';

/** A function that labels resources, with an example. */
export function transformerFiles({ name, kind }: Names): Files {
  const config = `${envelope(kind)}metadata:
  name: shop
team: shop
`;
  return {
    'src/index.ts': `import { configKind, defineFunction, ensureMap, schema as s } from 'krm-fleet/sdk';

// The fields give the config's type, its checks and the text of --help.
const config = configKind({
  apiVersion: '${GROUP}/${VERSION}',
  kind: '${kind}',
  description: 'Says which team owns some resources.',
  fields: {
    team: s.string('The team that owns the resources.', { minLength: 1 }),
    target: s.optional(s.selector('The resources to label; by default all of them.')),
  },
  toOptions: ({ team, target = {} }) => ({ team, target }),
});

export default defineFunction({
  name: '${name}',
  summary: 'Labels resources with the team that owns them.',
  example: \`${config}\`,
  idempotent: true,
  configs: [config],
  // Edit the resources as plain objects. Whatever you leave alone keeps its comments and its formatting.
  run({ team, target }, { resources }) {
    for (const resource of resources.matching(target)) {
      const labels = ensureMap(resource, resource, 'metadata', 'labels');
      labels['${GROUP}/team'] = team;
    }
  },
});
`,
    'examples/basic/config.yaml': config,
    'examples/basic/input.yaml': deployment(''),
    'examples/basic/expected.yaml': deployment(`\n    ${GROUP}/team: shop`),
  };
}

const deployment = (moreLabels: string): string => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  labels:
    app: cart${moreLabels}
spec:
  replicas: 1 # This comment stays.
  selector:
    matchLabels: {app: cart}
  template:
    metadata:
      labels: {app: cart}
    spec:
      containers:
        - name: cart
          image: example.com/shop/cart:v1
`;
