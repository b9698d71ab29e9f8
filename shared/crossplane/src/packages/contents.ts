// What an image holds for us.
import { decode } from '@krm-fleet/host-node';
import {
  InputError,
  describeResource,
  isCrd,
  isKind,
  isResource,
  type Resource,
} from '@krm-fleet/kubernetes';
import { LayerReader, PullError, quote, type Image } from '@krm-fleet/oci';
import { YamlError, formatPath, parseValues } from '@krm-fleet/yaml';
import { crdsOfXrd, isXrd } from '../xrd.ts';
import { referenceOf } from './demand.ts';
import { MAX_PACKAGES } from './limits.ts';
import { isPackageMeta, mentionsOf, type Mention } from './sources.ts';

export interface Contents {
  dependencies: Pick<Mention, 'package' | 'version'>[];
  /** CRDs and XRDs. */
  definitions: Resource[];
}

const STREAM = 'package.yaml';
/** Entries by which a layer deletes the file from those below it. */
const WHITEOUTS = [`.wh.${STREAM}`, '.wh..wh..opq'];

export async function readPackage(image: Image): Promise<Contents> {
  const resources = resourcesIn(STREAM, await findStream(image));
  const [meta, ...others] = resources.filter(isPackageMeta);
  if (!meta || others.length > 0)
    throw new PullError(`its ${STREAM} must hold exactly one meta.pkg.crossplane.io object`);

  const dependencies = mentionsOf(meta).map(({ path: _path, ...dependency }) => dependency);
  if (dependencies.length > MAX_PACKAGES)
    throw new PullError(`it has more than the limit of ${MAX_PACKAGES} dependencies`);
  // Faults are found now, while it is known which package has them.
  dependencies.forEach(referenceOf);
  resources.filter(isXrd).forEach(checkXrd);
  return { dependencies, definitions: resources.flatMap(definitionOf) };
}

/** Crossplane's own image is no package: its CRDs lie in a folder. */
export async function readCrossplaneImage(image: Image): Promise<Contents> {
  const reader = new LayerReader(image.client);
  const files = new Map<string, Buffer | undefined>();
  for (const layer of image.layers) {
    const found = await reader.read(layer, (name) => /(?:^|\/)crds\//.test(name) && /\.ya?ml$/.test(name));
    for (const [name, bytes] of found) files.set(name, bytes);
  }
  const definitions = [...files].flatMap(([name, bytes]) =>
    bytes ? resourcesIn(quote(name), bytes).filter(isCrd) : [],
  );
  if (definitions.length === 0) throw new PullError('it has no CRDs in a folder named crds');
  return { dependencies: [], definitions };
}

async function findStream({ client, layers }: Image): Promise<Buffer> {
  const base = layers.filter(({ annotations }) => annotations?.['io.crossplane.xpkg'] === 'base');
  if (base.length > 1) throw new PullError('more than one of its layers is marked as the base');
  const reader = new LayerReader(client);
  // From the top down, the first layer that mentions the file decides, and the rest need not be fetched.
  for (const layer of base.length > 0 ? base : layers.toReversed()) {
    const found = await reader.read(layer, (name) => name === STREAM || WHITEOUTS.includes(name));
    const bytes = found.get(STREAM);
    if (bytes) return bytes;
    if (found.size > 0) break;
  }
  throw new PullError(`it is no Crossplane package: it has no file ${STREAM}`);
}

function resourcesIn(file: string, bytes: Buffer): Resource[] {
  try {
    return parseValues(decode(bytes, file).text).filter(isResource);
  } catch (error) {
    if (error instanceof YamlError) throw new PullError(`${file}:${error.line}: ${error.message}`);
    throw error instanceof InputError ? new PullError(`${file} is not valid UTF-8`) : error;
  }
}

function checkXrd(xrd: Resource): void {
  try {
    crdsOfXrd(xrd);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new PullError(`${quote(describeResource(xrd))}: ${formatPath(error.path)}: ${error.message}`);
  }
}

function definitionOf(resource: Resource): Resource[] {
  // Crossplane 2 lets a provider ship a CRD's spec under this kind.
  if (isKind(resource, 'apiextensions.crossplane.io', 'ManagedResourceDefinition'))
    return [{ ...resource, apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition' }];
  return isCrd(resource) || isXrd(resource) ? [resource] : [];
}
