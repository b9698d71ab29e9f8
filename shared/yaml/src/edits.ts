interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Changes to a text, by its original offsets. Insertions at one offset keep the order they were made in. */
export class Edits {
  private readonly list: Edit[] = [];

  get count(): number {
    return this.list.length;
  }

  replace(start: number, end: number, text: string): void {
    this.list.push({ start, end, text });
  }

  insert(offset: number, text: string): void {
    this.replace(offset, offset, text);
  }

  undoSince(count: number): void {
    this.list.length = count;
  }

  /** The offsets at which a character of the source is written over. */
  erased(character: string, source: string): Set<number> {
    const offsets = new Set<number>();
    for (const { start, end } of this.list) {
      for (let at = start; at < end; at++) if (source[at] === character) offsets.add(at);
    }
    return offsets;
  }

  applyTo(source: string): string {
    const parts: string[] = [];
    let done = 0;
    const add = (text: string): void => {
      if (text !== '') parts.push(text);
    };
    const keepUpTo = (end: number): void => {
      // A comment may touch a quote or a bracket, but not the word that takes its place.
      if (done < end && source[done] === '#' && /\S/.test(parts.at(-1)?.at(-1) ?? '')) add(' ');
      add(source.slice(done, end));
    };
    for (const { start, end, text } of this.list.sort((a, b) => a.start - b.start || a.end - b.end)) {
      if (start < done) throw new Error('two edits of the YAML text overlap');
      keepUpTo(start);
      add(text);
      done = end;
    }
    keepUpTo(source.length);
    return parts.join('');
  }
}
