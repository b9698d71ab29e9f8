// Text as Go reads it, which the validator needs without the rest of CEL.
export { isDate, isDateTime } from './dates.ts';
export { parseUrl, requestUriFault } from './url.ts';
