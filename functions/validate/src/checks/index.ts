import type { Check } from './basics.ts';
import type { Form } from './forms.ts';

export interface KindRules {
  name?: Form;
  check?: Check;
}

export function rulesFor(_apiVersion: string, _kind: string): KindRules | undefined {
  return {};
}
