import { lstatSync } from 'node:fs';
import { readText } from '@krm-fleet/host-node';
import { annotationsOf, refOf, type Location, type Resource } from '@krm-fleet/kubernetes';
import { Manifest, joinStreams, type Session } from '@krm-fleet/runtime';
import { lineBreakOf, positionAt, renderDocument, toYaml } from '@krm-fleet/yaml';
import type { ManifestFile } from '../files/read.ts';
import type { FileChange } from '../files/write.ts';
import type { GeneratedFile } from './generated.ts';

export interface PlannedChange extends FileChange {
  /** Where each document that changes first does so. */
  places: Location[];
}

/** What `--write` would do: only the files whose text differs. A file in the way is reported. */
export function planChanges(
  session: Session,
  files: readonly ManifestFile[],
  generated: readonly GeneratedFile[],
): PlannedChange[] {
  const unplaced = new Map(generated.map((file) => [file.path, file]));
  const removed = session.removed();
  const changes = files.flatMap((file) => {
    const change = rewrite(file, removed, unplaced.get(file.path));
    unplaced.delete(file.path);
    return change ?? [];
  });
  for (const { name, path, resources } of unplaced.values()) {
    if (lstatSync(path, { throwIfNoEntry: false })) {
      const message = 'generated resources belong here, but it is not part of the input; move it, or name it';
      session.reporter.add({ severity: 'error', code: 'unwritable', message, file: name });
    }
    const after = joinStreams(resources.map((resource) => toYaml(resource)));
    changes.push({ name, path, before: undefined, after, places: [{ file: name, line: 1 }] });
  }
  return changes;
}

function rewrite(
  file: ManifestFile,
  removed: ReadonlySet<Resource>,
  generated?: GeneratedFile,
): PlannedChange | undefined {
  const { name, path, text, encoding, bom, manifest } = file;
  const kept = new Set(manifest.remainingDocuments(removed));
  const texts = manifest.documents.map((document) => (kept.has(document) ? renderDocument(document) : ''));
  let after: string | undefined = texts.join('');
  if (after === text && !generated) return undefined;

  const owners = new Map([...manifest.resources].map(([resource, { document }]) => [document, resource]));
  const places = manifest.documents.flatMap((document, index): Location[] => {
    if (texts[index] === document.text) return [];
    const offset = kept.has(document) ? firstDifference(document.text, texts[index]) : document.root?.head;
    const owner = owners.get(document);
    const resource = owner && owner === document.value ? refOf(owner) : undefined;
    return [{ file: name, ...positionAt(text, document.offset + (offset ?? 0)), resource }];
  });
  if (generated) {
    const added = generated.resources.map((resource) => toYaml(resource, lineBreakOf(text)));
    after = joinStreams([manifest.renderAsYaml(removed), ...added]);
    places.push({ file: name, line: positionAt(text, text.length - 1).line });
  }
  // A link must not be left dangling.
  if (after.trim() === '' && path !== '-' && !lstatSync(name).isSymbolicLink()) after = undefined;
  return { name, path, encoding, bom, before: text, after, places };
}

export function firstDifference(before: string, after = ''): number {
  let at = 0;
  while (at < before.length - 1 && before[at] === after[at]) at++;
  return at;
}

/** Whether a file holds nothing but what an earlier run generated, so that this one may update it unasked. */
export function isEarlierOutput({ name, path }: GeneratedFile): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const resources = [...new Manifest(name, readText(path, name).text).resources.keys()];
  return (
    resources.length > 0 &&
    resources.every((resource) =>
      Object.keys(annotationsOf(resource) ?? {}).some((key) => key.startsWith('krm-fleet.dev/')),
    )
  );
}
