export * from './examples.ts';
export * from './processes.ts';
export * from './programs.ts';
export * from './run.ts';
export * from './resources.ts';
