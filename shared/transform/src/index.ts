export * from './configuration.ts';
export * from './follow.ts';
export * from './kinds.ts';
export * from './pairs.ts';
export * from './targets.ts';
export * from './schemas.ts';
