import type { Dice } from './dice.ts';

// prettier-ignore
const SCALARS = ['a', 'two words', '1', '1.10', '0644', '9007199254740993', 'yes', '~', '', '"q"', "'it''s'", '"a\\nb"', '!!str 5', 'é#', '-x'];
const KEYS = ['a', 'b', 'name', 'c', '"d"', '10', '2', '__proto__', 'toString'];

/** Writes YAML in all the ways people do: comments, odd indentation, anchors, merges, blocks and flow. */
export class RandomText {
  private readonly anchors = new Map<string, boolean>();

  constructor(private readonly dice: Dice) {}

  document(): string {
    const { dice } = this;
    const body = dice.oneIn(8) ? this.flowMap(0, 3) : this.blockMap(0, 3);
    const text =
      dice.pick(['', '---\n', '# head\n', '--- # head\n']) +
      body +
      dice.pick(['\n', '', '\n\n', '\n# tail\n', '\n...\n']);
    return dice.oneIn(5) ? text.replaceAll('\n', '\r\n') : text;
  }

  private keys(): string[] {
    return [...new Set(Array.from({ length: 1 + this.dice.below(3) }, () => this.dice.pick(KEYS)))];
  }

  private gap(column: number): string {
    const extra = this.dice.pick([
      '',
      '',
      '',
      '',
      '\n',
      '\n# note',
      `\n${' '.repeat(column + 5)}# deep`,
      '\n      ',
    ]);
    return `${extra}\n${' '.repeat(column)}`;
  }

  private comment(before = ''): string {
    if (!this.dice.oneIn(5)) return '';
    return /["'\]}]$/.test(before) && this.dice.oneIn(2) ? '# why' : ' # why';
  }

  private blockMap(column: number, depth: number): string {
    const maps = [...this.anchors].filter(([, isMap]) => isMap).map(([name]) => `*${name}`);
    const merge =
      maps.length > 0 && this.dice.oneIn(3)
        ? [`<<: ${this.dice.pick([...maps, `[${maps.join(', ')}]`])}${this.comment()}`]
        : [];
    const entries = this.keys().map((key) => {
      const lead = this.dice.oneIn(30) ? `? ${key}\n${' '.repeat(column)}` : key;
      return `${lead}:${this.blockValue(column, depth, false)}`;
    });
    return [...merge, ...entries].reduce((text, entry) => text + this.gap(column) + entry);
  }

  private blockList(column: number, depth: number): string {
    const items = Array.from(
      { length: 1 + this.dice.below(3) },
      () => `-${this.blockValue(column, depth, true)}`,
    );
    return items.reduce((text, item) => text + this.gap(column) + item);
  }

  private blockValue(column: number, depth: number, inList: boolean): string {
    const { dice } = this;
    const form = dice.below(depth > 0 ? 8 : 4);
    if (form < 3) {
      const value = this.flowValue(column, form === 2 ? depth : 0);
      return ` ${value}${this.comment(value)}`;
    }
    if (form === 3) {
      const pad = `\n${' '.repeat(column + 2)}`;
      return ` ${dice.pick(['|', '|-', '|+', '>', '>-'])}${this.comment()}${pad}one${dice.pick(['', `${pad}# two`, `\n${pad}three`])}`;
    }
    const isMap = form < 6;
    const write = (at: number): string =>
      isMap ? this.blockMap(at, depth - 1) : this.blockList(at, depth - 1);
    if (inList && !dice.oneIn(4)) return ` ${write(column + 2)}`;
    const inner = column + dice.pick(isMap || inList ? [2, 4, 1] : [0, 2]);
    return ` ${this.anchored(isMap, () => `${this.comment()}\n${' '.repeat(inner)}${write(inner)}`)}`;
  }

  private anchored(isMap: boolean, write: () => string): string {
    if (!this.dice.oneIn(4)) return write();
    const name = this.dice.pick(['x', 'z']);
    this.anchors.delete(name);
    const text = write();
    if (!this.anchors.has(name)) this.anchors.set(name, isMap);
    return `&${name} ${text}`;
  }

  private flowValue(column: number, depth: number): string {
    const form = this.dice.below(depth > 0 ? 6 : 3);
    if (form === 2 && this.anchors.size > 0) return `*${this.dice.pick([...this.anchors.keys()])} `;
    if (form < 3) return this.anchored(false, () => this.dice.pick(SCALARS));
    if (form === 3) return this.anchored(true, () => this.flowMap(column, depth - 1));
    const items = Array.from(
      { length: this.dice.below(4) },
      () => this.flowValue(column, depth - 1) || 'null',
    );
    return this.bracket('[', items, ']', column);
  }

  private flowMap(column: number, depth: number): string {
    const keys = this.dice.oneIn(5) ? [] : this.keys();
    return this.bracket(
      '{',
      keys.map((key) => (this.dice.oneIn(20) ? key : `${key}: ${this.flowValue(column, depth)}`)),
      '}',
      column,
    );
  }

  private bracket(open: string, entries: string[], close: string, column: number): string {
    if (entries.length === 0 || !this.dice.oneIn(3)) return open + entries.join(', ') + close;
    const pad = `\n${' '.repeat(column + 2)}`;
    const lines = entries.map(
      (entry, index) =>
        pad + entry + (index < entries.length - 1 || this.dice.oneIn(2) ? ',' : '') + this.comment(entry),
    );
    return open + lines.join('') + pad + close;
  }
}
