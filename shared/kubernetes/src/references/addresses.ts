import type { Container, Key } from '@krm-fleet/yaml';
import { decodeBase64, encodeBase64 } from '../field-path/base64.ts';
import { withoutOrdinal } from '../facts/name-templates.ts';
import { eachText } from './readers.ts';
import { SERVICE, core, type Finder, type Reader, type Reference } from './reference.ts';

const POD = core('Pod');
const HOST_NAME = /[\w*][\w*.-]*/g;
/** How much of the text on either side of a name can say what it is. */
const CONTEXT = 256;
const BEFORE_URL_HOST = /([a-z][a-z\d+.-]*):\/\/\/?(?:[^\s/@]*@)?$/i;
/** In these, what follows `//` is a bucket, an image or a file. */
const NO_HOST = /^(?:s3[an]?|gc?s|az|abfss?|wasbs?|oss|minio|swift|file|unix|sqlite3?|docker|pvc|hf)$/i;
const BARE_WORD = 'if it is an address, add the port or write it in full, with .svc';
const HOST_SETTING =
  /(?:(?:host|addr|server|service|endpoint|url)\w*["']? *[=:]|\s(?:-h|--host|nslookup)) *["']?$/i;
const VARIABLE_NAMESPACE = /^(?:\$\([^)]*\)|\$\{[^}]*\}|\$\w+|\{\{[^}]*\}\})\.svc(?![\w-])/;

interface Field {
  holder: Container;
  key: Key;
  text: string;
  /** The whole text is a host name, so a Service's name alone is an address. */
  isHost?: boolean;
  encode?: (text: string) => string;
}

/** One run of dotted labels in a text, and the references that it makes. */
class HostName {
  private readonly labels: string[];
  private readonly before: string;
  private readonly after: string;

  constructor(
    private readonly field: Field,
    private readonly start: number,
    name: string,
    private readonly finder: Finder,
  ) {
    this.labels = name.split('.');
    this.before = field.text.slice(Math.max(0, start - CONTEXT), start);
    this.after = field.text.slice(start + name.length, start + name.length + CONTEXT);
  }

  read(): void {
    const { labels, before, after, finder } = this;
    // A name that a variable begins is not the one that it seems to be.
    const first = /(?:[)}]|(?<!:)-|[$%])$/.test(before) ? 1 : 0;
    const svc = labels.indexOf('svc', 2);
    if (svc >= 0) {
      if (svc - 2 >= first) this.emitService(svc - 2, true);
    } else if (labels.at(-1) === '' && VARIABLE_NAMESPACE.test(after)) {
      if (labels.length - 2 >= first)
        this.emitService(labels.length - 2, false, { statesNamespace: 'never' });
    } else if (labels.length <= 3 && this.isMember(labels[0]) && finder.isService(labels[1] ?? '')) {
      this.emitService(1, labels.length === 3);
    } else if (labels.length <= 2 && first === 0 && finder.isService(labels[0] ?? '')) this.readShort();
  }

  /** `ledger-0` or `*`, before the name of a headless Service. */
  private isMember(label = ''): boolean {
    return (label === '*' && this.field.isHost === true) || withoutOrdinal(label) !== undefined;
  }

  /** `cart` and `cart.shop` are addresses only where their surroundings say so. */
  private readShort(): void {
    const { labels, before, after, field } = this;
    const hasNamespace = labels.length === 2;
    if (field.isHost) return this.emitService(0, hasNamespace);
    const scheme = BEFORE_URL_HOST.exec(before)?.[1];
    const isUserInfo = /^(?::[^\s/@,]*)?@/.test(after);
    if (isUserInfo || (scheme !== undefined && NO_HOST.test(scheme))) return;
    if (scheme !== undefined && !/^[$({]/.test(after)) return this.emitService(0, hasNamespace);
    if (before.endsWith('/') && !before.endsWith('//')) return;
    const port = /^:(\d+)(?![\w-]|\.\w)/.exec(after)?.[1];
    // A dot before it follows a variable, which stands for one of the Service's pods.
    if (port !== undefined) return this.emitService(0, hasNamespace, { port: Number(port) });
    // In a whole file, the same word has too many other uses.
    const isLikely = /\n./.test(before + after)
      ? HOST_SETTING.test(before) || /^ +\d{2,5}\b/.test(after)
      : /(?:^|[\s=:,"'(])$/.test(before);
    if (isLikely && /^(?:$|[\s,;"')&]|:[${])/.test(after))
      this.emitService(0, hasNamespace, { advice: BARE_WORD });
  }

  private emitService(index: number, hasNamespace: boolean, more: Partial<Reference> = {}): void {
    const { labels, field } = this;
    const namespace = hasNamespace ? labels[index + 1] : undefined;
    const domain = field.isHost ? '.svc.cluster.local' : '.svc';
    this.emit(index, { ...more, to: SERVICE, namespace }, (name, movedTo) => {
      if (hasNamespace && movedTo !== undefined) this.replace(index + 1, movedTo);
      this.replace(index, hasNamespace || movedTo === undefined ? name : `${name}.${movedTo}${domain}`);
    });
    if (withoutOrdinal(labels[index - 1] ?? '') !== undefined)
      this.emit(index - 1, { to: POD, namespace }, (name) => this.replace(index - 1, name));
  }

  private emit(index: number, part: Partial<Reference> & Pick<Reference, 'to'>, point: Reference['point']) {
    const { holder, key } = this.field;
    const name = this.labels[index] ?? '';
    const defaults = { statesNamespace: 'ifNeeded', optional: true, isInferred: true } as const;
    this.finder.emit({ ...defaults, name, holder, key, point, ...part });
  }

  private replace(index: number, label: string): void {
    const { holder, key, text, encode } = this.field;
    const start = this.labels.slice(0, index).reduce((offset, { length }) => offset + length + 1, this.start);
    const end = start + (this.labels[index]?.length ?? 0);
    this.finder.editsOf(holder, key, text, encode).replace(start, end, label);
  }
}

function readField(field: Field, finder: Finder): void {
  for (const { 0: name, index } of field.text.matchAll(HOST_NAME)) {
    const dot = name.indexOf('.');
    const mayBeAddress =
      dot < 0
        ? finder.isService(name)
        : name.includes('.svc') || name.split('.', 3).some((label) => finder.isService(label));
    if (mayBeAddress) new HostName(field, index, name, finder).read();
  }
}

function reader(read: (field: Field, finder: Finder) => void): Reader {
  return (parent, parentKey, finder) => {
    if (finder.readsAddresses)
      eachText(parent, parentKey, (holder, key, text) => read({ holder, key, text }, finder));
  };
}

/** Free text, or a list of texts, in which Services' addresses may stand. */
export const address = reader(readField);

/** A host name, or a list of them. */
export const host = reader((field, finder) => readField({ ...field, isHost: true }, finder));

export const base64Address = reader((field, finder) => {
  const text = decodeBase64(field.text);
  if (text !== undefined) readField({ ...field, text, encode: encodeBase64 }, finder);
});
