import { wholeMatcher } from '@krm-fleet/kubernetes';
import { schema as s, type Check } from '@krm-fleet/sdk';
import { isRegistry, type ImageRule } from './rule.ts';

const noSpace = { pattern: '^\\S*$', hint: 'free of spaces' };

const ruleFields = {
  name: s.text('The image to match: a name, an anchored pattern, or `registry/*`.', {
    minLength: 1,
    check: (name) => void wholeMatcher(isRegistry(name) ? name.slice(0, -2) : name),
  }),
  newName: s.optional(
    s.text('Replaces the name. With `registry/*`, the rest of each name is kept.', noSpace),
  ),
  newTag: s.optional(s.text('Replaces the tag and the digest.', noSpace)),
  digest: s.optional(s.text('Replaces the digest and, without newTag, the tag.', noSpace)),
  tagSuffix: s.optional(s.text('Extends the tag, and drops the digest.', noSpace)),
  container: s.optional(s.text('Change only containers of this name.')),
};

const checkRule: Check<ImageRule> = ({ name, newName }, fault) => {
  if (!name || !newName || isRegistry(name) === isRegistry(newName)) return;
  fault(isRegistry(name) ? 'must end in /* because name does' : 'may end in /* only if name does', [
    'newName',
  ]);
};

export const imageRule = s.object('Which image to change, and how.', ruleFields, { check: checkRule });

export const kptRule = s.object('Which image to change, and how.', ruleFields, {
  check(rule, fault) {
    checkRule(rule, fault);
    if (!['newName', 'newTag', 'digest', 'tagSuffix'].some((key) => key in rule))
      fault('needs newName, newTag or digest');
  },
});
