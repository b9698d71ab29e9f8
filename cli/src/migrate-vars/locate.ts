import type { Location } from '@krm-fleet/kubernetes';
import { unlessFailing } from '@krm-fleet/kustomize';
import type { Trace } from '@krm-fleet/runtime';
import { positionOf } from '@krm-fleet/yaml';
import { findText, type WrittenText } from '../files/written-text.ts';
import type { Template } from './trace.ts';
import { shown, type Workspace } from './workspace.ts';

/** A string that a template is made of. */
export type Placeholder = WrittenText;

const known = new WeakMap<Template, Placeholder[]>();

/** None if a step has put the text together. Several if a patch repeats it, as it must a merge key. */
export function placeholdersOf(template: Template, workspace: Workspace): Placeholder[] {
  const behind = ({ origin, cause = '', sources, repeats }: Trace): Placeholder[] => {
    if (sources) return sources.length === 1 ? sources.flatMap(behind) : [];
    const own = origin && unlessFailing(() => findText(template.text, origin, workspace));
    return [...(repeats && /^patch/i.test(cause) ? behind(repeats) : []), ...(own ?? [])];
  };
  let placeholders = known.get(template);
  if (!placeholders) known.set(template, (placeholders = behind(template.trace)));
  return placeholders;
}

export function locate({ file, hops: [hop] }: Placeholder, workspace: Workspace): Location {
  const document = hop && workspace.documents(file)[hop.document];
  return { file: shown(file), ...(document && positionOf(document, hop.path)) };
}
