import type { Severity } from '@krm-fleet/kubernetes';

/**
 * How bad each of kustomize's faults is, and how to avoid it, by its topic and its reason. The first row that
 * matches counts. With no severity it does no harm, or none that the schema and the references would not show.
 */
// prettier-ignore
const HARMS: [reason: RegExp, severity: Severity | undefined, advice: string][] = [
  [/^(?:scope|hash|annotation):|folded \(>\)|misses this count/, undefined, ''],
  [/quotes of the old|respells an annotation/, undefined, 'write the old value with the type that the field needs'],
  [/^(?:replacement|var): .*\btype\b/, undefined, 'give the field a first value of the right type, and set it with a replacement'],
  [/unquoted date/, 'warning', 'put it in quotes'],
  [/rounds an integer/, 'error', 'use a merge patch in place of the JSON patch'],
  [/moves a variable/, 'error', 'list the variable that it refers to before it in the patch'],
  [/init container/, 'warning', 'name the earlier init containers before it in the patch'],
  [/only some items state/, 'error', 'state that field on the item in both the resource and the patch'],
  [/keeps only one of the items|when one has no/, 'error', 'give each item a key of its own, or use a JSON patch in place of the merge patch'],
  [/replaces this (?:one|list)/, 'warning', 'repeat the whole list in the patch, or use a JSON patch'],
  [/first document of a JSON patch/, 'error', 'put all the operations in one list'],
  [/starts with no slash/, 'error', 'start the path with a slash'],
  [/copies null/, 'error', 'correct the `from` of the operation'],
  [/\$patch|as data|: null"|has null/, 'error', 'do it with a JSON patch, whose `remove` and `replace` always work'],
  [/keeps earlier names|rename by patchesJson6902/, undefined, 'patch single annotations and names, with an entry of `patches`'],
  [/^generator:/, 'error', 'keep that value in a file of its own, or in a plain resource that a patch changes'],
  [/^resource: kustomize loses/, 'error', 'list it in a file of its own'],
  [/^image: kustomize misses/, 'warning', 'add the field to the `images` of a `configurations` file, or patch it'],
  [/^image:/, 'error', 'give the entry an exact `name`, with `newName` and `newTag` apart'],
  [/^name: .*dictated/, 'error', 'move the resource to a kustomization with no prefix or suffix'],
  [/^var: .*unexpanded/, 'error', 'add the field to the `varReference` of a `configurations` file, or use a replacement'],
  [/^label: .*(?:adds the label|selector)/, undefined, 'use `labels` without `includeSelectors`, and patch the selectors that need the label'],
  [/^replacement: .*resembles/, 'warning', 'anchor the value in the path, as in [name=^app$]'],
  [/^(?:reference|namespace):/, 'warning', 'set the field with a patch or a replacement'],
];

export function harmOf(topic: string, reason: string): { severity: Severity | undefined; advice: string } {
  const [, severity, advice] = HARMS.find(([pattern]) => pattern.test(`${topic}: ${reason}`)) ?? [
    undefined,
    'warning',
    'set the field with a JSON patch',
  ];
  return { severity, advice };
}
