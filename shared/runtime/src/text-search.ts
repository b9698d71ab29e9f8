/** Enough of a text's start to tell most apart, without a node for each character of a certificate. */
const DEPTH = 48;

interface Node {
  next?: Map<number, Node>;
  /** Those that end here, or go on past the depth. */
  texts?: string[];
}

/** Looks for many texts at once, in a time that does not grow with their number. */
export class TextSearch {
  private readonly root: Node = {};

  constructor(texts: Iterable<string>) {
    for (const text of texts) {
      let node = this.root;
      for (let at = 0; at < Math.min(text.length, DEPTH); at++) {
        const [next, code] = [(node.next ??= new Map<number, Node>()), text.charCodeAt(at)];
        next.set(code, (node = next.get(code) ?? {}));
      }
      if (text !== '') (node.texts ??= []).push(text);
    }
  }

  occursIn(text: string): boolean {
    for (let at = 0; at < text.length; at++) if (this.lengthAt(text, at) > 0) return true;
    return false;
  }

  /** Puts `replacement` in place of each stretch that the texts cover, so that no part of an overlapping one is left. */
  replaceIn(text: string, replacement: string): string {
    let [result, covered] = ['', 0];
    for (let at = 0; at < text.length; at++) {
      const length = this.lengthAt(text, at);
      if (length > 0 && at >= covered) result += text.slice(covered, at) + replacement;
      if (length > 0) covered = Math.max(covered, at + length);
    }
    return result + text.slice(covered);
  }

  /** Of the longest text that starts there; 0 if none does. */
  private lengthAt(text: string, start: number): number {
    let longest = 0;
    let node: Node | undefined = this.root;
    for (let at = start; node; node = node.next?.get(text.charCodeAt(at++)))
      for (const each of node.texts ?? [])
        if (text.startsWith(each, start)) longest = Math.max(longest, each.length);
    return longest;
  }
}
