import type { InputError, Problem } from '@krm-fleet/kubernetes';
import { Preparer, Reporter, schema as s, type Files, type Schema, type Sources } from '@krm-fleet/runtime';
import { child, childKeys, isContainer, type Container, type Path } from '@krm-fleet/yaml';

/** What is wrong with one kustomization, by whose lights. */
export class Refusals {
  readonly common: Reporter;
  /** Values that kustomize writes though the API server rejects them. */
  readonly ours: Reporter;
  /** What only we can read. */
  readonly theirs: Reporter;

  constructor(sources: Sources) {
    [this.common, this.ours, this.theirs] = [
      new Reporter(sources),
      new Reporter(sources),
      new Reporter(sources),
    ];
  }

  problems(side: 'ours' | 'theirs'): Problem[] {
    return [...this.common.problems, ...this[side].problems];
  }
}

/** kustomize does not look at the values in these fields. */
// prettier-ignore
const UNCHECKED = new Set([
  'namespace', 'metadata', 'labels', 'commonLabels', 'annotations', 'commonAnnotations', 'images', 'imageTags', 'imageTag',
]);

/** Checks configs as any function does, but tells apart what kustomize would let pass. */
export class KustomizationPreparer extends Preparer {
  /** kustomize refuses an unknown field in a kustomization, but not in the files and configs that it names. */
  ignoresUnknownFields = false;

  constructor(
    private readonly refusals: Refusals,
    sources: Sources,
    files: Files,
  ) {
    super({ sources, reporter: refusals.common }, files);
  }

  protected override isFatal(error: InputError): boolean {
    const { code, message, where, path } = error;
    if (code === 'unknown-field' && this.ignoresUnknownFields)
      this.report.warning(`is ignored, as in kustomize: ${message}`, where, path, { code });
    else if (code === 'invalid-value' && UNCHECKED.has(String(path[0]))) this.refusals.ours.addThrown(error);
    else return true;
    return false;
  }
}

const OUR_FIELD = new RegExp(
  `^(?:${[
    'explain',
    '(?:labels\\.)?exclude',
    'labels\\.includeVolumeClaimTemplates',
    'image(?:s|Tags)\\.container',
    'replacements\\.(?:sources|format)',
    'replacements\\.(?:source|targets)\\.options\\.(?:ifMissing|type|indexFromEnd)',
  ].join('|')})$`,
  'i',
);

/** Reports what kustomize cannot read in a kustomization, before it is checked and so changed. */
export function reportOurSpellings(config: Container, root: Schema, { report }: Reporter): void {
  const visit = (container: Container, schema: Schema, path: Path): void => {
    for (const key of childKeys(container)) {
      const [value, field] = [child(container, key), [...path, key]];
      const name = Object.keys(schema.fields ?? {}).find(
        (known) => known.toLowerCase() === String(key).toLowerCase(),
      );
      const inner = s.innerSchema(schema, name ?? key);
      const keys = field.filter((step) => typeof step === 'string').join('.');
      const wantsText = inner?.asWritten || /^(?:replacements\.sourceValue|configurations|crds)$/i.test(keys);
      if (!inner || value === null) continue;
      if (OUR_FIELD.test(keys)) report.error('kustomize does not know this field', config, field);
      else if (wantsText && typeof value !== 'string' && (inner.asWritten || !inner.items))
        report.error('kustomize takes only a string here; put it in quotes', config, field);
      else if (isContainer(value)) visit(value, inner, field);
    }
  };
  visit(config, root, []);
}
