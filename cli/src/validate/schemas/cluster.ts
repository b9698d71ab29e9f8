import type { Resource } from '@krm-fleet/kubernetes';
import { InputError } from '@krm-fleet/runtime';
import { isOpenApi } from '@krm-fleet/validator';
import { child, isMap, valueAt, type Mapping } from '@krm-fleet/yaml';
import type { Progress } from '../../progress.ts';
import type { Options } from '../options.ts';
import { connect, type Connection } from './connection.ts';

const API_VERSION = 'apiextensions.k8s.io/v1';
/** One CRD can be a megabyte. */
const PAGE_SIZE = 50;

export interface ClusterSchemas {
  crds: Resource[];
  openApi: Mapping[];
}

/** Reads the cluster's CRDs and its OpenAPI document, and does nothing else there. Throws InputError. */
export async function readCluster(options: Options, progress: Progress): Promise<ClusterSchemas> {
  const connection = await connect(options);
  // A login plugin may have something to say.
  progress.clear();
  const crds = await listCrds(connection);
  const document = await connection.get('/openapi/v2').catch((error: Error) => error);
  if (!(document instanceof Error) && isOpenApi(document)) return { crds, openApi: [document] };
  const reason = document instanceof Error ? document.message : 'the answer is no such document';
  progress.notice(
    `cannot read the cluster's OpenAPI document, so built-in kinds keep our schemas: ${reason}`,
  );
  return { crds, openApi: [] };
}

async function listCrds({ server, get }: Connection): Promise<Resource[]> {
  const crds: Resource[] = [];
  const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
  try {
    for (;;) {
      const page = await get(`/apis/${API_VERSION}/customresourcedefinitions?${query.toString()}`);
      const items = child(page, 'items');
      if (!Array.isArray(items)) throw new Error('the answer is no list');
      for (const item of items.filter(isMap))
        crds.push({ ...item, apiVersion: API_VERSION, kind: 'CustomResourceDefinition' });
      const next = valueAt(page, ['metadata', 'continue']);
      if (typeof next !== 'string' || next === '') return crds;
      query.set('continue', next);
    }
  } catch (error) {
    throw InputError.at(
      {},
      'unreadable',
      `cannot read CRDs from the cluster at ${server}: ${(error as Error).message}`,
    );
  }
}
