import { CHOMPING_MODE, type ScalarEvent } from 'js-yaml';
import { beforeBreak, lineEnd, lineStart, skipTrivia } from './text.ts';

/** The offset of the `|` or `>`, which the parser does not report. */
export function blockScalarStart(text: string, event: ScalarEvent, slot: number): number {
  return skipTrivia(text, Math.max(slot, event.anchorEnd, event.tagEnd));
}

/** The end of the last line that is part of the value; blank lines after it belong to the neighbours. */
export function blockScalarEnd(text: string, event: ScalarEvent, start: number): number {
  let end = event.valueEnd;
  while (end > event.valueStart) {
    end = beforeBreak(text, end);
    const from = lineStart(text, end);
    const isContent = /[^ ]/.test(text.slice(from, end)) || (event.indent >= 0 && end - from > event.indent);
    if (isContent || event.chomping === CHOMPING_MODE.KEEP) return end;
    end = from;
  }
  return lineEnd(text, start);
}
