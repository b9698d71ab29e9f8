import { defineFunction, type FunctionDefinition } from '@krm-fleet/runtime';
import type { App } from './app.ts';
import { setAsideSources, withOverrides } from './overrides/index.ts';
import { reconcile } from './ownership/reconcile.ts';
import { resourcesOf } from './resources/index.ts';
import { v1alpha1 } from './versions/v1alpha1.ts';

export const definition: FunctionDefinition<App> = {
  name: 'example-app',
  summary: 'Expands an ExampleApp into the Deployments, Services and Ingresses that run it.',
  idempotent: true,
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
  // The runtime picks one by apiVersion and kind.
  configs: [v1alpha1],
  needs: () => ({ generates: true }),
  run(app, context) {
    setAsideSources(app.overrides.sources, context);
    const resources = withOverrides(resourcesOf(app), app, context.resources.all);
    reconcile(app.owner, resources, context);
  },
};

export default defineFunction(definition);
