import { defineGenerator } from '@krm-fleet/sdk';
import { v1alpha1 } from './v1alpha1.ts';
import { v1beta1 } from './v1beta1/index.ts';

export default defineGenerator({
  name: 'example-app',
  summary: 'Expands an ExampleApp into the Deployments, Services, Ingresses and CronJobs that run it.',
  example: `apiVersion: platform.example.com/v1beta1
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
  versions: { v1alpha1, v1beta1 },
});
