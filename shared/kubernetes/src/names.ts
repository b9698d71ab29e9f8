const DNS_LABEL = /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?$/;
const NAME_PART = /^[A-Za-z0-9](?:[-A-Za-z0-9_.]*[A-Za-z0-9])?$/;

/** The form of a namespace's name. */
export function isDnsLabel(text: string): boolean {
  return text.length <= 63 && DNS_LABEL.test(text);
}

export function isDnsSubdomain(text: string): boolean {
  return text.length <= 253 && text.split('.').every((part) => DNS_LABEL.test(part));
}

/** The form of a label's key. An annotation's key may also have capitals in its prefix. */
export function isQualifiedName(text: string): boolean {
  const slash = text.indexOf('/');
  const name = text.slice(slash + 1);
  return name !== '' && isLabelValue(name) && (slash < 0 || isDnsSubdomain(text.slice(0, slash)));
}

export function isLabelValue(text: string): boolean {
  return text === '' || (text.length <= 63 && NAME_PART.test(text));
}

/** The form of a key of a ConfigMap or a Secret. */
export function isConfigKey(text: string): boolean {
  return text.length <= 253 && /^[-.\w]+$/.test(text) && text !== '.' && !text.startsWith('..');
}

/** Whether a var, or a tool such as Flux, is still to fill in a part of the text. */
export function hasPlaceholder(text: string): boolean {
  return /\$[({]/.test(text);
}
