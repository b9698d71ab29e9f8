export { BUILD_MERGE, KUSTOMIZE_MERGE } from './dialects.ts';
