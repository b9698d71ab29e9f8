/** Padded base64, as Go decodes it. Line breaks do not count: kustomize's secretGenerator wraps long values. */
export function isBase64(text: string): boolean {
  const letters = text.replace(/[\r\n]/g, '');
  return letters.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(letters.replace(/==?$/, ''));
}
