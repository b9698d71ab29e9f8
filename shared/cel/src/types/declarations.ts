import * as t from './type.ts';

/** What an expression may name in the place where it stands. */
export interface Declarations {
  variables: ReadonlyMap<string, t.Type>;
  /** `cel.bind`, which only device selectors have. */
  hasBind?: boolean;
  /** The list extension, which a 1.34 server runs in a stored expression and refuses in a new one. */
  hasListExtension?: boolean;
}

const TYPE_NAMES = new Map<string, t.Type>([
  ...[t.BOOL, t.BYTES, t.DOUBLE, t.INT, t.STRING, t.UINT, t.named('net.IP'), t.named('net.CIDR')].map(
    (type) => [type.name, type] as const,
  ),
  ['google.protobuf.Duration', t.DURATION],
  ['google.protobuf.Timestamp', t.TIMESTAMP],
  ['list', t.listType(t.DYN)],
  ['map', t.mapType(t.DYN, t.DYN)],
  ['null_type', t.NULL],
  ['optional_type', t.optionalType(t.DYN)],
  ['type', t.named('type', t.DYN)],
]);

/** The type of a variable, or of a type's name. */
export function lookUp({ variables }: Declarations, name: string): t.Type | undefined {
  const type = TYPE_NAMES.get(name);
  return variables.get(name) ?? (type && t.named('type', type));
}
