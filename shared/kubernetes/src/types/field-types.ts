import { valueAt, type Path } from '@krm-fleet/yaml';
import { perKind } from '../field-spec.ts';
import { isCrd } from '../kinds.ts';
import { isText, splitApiVersion, type Resource } from '../resource.ts';
import { podTemplatePaths } from '../workloads.ts';
import { builtInShape, metadataShape, podTemplateShape } from './built-in.ts';
import { crdShape } from './crd.ts';
import type { FieldType, Shape } from './field-type.ts';

interface KindShape {
  root: Shape | undefined;
  builtIn: boolean;
  /** The keys that lead to a custom kind's pod template. */
  podTemplate: string[] | undefined;
}

function typeWithin(root: Shape | undefined, path: Path): FieldType | undefined {
  return path.reduce((shape, key) => shape?.inner(key), root)?.type;
}

/** The rest of a path after `keys`, passing over list indexes, as a field spec does. */
function pathAfter(keys: readonly string[], path: Path): Path | undefined {
  let position = 0;
  for (const key of keys) {
    while (typeof path[position] === 'number') position++;
    if (path[position++] !== key) return undefined;
  }
  return path.slice(position);
}

/** The types that the API server wants: from its own OpenAPI, and from the CRDs among `resources`. */
export class FieldTypes {
  private readonly crds = new Map<string, Resource>();
  private readonly kindShape = perKind((resource) => this.findShape(resource));

  constructor(resources: readonly Resource[]) {
    for (const crd of resources.filter(isCrd)) {
      const [group, kind] = [valueAt(crd, ['spec', 'group']), valueAt(crd, ['spec', 'names', 'kind'])];
      if (isText(group) && isText(kind)) this.crds.set(`${group}/${kind}`, crd);
    }
  }

  /** The field need not exist. List indexes are numbers. Undefined where no schema says. */
  typeAt(resource: Resource, path: Path): FieldType | undefined {
    const [first] = path;
    if (first === 'metadata') return typeWithin(metadataShape(), path.slice(1));
    if (path.length === 1 && (first === 'apiVersion' || first === 'kind')) return 'string';
    const { root, podTemplate } = this.kindShape(resource);
    const type = typeWithin(root, path);
    const inPod = type === undefined && podTemplate && pathAfter(podTemplate, path);
    return inPod ? typeWithin(podTemplateShape(), inPod) : type;
  }

  /** A built-in kind takes `0.5` as a quantity; a custom kind needs `"0.5"`. */
  isBuiltIn(resource: Resource): boolean {
    return this.kindShape(resource).builtIn;
  }

  private findShape(resource: Resource): KindShape {
    const { group, version } = splitApiVersion(resource.apiVersion);
    const root = builtInShape(group, version, resource.kind);
    if (root) return { root, builtIn: true, podTemplate: undefined };
    const crd = this.crds.get(`${group}/${resource.kind}`);
    return {
      root: crd && crdShape(crd, version),
      builtIn: false,
      podTemplate: podTemplatePaths(resource)[0]?.split('/').filter(Boolean),
    };
  }
}
