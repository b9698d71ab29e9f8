/// <reference types="node" />
// Loading extra certificates more than doubles the time of each start of Node. Only npm needs them, in install.test.ts.
process.env.CA_CERTS_FOR_NPM ??= process.env.NODE_EXTRA_CA_CERTS ?? '';
delete process.env.NODE_EXTRA_CA_CERTS;

module.exports = {
  testMatch: ['<rootDir>/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  testSequencer: '<rootDir>/scripts/test-order.js',
  maxWorkers: '100%',
  testTimeout: 120_000,
};
