import { removeVars } from './edit.ts';

test("a var's comments stay, also one that touches a quote or is on a block's header", () => {
  const text =
    'resources: [a.yaml]\nvars:\n- name: "A"# one\n  fieldref:\n    fieldpath: >- # two\n      a # text\n';
  expect(removeVars(text, new Set(['A']))).toBe('resources: [a.yaml]\n# one\n# two\n');
});
