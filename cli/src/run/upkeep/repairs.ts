import { isEncrypted, type Location, type Problem } from '@krm-fleet/kubernetes';
import { unlessFailing } from '@krm-fleet/kustomize';
import { positionIn, type Origin } from '@krm-fleet/runtime';
import { addTo, child, setChild, type Container, type Key, type Mapping } from '@krm-fleet/yaml';
import { appendTo, editAt, keyIn, type Edit } from '../../files/edit.ts';
import { findText, type WrittenText } from '../../files/written-text.ts';
import type { Tree } from './tree.ts';

/** New values for the keys of one map. Undefined removes a key. */
export type Fields = Record<string, string | undefined>;

interface Repair {
  /** The real path. */
  file: string;
  edit?: Edit;
  /** A new entry of `images`. */
  pin?: Mapping;
  /** For `--explain`. */
  note: Problem;
}

/** The edits that one pass over the builds calls for, and what no edit can mend. */
export class Repairs {
  private readonly edits = new Map<string, Repair>();
  readonly problems: Problem[] = [];
  /** Counts edits and refusals, with those that another build has made too. */
  count = 0;

  /** `made` holds what each field has been set to, in this pass or an earlier one. */
  constructor(
    readonly tree: Tree,
    private readonly made: Map<string, string>,
  ) {}

  get notes(): Problem[] {
    return [...this.edits.values()].map(({ note }) => note);
  }

  /** For the real path of each file to edit, what makes its new text. */
  get rewrites(): Map<string, (text: string) => string> {
    const byFile = new Map<string, Repair[]>();
    for (const repair of this.edits.values()) addTo(byFile, repair.file, repair);
    return new Map([...byFile].map(([file, repairs]) => [file, (text) => rewritten(text, repairs)]));
  }

  refuse(place: Location, message: string): void {
    this.count++;
    this.problems.push({ severity: 'error', code: 'breaks-kustomization', message, ...place });
  }

  warn(place: Location, code: string, message: string): void {
    this.problems.push({ severity: 'warning', code, message, ...place });
  }

  /** Replaces the string that a file has at `origin`. False if it is not written there as `text`. */
  rewrite(origin: Origin | undefined, text: string, value: string): boolean {
    return this.edit(origin, text, { '': value }, (parent, key, { prefix = '' }) =>
      setChild(parent, key, prefix + value),
    );
  }

  /** Sets keys of the map that holds that string. */
  setBeside(origin: Origin | undefined, text: string, fields: Fields): boolean {
    return this.edit(origin, text, fields, (parent) => {
      for (const [name, value] of Object.entries(fields)) {
        const key = keyIn(parent, name);
        if (value === undefined) delete (parent as Mapping)[key];
        else if (child(parent, key) !== value) setChild(parent, key, value);
      }
    });
  }

  /** Adds an entry to a kustomization's `images`. False if that has been tried. */
  addPin(name: string, entry: Fields): boolean {
    const file = this.tree.pathOf(name);
    const fields = Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined));
    const key = JSON.stringify([file, 'images', fields.name]);
    if (!this.claim(key, JSON.stringify(fields))) return false;
    const note = noteAt({ file: name, field: 'images' }, `added ${JSON.stringify(fields)}`);
    this.edits.set(key, { file, pin: fields, note });
    return true;
  }

  private edit(
    origin: Origin | undefined,
    text: string,
    fields: Fields,
    change: (parent: Container, key: Key, place: WrittenText) => void,
  ): boolean {
    const places = (origin && unlessFailing(() => findText(text, origin, this.tree))) ?? [];
    const [place] = places;
    if (!place || places.length > 1) return false;
    if (this.tree.documents(place.file).some(({ value }) => isEncrypted(value))) return false;
    const key = JSON.stringify([place.file, place.hops, Object.keys(fields)]);
    if (!this.claim(key, JSON.stringify(fields))) return false;
    const changes = Object.entries(fields).map(([field, value]) =>
      value === undefined ? `removed ${field}` : `set ${field && `${field} `}to ${JSON.stringify(value)}`,
    );
    this.edits.set(key, {
      file: place.file,
      edit: { hops: place.hops, change: (parent, last) => change(parent, last, place) },
      note: noteAt(positionIn(origin), changes.join(', ')),
    });
    return true;
  }

  /** Two builds that share a file may want different things of it, and an edit may not have helped. */
  private claim(key: string, value: string): boolean {
    if (this.made.has(key) && !(this.edits.has(key) && this.made.get(key) === value)) return false;
    this.made.set(key, value);
    this.count++;
    return true;
  }
}

function rewritten(text: string, repairs: readonly Repair[]): string {
  const edited = editAt(
    text,
    repairs.flatMap(({ edit }) => edit ?? []),
  );
  const pins = repairs.flatMap(({ pin }) => (pin ? [pin] : []));
  return pins.length > 0 ? appendTo(edited, 'images', pins) : edited;
}

function noteAt(place: Location, what: string): Problem {
  return { severity: 'info', code: 'change', message: `${what} (keeps the kustomizations true)`, ...place };
}
