import { YAMLException, parseEvents, type Event } from 'js-yaml';
import { Anchors } from './aliases.ts';
import { Composer } from './compose.ts';
import type { Reading } from './data.ts';
import { DocumentFault, MAX_DEPTH, YamlError, diagnose } from './errors.ts';
import { jsonComment } from './json-comment.ts';
import { positionAt, type Position } from './lines.ts';
import type { Node, YamlDocument } from './nodes.ts';
import { firstToken, isBreak, nextLineStart, skipTrivia } from './text.ts';
import type { Value } from './value.ts';

export interface ParseOptions {
  /** Levels that wrap the user's data, and do not count towards the nesting limit. */
  wrapperDepth?: number;
  /**
   * Whose reading counts: kubectl's, kustomize's of a resource (`yes` is a string, and styles are kept),
   * or kustomize's of a kustomization or a JSON patch (typed as kubectl types it).
   */
  schema?: 'kubernetes' | 'kustomize' | 'kustomization';
  /** Says which value of a repeated key counts. Without it, a repeated key is an error. */
  onDuplicateKey?: (key: string, position: Position) => 'first' | 'last';
  /** Is charged for each of the parser's events, and each value of an alias. `spend` throws once nothing is left. */
  budget?: { left(): number; spend(count: number): void };
}

/** Reads a YAML or JSON stream. Throws YamlError. */
export function parseYaml(stream: string, options: ParseOptions = {}): YamlDocument[] {
  return mapDocuments(stream, options, (document) => document);
}

/** The data of each document that has any. It keeps no offsets, and so takes a fraction of the memory. */
export function parseValues(stream: string, options: ParseOptions = {}): Value[] {
  return mapDocuments(stream, options, (document) => document.value).filter((value) => value !== null);
}

/** One document at a time lets the parser's events die young, which saves most of the memory. */
function mapDocuments<T>(stream: string, options: ParseOptions, keep: (document: YamlDocument) => T): T[] {
  const { schema = 'kubernetes', onDuplicateKey } = options;
  const anchors = new Anchors();
  const starts = documentStarts(stream);
  return starts.map((offset, index) => {
    const text = stream.slice(offset, starts[index + 1]);
    const reading: Reading = {
      text,
      kustomize: schema === 'kustomize',
      endsLastLine: schema === 'kubernetes',
      onDuplicateKey: onDuplicateKey && ((key, at) => onDuplicateKey(key, positionAt(stream, offset + at))),
    };
    try {
      const root = readRoot(reading, anchors, options);
      // kustomize reads such a comment as data, and its bytes must be matched.
      const comment = schema === 'kubernetes' && jsonComment(text, contentStart(text));
      if (comment) throw comment;
      return keep({ text, stream, offset, root, value: root ? root.value : null });
    } catch (error) {
      const fault =
        error instanceof YAMLException ? diagnose(text, error.reason, error.mark?.position ?? 0) : error;
      if (!(fault instanceof DocumentFault)) throw error;
      const cause = jsonComment(text, contentStart(text)) ?? fault;
      throw new YamlError(cause.message, positionAt(stream, offset + cause.offset));
    }
  });
}

/** Past the directives and the `---`, if there are any. */
function contentStart(text: string): number {
  let at = firstToken(text, 0);
  while (text[at] === '%') at = skipTrivia(text, nextLineStart(text, at));
  return /^---(?:[\s#]|$)/.test(text.slice(at, at + 4)) ? at + 3 : at;
}

function readRoot(
  reading: Reading,
  anchors: Anchors,
  { wrapperDepth = 0, budget }: ParseOptions,
): Node | undefined {
  const { text } = reading;
  const events = eventsOf(text, MAX_DEPTH + wrapperDepth + 3, budget);
  if (events.length === 0) return undefined;
  anchors.startDocument();
  const { expanded } = anchors;
  const composer = new Composer(reading, events, anchors);
  const root = composer.node(contentStart(text), -wrapperDepth);
  budget?.spend(anchors.expanded - expanded);
  if (!composer.finished()) {
    throw new DocumentFault('a second document starts without a --- line; add one', root.end);
  }
  return root.start === root.end ? undefined : root;
}

/** A shorter document is charged only afterwards. */
const LONG_DOCUMENT = 2 ** 16;

function eventsOf(text: string, maxDepth: number, budget: ParseOptions['budget']): Event[] {
  const maxEvents = budget && text.length > LONG_DOCUMENT ? budget.left() : Infinity;
  try {
    const events = parseEvents(text, { maxDepth, maxEvents });
    budget?.spend(events.length);
    return events;
  } catch (error) {
    if (error instanceof RangeError) budget?.spend(maxEvents + 1);
    throw error;
  }
}

const MARKER = /\uFEFF?---(?=#)|(?:\uFEFF?---|\.\.\.)(?=[ \t\r\n]|$)/y;

/** YAML forbids these markers at the start of a line inside any value, so no parsing is needed. */
function markersIn(stream: string): RegExpExecArray[] {
  const markers: RegExpExecArray[] = [];
  // QuickJS finds a text many times as fast as it tries a pattern at each place.
  for (const text of ['---', '...'])
    for (let at = stream.indexOf(text); at >= 0; at = stream.indexOf(text, at + 3)) {
      const start = (MARKER.lastIndex = stream[at - 1] === '\uFEFF' ? at - 1 : at);
      const marker = (start === 0 || isBreak(stream.charCodeAt(start - 1))) && MARKER.exec(stream);
      if (marker) markers.push(marker);
    }
  return markers.sort((a, b) => a.index - b.index);
}

function documentStarts(stream: string): number[] {
  const starts = [0];
  const cut = (offset: number): void => {
    if (offset > (starts.at(-1) ?? 0) && offset < stream.length) starts.push(offset);
  };
  for (const { 0: marker, index } of markersIn(stream)) {
    const nextLine = nextLineStart(stream, index);
    if (marker !== '...' && stream[firstToken(stream, starts.at(-1) ?? 0)] !== '%') cut(index);
    // Files joined by `cat` keep their BOMs, which are legal only where a document starts.
    if (marker === '...' || stream[nextLine] === '\uFEFF') cut(nextLine);
  }
  return starts;
}
