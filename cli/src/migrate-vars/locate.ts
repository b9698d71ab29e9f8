import type { Location } from '@krm-fleet/kubernetes';
import { unlessFailing } from '@krm-fleet/kustomize';
import type { Origin, Trace } from '@krm-fleet/runtime';
import { child, isContainer, isMap, keysOf, positionOf, type Path, type Value } from '@krm-fleet/yaml';
import type { Hop } from './edit.ts';
import type { Template } from './trace.ts';
import { shown, type Workspace } from './workspace.ts';

/** A string in the files that a template is made of. A second hop leads on into a patch that is held in a string. */
export interface Placeholder {
  file: string;
  hops: readonly Hop[];
  /** The `KEY=` of a generator's literal. */
  prefix?: string;
}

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

/** Follows an origin through the file as it is written, to the strings that hold `text`. Throws InputError. */
function findText(text: string, origin: Origin, workspace: Workspace): Placeholder[] {
  const file = workspace.pathOf(origin.file);
  const documents = workspace.documents(file);
  const routeTo = ({ block, document, path }: Origin): Hop[] =>
    block
      ? [...routeTo(block.origin), { document: block.index, path }]
      : [{ document: documents.findLastIndex(({ offset }) => offset <= document.offset), path }];

  const enter = (held: typeof documents, [hop, ...later]: Hop[], done: Hop[]): Placeholder[] => {
    if (!hop) return [];
    const walk = (value: Value | undefined, rest: Path, path: Path): Placeholder[] => {
      const [key, ...more] = rest;
      if (typeof value !== 'string') {
        if (key === undefined) return [];
        // A build knows some fields of a config by another name, or in another letter case.
        const keys = isMap(value) && child(value, key) === undefined ? keysOf(value) : [key];
        return keys.flatMap((each) => walk(child(value, each), more, [...path, each]));
      }
      const hops = [...done, { document: hop.document, path }];
      if (key === undefined && later.length === 0) return placeholderIn(value, text, { file, hops });
      const inner = unlessFailing(() => workspace.documents(file, value)) ?? [];
      if (key === undefined) return enter(inner, later, hops);
      // Only the origin of a `|` block tells its documents apart.
      return inner.flatMap((each, document) =>
        isContainer(each.value) ? enter(inner, [{ document, path: rest }, ...later], hops) : [],
      );
    };
    return walk(held[hop.document]?.value, hop.path, []);
  };
  return enter(documents, routeTo(origin), []);
}

function placeholderIn(written: string, text: string, place: Placeholder): Placeholder[] {
  // kustomize trims an inline patch, and with it a block at its end.
  if (written.trimEnd() === text.trimEnd()) return [place];
  const prefix = written.slice(0, written.indexOf('=') + 1);
  const isLiteral = /^literals$/i.test(String(place.hops.at(-1)?.path.at(-2)));
  return isLiteral && written === prefix + text ? [{ ...place, prefix }] : [];
}
