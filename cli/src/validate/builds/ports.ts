import {
  describeResource,
  groupOf,
  isKind,
  isText,
  podTemplatesOf,
  type Labelled,
  type Resource,
} from '@krm-fleet/kubernetes';
import { didYouMean } from '@krm-fleet/runtime';
import { pathTo, valueAt, type Mapping, type Path } from '@krm-fleet/yaml';
import { mapAt, mapsAt, textAt } from '../../deployments/deployer.ts';
import { isUnknown } from '../unknown-values.ts';
import type { Observation } from './observation.ts';
import type { Build } from './references.ts';

const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'];
/** A mesh adds its proxy, with these ports, as a pod starts. */
const INJECTED = /^(?:http-envoy-prom|linkerd-(?:admin|proxy))$/;

const containersOf = (template: Mapping | undefined): Mapping[] =>
  ['containers', 'initContainers'].flatMap((list) => mapsAt(template, ['spec', list]));

/** A field that names a port, and the ports among which it has to be. */
interface Use {
  path: Path;
  ports: Mapping[];
  owner: string;
}

/** The ports that are named, but that what is referred to or selected does not have. */
export function missingPorts({ items, links }: Build): Observation[] {
  return items.flatMap(({ value: resource }, index) =>
    [...probeUses(resource), ...selectedUses(resource, links), ...backendUses(resource, links)].flatMap(
      ({ path, ports, owner }) => {
        const wanted = valueAt(resource, path);
        const had = ports.map((port) => (isText(wanted) ? port.name : port.port));
        if (had.includes(wanted) || [wanted, ...had].some((each) => isText(each) && isUnknown(each)))
          return [];
        if (isText(wanted) && (INJECTED.test(wanted) || /^\d+$/.test(wanted))) return [];
        const known = had.filter((each) => isText(each) || typeof each === 'number').map(String);
        const hint =
          (isText(wanted) && didYouMean(wanted, known)) ||
          (known.length > 0 ? `; it has ${[...new Set(known)].join(', ')}` : '');
        const message = `${owner} has no port ${isText(wanted) ? `named "${wanted}"` : Number(wanted)}${hint}`;
        return { index, path, severity: 'warning', code: 'missing-port', message } as const;
      },
    ),
  );
}

function probeUses(resource: Resource): Use[] {
  return podTemplatesOf(resource)
    .flatMap(containersOf)
    .flatMap((container) =>
      PROBES.flatMap((probe) => ['httpGet', 'tcpSocket'].map((handler) => [probe, handler, 'port']))
        .filter((path) => textAt(container, path))
        .map((path) => ({
          path: [...(pathTo(resource, container) ?? []), ...path],
          ports: mapsAt(container, ['ports']),
          owner: 'the container',
        })),
    );
}

/** By kind: the list whose entries name a port of what is selected, and the field that does. */
const NAMED_IN: Record<string, [list: string, field: string]> = {
  '/Service': ['ports', 'targetPort'],
  'monitoring.coreos.com/ServiceMonitor': ['endpoints', 'port'],
  'monitoring.coreos.com/PodMonitor': ['podMetricsEndpoints', 'port'],
};

function selectedUses(resource: Resource, links: Build['links']): Use[] {
  const [list, field] = NAMED_IN[`${groupOf(resource)}/${resource.kind}`] ?? [];
  if (!list || !field) return [];
  const selected = links.selectorsOf(resource).flatMap((selector) => selector.selected);
  const [first] = selected;
  // An operator may add ports of its own.
  if (!first || selected.some(({ source }) => source === 'operator' || source === 'customTemplate'))
    return [];
  const portsOf = ({ resource: other, template }: Labelled): Mapping[] =>
    other.kind === 'Service'
      ? mapsAt(other, ['spec', 'ports'])
      : containersOf(template ?? other).flatMap((container) => mapsAt(container, ['ports']));
  return mapsAt(resource, ['spec', list])
    .map((_, index) => ['spec', list, index, field])
    .filter((path) => textAt(resource, path))
    .map((path) => ({ path, ports: selected.flatMap(portsOf), owner: describeResource(first.resource) }));
}

/** An Ingress, a route or a webhook gives the port beside the Service's name. */
function backendUses(resource: Resource, links: Build['links']): Use[] {
  if (!/^(?:networking|gateway\.networking|admissionregistration)\.k8s\.io$/.test(groupOf(resource)))
    return [];
  return links.referencesOf(resource).flatMap(({ referents: [referent], path: pathOf }) => {
    if (!referent || referent.isMade || !isKind(referent.resource, '', 'Service')) return [];
    const [service, at] = [referent.resource, pathOf()];
    if (at.at(-1) !== 'name' || mapAt(service, ['spec']).type === 'ExternalName') return [];
    return [['port'], ['port', 'name'], ['port', 'number']]
      .map((rest) => [...at.slice(0, -1), ...rest])
      .filter((path) => /^(?:string|number)$/.test(typeof valueAt(resource, path)))
      .map((path) => ({ path, ports: mapsAt(service, ['spec', 'ports']), owner: describeResource(service) }));
  });
}
