import { isSecret, type Resource } from '@krm-fleet/kubernetes';
import { unlessFailing } from '@krm-fleet/kustomize';
import {
  HIDDEN,
  isSecretField,
  parseFile,
  traceAt,
  type Item,
  type Origin,
  type Trace,
  SHORTEST_CONCEALED,
} from '@krm-fleet/runtime';
import {
  child,
  childKeys,
  clone,
  isContainer,
  isMap,
  setChild,
  textOf,
  toJson,
  valueAt,
  type Container,
  type Key,
  type Path,
} from '@krm-fleet/yaml';
import { SecretNodes, embedsSecret } from '../diff/secret-nodes.ts';
import { ANY_HASH, hashesOf, type Pair } from './pairs.ts';
import type { Built } from './side.ts';

const TOKEN = /hidden\d{9}value/g;
/** Charts put a digest of their Secrets here, against which guesses could be tried. */
const CHECKSUM = /checksum|(?:secret|credential).*(?:hash|sha)/i;

/** `route` names the items of lists, so that it is the same on both sides. */
type Visitor = (holder: Container, key: Key, path: Path, route: string) => void;

function eachLeaf(holder: Container, visit: Visitor, path: Path = [], route = ''): void {
  for (const key of childKeys(holder)) {
    const inner = child(holder, key);
    const step = `${route}/${(Array.isArray(holder) && isMap(inner) && textOf(inner, 'name')) || key}`;
    if (isContainer(inner)) eachLeaf(inner, visit, [...path, key], step);
    else visit(holder, key, [...path, key], step);
  }
}

const placeOf = (origin: Origin): string =>
  `${origin.file} ${origin.document.offset} ${origin.path.join('/')}`;

/**
 * Puts a token in the place of each secret in the two sides of one build. Equal texts get equal tokens, so a change
 * shows. Every token has one length, and is printed as HIDDEN.
 */
export class Veil {
  readonly secrets: string[];
  private readonly tokens = new Map<string, string>();
  /** Texts that a Secret shares with other resources through an anchor. */
  private readonly shared = new Set<string>();
  /** The places from which a Secret has taken a value. */
  private readonly sources = new Set<string>();
  private readonly routes = new Map<Pair, Set<string>>();
  private readonly hashes: ReadonlySet<string>;

  constructor(
    private readonly sides: readonly Built[],
    pairs: readonly Pair[],
  ) {
    this.secrets = [...new Set(sides.flatMap(({ secrets }) => [...secrets]))];
    const items = sides.flatMap((side) => side.items);
    for (const stream of new Set(items.map(({ origin }) => origin?.document.stream ?? ''))) {
      const documents =
        /&/.test(stream) && /secret/i.test(stream) && unlessFailing(() => parseFile('', stream));
      for (const text of documents ? new SecretNodes(documents).sharedTexts : []) this.shared.add(text);
    }
    for (const item of this.secrets.length > 0 ? items.filter(({ value }) => isSecret(value)) : [])
      eachLeaf(item.value, (_holder, _key, path) => {
        if (isSecretField(item.value, path)) this.addSources(traceAt(item, path));
      });
    // Guesses could be tried against the hash of a secret.
    const revealing = pairs.flatMap((pair) => {
      const hashes = [pair.before, pair.after].flatMap((item) => (item ? hashesOf(item) : []));
      return hashes.length > 0 && this.routesOf(pair).size > 0 ? hashes : [];
    });
    this.hashes = new Set(revealing);
  }

  static shown(text: string): string {
    return text.replace(TOKEN, HIDDEN);
  }

  /** Copies of both resources. A field that is secret on one side is hidden on the other too. */
  cover(pair: Pair): [before: Resource | undefined, after: Resource | undefined] {
    const routes = this.routesOf(pair);
    const copyOf = (item: Item | undefined): Resource | undefined => {
      const copy = item && clone(item.value);
      const edits: Parameters<Visitor>[] = [];
      // A name that is covered would change the routes below it.
      if (copy) eachLeaf(copy, (...leaf) => void edits.push(leaf));
      for (const [holder, key, path, route] of edits) {
        const value = child(holder, key);
        const isHidden = routes.has(route) || routes.has(path.join('/'));
        const covered = isHidden
          ? this.tokenFor(toJson(value ?? null))
          : typeof value === 'string'
            ? this.withoutHashes(value)
            : value;
        if (covered !== value) setChild(holder, key, covered ?? null);
      }
      if (item && copy && this.usesVariables(item)) this.coverKeys(copy);
      return copy;
    };
    return [copyOf(pair.before), copyOf(pair.after)];
  }

  /** For messages. */
  get hiddenTexts(): string[] {
    return [...this.secrets, ...this.shared, ...this.hashes];
  }

  private withoutHashes(text: string): string {
    return text.replace(ANY_HASH, (hash) => (this.hashes.has(hash) ? this.tokenFor(hash) : hash));
  }

  /** Flux substitutes in keys too. */
  private coverKeys(holder: Container): void {
    for (const key of childKeys(holder)) {
      const inner = child(holder, key);
      if (isContainer(inner)) this.coverKeys(inner);
      if (typeof key !== 'string' || !isMap(holder)) continue;
      if (
        !this.secrets.some((secret) =>
          secret.length < SHORTEST_CONCEALED ? key === secret : key.includes(secret),
        )
      )
        continue;
      delete holder[key];
      setChild(holder, this.tokenFor(key), inner ?? null);
    }
  }

  private routesOf(pair: Pair): Set<string> {
    let routes = this.routes.get(pair);
    if (routes) return routes;
    this.routes.set(pair, (routes = new Set()));
    for (const item of [pair.before, pair.after]) {
      if (!item) continue;
      eachLeaf(item.value, (holder, key, path, route) => {
        if (!this.isSecret(item, path, textOf(holder, key) ?? '')) return;
        // An item whose name is the secret has another route on the other side.
        routes.add(route).add(key === 'name' ? path.join('/') : route);
      });
    }
    return routes;
  }

  private isSecret(item: Item, path: Path, text: string): boolean {
    if (isSecretField(item.value, path) || embedsSecret(text) || this.shared.has(text)) return true;
    if (path.at(-2) === 'annotations' && CHECKSUM.test(String(path.at(-1)))) return true;
    const held = this.secrets.filter((secret) => text.includes(secret));
    if (held.length === 0) return false;
    const { origin, sources, cause = '' } = traceAt(item, path);
    if (sources || /\bvars?\b/i.test(cause)) return true;
    // To hide a public text because it equals a secret would give the secret away.
    const holder = origin && valueAt(origin.document.value, origin.path.slice(0, -1));
    if (origin && isContainer(holder) && textOf(holder, origin.path.at(-1) ?? '') === text)
      return this.sources.has(placeOf(origin));
    return (
      this.usesVariables(item) ||
      held.some(({ length }) => length >= SHORTEST_CONCEALED || length === text.length)
    );
  }

  private usesVariables(item: Item): boolean {
    return this.secrets.length > 0 && this.sides.some(({ uses }) => uses?.has(item));
  }

  private addSources({ sources = [] }: Trace): void {
    for (const source of sources) {
      if (source.origin) this.sources.add(placeOf(source.origin));
      this.addSources(source);
    }
  }

  private tokenFor(text: string): string {
    let token = this.tokens.get(text);
    if (!token) this.tokens.set(text, (token = `hidden${String(this.tokens.size).padStart(9, '0')}value`));
    return token;
  }
}
