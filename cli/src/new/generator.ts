import type { Names } from './names.ts';
import { GROUP, VERSION, envelope, type Files } from './project.ts';

/** A function that expands a custom resource into a Deployment and a Service, with an example. */
export function generatorFiles({ name, kind }: Names): Files {
  const config = `${envelope(kind)}metadata:
  name: cart
spec:
  image: example.com/shop/cart:v1
`;
  return {
    'src/index.ts': `import { defineGenerator, schema as s, type CustomResource } from 'krm-fleet/sdk';

// The fields give the resource's type, its checks and defaults, the text of --help, and the CRD of --crd.
const fields = {
  spec: s.object('What to run.', {
    image: s.string('The container image.', { minLength: 1 }),
    replicas: s.withDefault(s.integer('The number of pods.', { minimum: 0 }), 2),
    port: s.withDefault(s.integer('The port that the container listens on.', { minimum: 1, maximum: 65535 }), 8080),
  }),
};

function generate({ metadata: { name }, spec: { image, replicas, port } }: CustomResource<typeof fields>) {
  const labels = { app: name };
  const deployment = {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name },
    spec: {
      replicas,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: 'app', image }] } },
    },
  };
  const service = {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name },
    spec: { selector: labels, ports: [{ port: 80, targetPort: port }] },
  };
  return [deployment, service];
}

export default defineGenerator({
  name: '${name}',
  summary: 'Expands each ${kind} into a Deployment and a Service.',
  example: \`${config}\`,
  group: '${GROUP}',
  kind: '${kind}',
  versions: { ${VERSION}: { fields, generate } },
});
`,
    'examples/basic/config.yaml': config,
    'examples/basic/input.yaml': INPUT,
    'examples/basic/expected.yaml': expected(`${kind}.${GROUP}/cart`),
  };
}

const INPUT = `# A generator passes its input on as it is.
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  currency: EUR
`;

const expected = (owner: string): string => `${INPUT}---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cart
  annotations:
    krm-fleet.dev/owner: ${owner}
    krm-fleet.dev/generated-as: Deployment.apps/cart
spec:
  replicas: 2
  selector:
    matchLabels:
      app: cart
  template:
    metadata:
      labels:
        app: cart
    spec:
      containers:
      - name: app
        image: example.com/shop/cart:v1
---
apiVersion: v1
kind: Service
metadata:
  name: cart
  annotations:
    krm-fleet.dev/owner: ${owner}
    krm-fleet.dev/generated-as: Service/cart
spec:
  selector:
    app: cart
  ports:
  - port: 80
    targetPort: 8080
`;
