export { Logins } from './credentials.ts';
export { expandHome } from './home.ts';
export { follow, send } from './http.ts';
export { fetchImage, type Image } from './image.ts';
export { parseObject } from './json.ts';
export { LayerReader } from './layers.ts';
export * from './pull-error.ts';
export * from './reference.ts';
export { RegistryClient, apiUrl } from './registry.ts';
