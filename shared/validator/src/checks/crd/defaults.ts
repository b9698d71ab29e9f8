import type * as Cel from '@krm-fleet/cel';
import { clone, type Mapping } from '@krm-fleet/yaml';
import { prune } from '../../custom/coerce.ts';
import type { Constraints } from '../../custom/constraints.ts';
import { hasRules } from '../../custom/schema.ts';
import { StructureCheck } from '../../custom/structure.ts';
import { Cursor } from '../../cursor.ts';
import { EMBEDDED, type SchemaNode } from './nodes.ts';

/** A default must fit its own schema and rules as it is written, without the defaults of the fields in it. */
export function checkDefault(node: SchemaNode, isRoot: boolean, constraints: Constraints): void {
  const written = node.field.at('default');
  if (written.value == null) return;
  const schema = { ...(node.field.value as Mapping), ...(isRoot && { [EMBEDDED]: true }) };
  if (node.forbidsDefault)
    return written.forbidden("must not be set here, within a resource's apiVersion, kind or metadata");
  // The server does not look there.
  if (node.isInMap) return;

  const { faults } = written;
  const before = faults.length;
  if (!node.isInHeader && typeof written.value === 'object') {
    const copy = Cursor.root(clone(written.value));
    prune(copy, schema);
    for (const { field } of copy.faults) written.invalid(`must not have the unknown field ${field}`);
  }
  new StructureCheck(constraints, { ofDefault: true }).visit(written, schema);
  if (faults.length > before || !hasRules(schema)) return;

  const run = (require('@krm-fleet/cel') as typeof Cel).compileRules(schema, false);
  const unchanged = run(written.value, 'unchanged');
  for (const { path, message } of unchanged.length > 0 ? unchanged : run(written.value))
    path.reduce((field, key) => field.at(key), written).add('cel', message);
}
