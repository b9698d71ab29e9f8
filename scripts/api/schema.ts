export type { OpenApiSchema as Schema } from '../../shared/validator/src/built-in/openapi.ts';
