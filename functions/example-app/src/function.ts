import { defineGenerator } from '@krm-fleet/generator';
import { v1alpha1 } from './v1alpha1.ts';

export default defineGenerator({
  name: 'example-app',
  summary: 'Expands an ExampleApp into the Deployments, Services and Ingresses that run it.',
  example: `apiVersion: platform.example.com/v1alpha1
kind: ExampleApp
metadata:
  name: shop
env: production
workloads:
  webWorkers:
    - name: storefront
      domains: [shop.example.com]
`,
  group: 'platform.example.com',
  kind: 'ExampleApp',
  versions: { v1alpha1 },
});
