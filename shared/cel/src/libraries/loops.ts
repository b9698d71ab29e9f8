// What `transformMap` and `transformMapEntry` expand to. They change a map that only the macro can see.
import { BuiltMap } from '../values/built-map.ts';
import { entriesOf } from '../values/value.ts';
import { any, define, instanceOf, map, type Overload } from './define.ts';

const builtMap = instanceOf(BuiltMap);

export const loops = (): Overload[] => [
  define('@insert', [builtMap, any, any], (entries, key, value) => entries.insert(key, value)),
  define('@insert', [builtMap, map], (entries, more) =>
    entriesOf(more).reduce((all, [key, value]) => all.insert(key, value), entries),
  ),
];
