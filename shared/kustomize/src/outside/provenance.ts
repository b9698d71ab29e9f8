import {
  annotationOf,
  annotationsOf,
  idOf,
  isText,
  nameOf,
  namespaceOf,
  DEFAULT_NAMESPACE,
} from '@krm-fleet/kubernetes';
import type { Context } from '@krm-fleet/runtime';
import { child, isMap, parseValues, printAsKustomize, textOf, untie, type Mapping } from '@krm-fleet/yaml';
import { basename, join } from 'pathe';
import type { Step } from '../engines.ts';
import type { Kustomization } from '../load/kustomization.ts';
import { annotationsAsText } from '../output/index.ts';
import { withoutCredentials } from './credentials.ts';
import { annotate, everything } from './exchange.ts';
import { parseGitUrl } from './git-url.ts';

const ORIGIN = 'config.kubernetes.io/origin';
const TRANSFORMATIONS = 'alpha.config.kubernetes.io/transformations';

/** The annotations that `buildMetadata` asks to keep. */
export function keptAnnotations(buildMetadata: readonly string[] = []): string[] {
  return [
    ...(buildMetadata.includes('originAnnotations') ? [ORIGIN] : []),
    ...(buildMetadata.includes('transformerAnnotations') ? [TRANSFORMATIONS] : []),
  ];
}

/** A file or a folder: its path from the top kustomization, or within a repository. */
export interface Place {
  path: string;
  repo?: string | undefined;
  ref?: string | undefined;
}

/** The place of an entry, as seen from the kustomization that lists it. */
export function placeOf(text: string): Place {
  const url = parseGitUrl(text);
  // kustomize's name for a clone that it has not made yet shows through at the root.
  return url ? { path: url.folder || 'notCloned', repo: url.repo, ref: url.ref } : { path: text };
}

/** Takes the annotations off a resource that has them, and gives the place that they name. */
export function takePlace(resource: Mapping): Place {
  const [origin] = parseValues(annotationOf(resource, ORIGIN) ?? '');
  const [path = '', repo, ref] = ['path', 'repo', 'ref'].map((key) =>
    isMap(origin) ? textOf(origin, key) : undefined,
  );
  annotationsAsText(resource, (key) => key !== ORIGIN && key !== TRANSFORMATIONS);
  return { path, repo, ref };
}

/** Lets the generator that has replaced a resource become its origin. */
export function forgetOrigin(resource: Mapping): void {
  delete annotationsOf(resource)?.[ORIGIN];
}

/** Writes the annotations of `buildMetadata` as kustomize does: at once, where patches and plugins see them. */
export class Provenance {
  constructor(
    /** kustomize prints the credentials in a URL. */
    private readonly showsCredentials: boolean,
    private readonly place: Place = { path: '' },
  ) {}

  /** For a base or a file of this kustomization. */
  at(entry: Place): Provenance {
    const hide = (text: string): string => (this.showsCredentials ? text : withoutCredentials(text));
    const path = entry.path && hide(entry.path);
    const place = entry.repo
      ? { ...entry, path: path && join(path), repo: hide(entry.repo) }
      : { ...this.place, path: join(this.place.path, path) };
    return new Provenance(this.showsCredentials, { ...place, path: place.path.replace(/(.)\/$/, '$1') });
  }

  /** For a resource of the file at this place. */
  markRead(resource: Mapping): void {
    const { path, repo, ref } = this.place;
    annotate(resource, { [ORIGIN]: lines({ path, repo, ref }) });
  }

  /** Call this before a generator runs. */
  prepare({ from: [entry], plugins: [plugin] }: Step, { resources }: Context): void {
    const config = entry as Mapping;
    if (config.behavior !== 'replace') return;
    const name = textOf(config, 'name') || nameOf(config);
    const namespace = textOf(config, 'namespace') || (namespaceOf(config) ?? DEFAULT_NAMESPACE);
    const replaced = resources.named(name, ({ value, previousIds }) =>
      [idOf(value), ...previousIds].some(
        (id) =>
          `${id.kind}Generator` === plugin &&
          id.name === name &&
          (id.namespace ?? DEFAULT_NAMESPACE) === namespace,
      ),
    );
    replaced.forEach(forgetOrigin);
  }

  /** A step is the origin of what has none. A transformer is also noted on all the rest, changed or not. */
  markStep(step: Step, owner: Kustomization, context: Context, isTransformer: boolean): void {
    const { config, place = { path: basename(owner.file) } } = step.plugin ?? {};
    const { path, repo, ref } = this.at(place).place;
    const identities = config
      ? [identityOf(config)]
      : step.plugins.map((kind) => ({ apiVersion: 'builtin', kind }));
    for (const identity of identities) {
      const text = `${lines({ repo, ref, configuredIn: path })}configuredBy:\n${indent(lines(identity))}`;
      const entry = `-${indent(text).slice(1)}`;
      for (const resource of everything(context)) {
        // kustomize writes all the annotations anew.
        if (isTransformer) untie(annotationsOf(resource) ?? {});
        if (annotationOf(resource, ORIGIN) === undefined) annotate(resource, { [ORIGIN]: text });
        else if (isTransformer)
          annotate(resource, { [TRANSFORMATIONS]: (annotationOf(resource, TRANSFORMATIONS) ?? '') + entry });
      }
    }
  }
}

function identityOf(config: Mapping): Record<string, unknown> {
  const { apiVersion, kind, metadata } = config;
  return { apiVersion, kind, name: child(metadata, 'name'), namespace: child(metadata, 'namespace') };
}

/** In the order given, and with no line folded. */
function lines(fields: Record<string, unknown>): string {
  return Object.entries(fields)
    .map(([key, value]) =>
      isText(value)
        ? `${printAsKustomize({ [key]: value })
            .trim()
            .replace(/\n +/g, ' ')}\n`
        : '',
    )
    .join('');
}

const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');
