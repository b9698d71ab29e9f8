export { cronProblem } from './cron.ts';
export { isGoDuration } from './go-duration.ts';
