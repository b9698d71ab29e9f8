import { nodeHost } from '@krm-fleet/host-node';
import { unlessFailing } from '@krm-fleet/kustomize';
import type { Outcome, Place } from './results.ts';

const COMMENT = /(?:^|\s)#\s*krm-fleet:\s*ignore\s+([\w-]+(?:\s*,\s*[\w-]+)*)/;
const IS_BLANK = /^\s*(?:#|$)/;

/** Takes out the findings whose code a flag or a comment silences. */
export function silence(outcome: Outcome, ignored: readonly string[]): Outcome {
  const files = new Map<string, string[]>();
  const linesOf = (file: string): string[] => {
    let lines = files.get(file);
    if (!lines) {
      const read = (): string | undefined =>
        nodeHost.stat(file)?.type === 'file' ? nodeHost.readText(file).text : undefined;
      const text = outcome.texts.get(file) ?? unlessFailing(read) ?? '';
      files.set(file, (lines = text.includes('krm-fleet:') ? text.split(/\r\n?|\n/) : []));
    }
    return lines;
  };
  const isKept = (code: string, { file, line = 1 }: Place): boolean =>
    !ignored.includes(code) && !(file !== undefined && codesAt(linesOf(file), line - 1).includes(code));
  return {
    ...outcome,
    findings: outcome.findings.filter((finding) => isKept(finding.code, finding)),
    results: outcome.results.map((result) => ({
      ...result,
      isSilent: !result.hasSchema && !isKept('missingSchema', result.place()),
      faults: result.faults.filter(({ type, place }) => isKept(type, place)),
    })),
  };
}

/** A comment counts on or above the line, on or above a line that encloses it, and at the top of the document. */
function codesAt(lines: readonly string[], index: number): string[] {
  const codes: string[] = [];
  let [depth, isAttached, atTop] = [Infinity, true, [] as string[]];
  for (let at = Math.min(index, lines.length - 1); at >= 0; at--) {
    const line = lines[at] ?? '';
    const named = COMMENT.exec(line)?.[1]?.split(/\s*,\s*/) ?? [];
    const isStart = /^---(?:\s|$)/.test(line);
    if (isStart || IS_BLANK.test(line)) {
      (isAttached ? codes : atTop).push(...named);
      if (isStart) break;
      continue;
    }
    // A list may stand at its key's own indent.
    const own = line.search(/\S/) + (/^\s*-(?:\s|$)/.test(line) ? 0.5 : 0);
    [isAttached, atTop] = [own < depth, []];
    if (isAttached) codes.push(...named);
    depth = Math.min(depth, own);
  }
  return [...codes, ...atTop];
}
