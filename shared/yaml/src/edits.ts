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

  applyTo(source: string): string {
    const parts: string[] = [];
    let done = 0;
    for (const { start, end, text } of this.list.sort((a, b) => a.start - b.start || a.end - b.end)) {
      if (start < done) throw new Error('two edits of the YAML text overlap');
      parts.push(source.slice(done, start), text);
      done = end;
    }
    parts.push(source.slice(done));
    return parts.join('');
  }
}
