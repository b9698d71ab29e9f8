import { hasPlaceholder, isForTools, nameRulesOf } from '@krm-fleet/kubernetes';
import { nameOf, type Report, type Resource } from '@krm-fleet/sdk';

/** Refuses a name that the API server would have taken without its affixes, and will not with them. */
export function checkNewName(resource: Resource, oldName: string, report: Report): void {
  const name = nameOf(resource);
  // A var or Flux's substitution gives the real name later.
  if (hasPlaceholder(name) || isForTools(resource)) return;
  const rules = nameRulesOf(resource);
  const broken = rules.find((rule) => !rule.test(name));
  if (!broken || !rules.every((rule) => rule.test(oldName))) return;
  report.error(
    `the API server would reject the new name of "${oldName}", which must be ${broken.is}; change the prefix or suffix, or exclude this resource`,
    resource,
    ['metadata', 'name'],
    { code: 'invalid-name' },
  );
}
