export type { Bundle, Program } from './bundle.ts';
export type { Kit } from './kit.ts';
export { bundleForNode, bundleProgram, writeNodeExecutable } from './node.ts';
export { Notices } from './notices.ts';
export { bundleForQuickJs, writeStaticExecutable } from './static.ts';
export { findToolchain, type Toolchain } from './toolchain.ts';
