const GO_UNIT = /(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµμm]?s|m|h)/y;

/** `1h30m`, as `time.ParseDuration` reads it. */
export function isGoDuration(text: string): boolean {
  const unsigned = text.replace(/^[-+]/, '');
  let end = 0;
  for (GO_UNIT.lastIndex = 0; GO_UNIT.test(unsigned);) end = GO_UNIT.lastIndex;
  return unsigned === '0' || (end > 0 && end === unsigned.length);
}
