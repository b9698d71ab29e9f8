import { setChild, type Container, type Key } from '@krm-fleet/yaml';

/** Changes to parts of one text, written together so that many addresses cost one pass. */
export class TextEdits {
  private readonly edits: { start: number; end: number; text: string }[] = [];

  constructor(
    private readonly holder: Container,
    private readonly key: Key,
    private readonly text: string,
    private readonly encode: (text: string) => string = (plain) => plain,
  ) {}

  /** Offsets are those of the text as it was read. */
  replace(start: number, end: number, text: string): void {
    if (text !== this.text.slice(start, end)) this.edits.push({ start, end, text });
  }

  write(): void {
    if (this.edits.length === 0) return;
    let [result, done] = ['', 0];
    for (const { start, end, text } of this.edits.sort((a, b) => a.start - b.start)) {
      if (start < done) continue;
      result += this.text.slice(done, start) + text;
      done = end;
    }
    setChild(this.holder, this.key, this.encode(result + this.text.slice(done)));
  }
}
