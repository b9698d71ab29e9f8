// Whether the server would accept an expression. Nothing here runs one.
export { KEYWORDS } from '../schema.ts';
export { AdmissionCompiler } from './admission.ts';
export { deviceSelectorError } from './devices.ts';
export { RuleScope } from './rules.ts';
