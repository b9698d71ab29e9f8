import { join } from 'node:path';
import { describeResource, type Problem } from '@krm-fleet/kubernetes';
import type { Builder, DialectName, Target } from '@krm-fleet/kustomize';
import { positionIn, traceAt } from '@krm-fleet/runtime';
import type { FolderHost } from '../files/folder-host.ts';
import { Amendment } from './amendment.ts';
import { amendAsArgo } from './argo.ts';
import type { Cluster } from './cluster.ts';
import { isFluxKustomization, textAt } from './deployer.ts';
import { Deployment, type Declaration } from './deployment.ts';
import { hasKustomization, resourcesIn } from './flux/folder.ts';
import { amendAsFlux } from './flux/options.ts';
import { sourcesOf, type Locator } from './locator.ts';

export interface Tools {
  host: FolderHost;
  locator: Locator;
  dialect: DialectName;
  builder: Builder;
  /** Flux lets a kustomization name files outside its folder. */
  fluxBuilder: Builder;
}

/** What a Flux Kustomization or an Argo CD Application builds here, and a note for each source that is elsewhere. */
export function deploymentsOf(
  declaration: Declaration,
  cluster: Cluster,
  { host, locator, dialect, builder, fluxBuilder }: Tools,
): { deployments: Deployment[]; notes: Problem[] } {
  const { item } = declaration;
  const isFlux = isFluxKustomization(item.value);
  const [deployments, notes]: [Deployment[], Problem[]] = [[], []];
  for (const source of sourcesOf(item.value, cluster)) {
    const pathField = [...source.field, 'path'];
    const place = positionIn(traceAt(item, pathField).origin);
    if (source.isMissing) {
      notes.push({
        severity: 'error',
        code: 'missing-file',
        message: `no ArtifactGenerator copies anything to "${source.path}"`,
        ...place,
      });
      continue;
    }
    const folder = locator.folderOf(source);
    if (folder === undefined || /\$\{|\{\{/.test(source.path)) {
      const why = folder === undefined ? 'its source is another repository' : 'its path has a variable';
      const message = `${describeResource(item.value)} is not built, since ${why}`;
      notes.push({
        severity: 'info',
        code: 'other-source',
        message,
        ...place,
      });
      continue;
    }
    const isBare = host.stat(folder)?.type === 'folder' && !hasKustomization(folder, host);
    // Argo CD applies the files of such a folder as they are, or hands them to helm.
    if (!isFlux && (isBare || host.stat(join(folder, 'Chart.yaml')))) continue;
    const target: Target = {
      folder,
      amend(config, sources) {
        const amendment = new Amendment(config, sources, item, pathField);
        if (isBare) config.resources = resourcesIn(folder, locator.root, host, source.ignored);
        if (isFlux) amendAsFlux(amendment, folder, host);
        else amendAsArgo(amendment, [...source.field, 'kustomize'], folder, host);
        amendment.finish();
      },
    };
    const name = `${folder} (${describeResource(item.value)})`;
    const namespace = isFlux ? undefined : textAt(item.value, ['spec', 'destination', 'namespace']);
    deployments.push(
      new Deployment(name, isFlux ? fluxBuilder : builder, target, dialect, cluster, {
        ...declaration,
        pathField,
        namespace,
      }),
    );
  }
  return { deployments, notes };
}
