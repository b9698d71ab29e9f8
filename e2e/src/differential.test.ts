import { join } from 'node:path';
import { describeWith, executable, folderWith, kustomization, output, resource } from '@krm-fleet/testing';
import { toYaml } from '@krm-fleet/yaml';
import fc from 'fast-check';
import { sortedResources } from './support/hosts.ts';
import { NAMES, kustomizations, packages } from './support/packages.ts';

const numRuns = Number(process.env.DIFFERENTIAL_RUNS ?? 60);
const target = resource('v1 Service target', { spec: { selector: { app: 'target' } } });
// kustomize is right only about selectors that find their pods in the input.
const pods = [...NAMES, 'target'].map((app) =>
  resource(`v1 Pod of-${app}`, { metadata: { labels: { app } } }),
);
const vars = [{ name: 'TARGET', objref: { apiVersion: 'v1', kind: 'Service', name: 'target' } }];

describeWith(['kustomize'], 'pipeline', () => {
  test(
    'gives the data of kustomize build, on generated kustomizations',
    () => {
      const property = fc.property(packages, kustomizations, fc.boolean(), (resources, fields, withVars) => {
        // kustomize goes wrong where one resource's new name is another's old one.
        if (fields.namePrefix) fields.namePrefix = 'us-';
        const folder = folderWith({
          'input.yaml': [...resources, target, ...pods].map((item) => toYaml(item)).join('---\n'),
          'kustomization.yaml': toYaml(
            kustomization({ resources: ['input.yaml'], ...fields, ...(withVars && { vars }) }),
          ),
        });
        const ours = output(executable('pipeline'), [join(folder, 'kustomization.yaml')]);
        expect(sortedResources(ours)).toEqual(sortedResources(output('kustomize', ['build', folder])));
      });
      fc.assert(property, { numRuns, seed: 2, endOnFailure: true });
    },
    3000 * numRuns,
  );
});
