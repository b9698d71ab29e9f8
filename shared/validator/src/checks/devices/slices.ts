// Dynamic resource allocation: the kind in which a driver offers devices.
import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { atLeast, atMostBytes, atMostItems, chosen, matches, needs, unique } from '../basics.ts';
import { DNS_LABEL, DRIVER_NAME, SUBDOMAIN, type Form } from '../forms.ts';
import { checkNodeSelector } from '../selectors.ts';
import { ATTRIBUTE_NAME } from './names.ts';

const MOST_ATTRIBUTES = 32;

const POOL_NAME: Form = {
  test: (text) => text.length <= 253 && text.split('/').every(SUBDOMAIN.test),
  is: "DNS subdomains with '/' between them, of at most 253 characters in all",
};

const PRERELEASE = /(?:0|[1-9]\d*|\d*[A-Za-z-][\dA-Za-z-]*)/.source;
const SEMVER = new RegExp(
  String.raw`^(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2}(?:-${PRERELEASE}(?:\.${PRERELEASE})*)?(?:\+[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?$`,
);
const VERSION: Form = {
  test: (text) => text.length <= 64 && SEMVER.test(text),
  is: 'a semantic version of at most 64 characters, such as 1.2.3',
};

export function checkResourceSlice(root: Cursor): void {
  const spec = root.at('spec');
  needs(spec.at('driver'), DRIVER_NAME);
  needs(spec.at('pool').at('name'), POOL_NAME);
  atLeast(spec.at('pool').at('resourceSliceCount'), 1);
  atLeast(spec.at('pool').at('generation'), 0);

  matches(spec.optional('nodeName'), SUBDOMAIN);
  if (spec.at('allNodes').value === false) spec.at('allNodes').invalid('must be true or left out');
  checkNodeSelector(spec.optional('nodeSelector'));
  const terms = spec.at('nodeSelector').at('nodeSelectorTerms');
  if (terms.size > 1) terms.invalid('must have exactly one term');
  const places = chosen(spec, ['nodeName', 'nodeSelector', 'allNodes']).length;
  if (places > 1 || (places === 0 && !spec.at('perDeviceNodeSelection').isTrue))
    spec.required('must have exactly one of nodeName, nodeSelector and allNodes');

  const names = new Set<Value>();
  for (const device of atMostItems(spec.at('devices'), 128)) {
    matches(device.at('name'), DNS_LABEL);
    unique(device.at('name'), names);
    const [attributes, capacities] = [device.at('attributes').entries, device.at('capacity').entries];
    if (attributes.length + capacities.length > MOST_ATTRIBUTES)
      device.invalid(`must have at most ${MOST_ATTRIBUTES} attributes and capacities in all`);
    for (const entry of [...attributes, ...capacities]) matches(entry.holding(entry.key), ATTRIBUTE_NAME);
    for (const attribute of attributes) {
      if (chosen(attribute, ['bool', 'int', 'string', 'version']).length !== 1)
        attribute.required('must have exactly one of bool, int, string and version');
      atMostBytes(attribute.optional('string'), 64);
      matches(attribute.optional('version'), VERSION);
    }
  }
}
